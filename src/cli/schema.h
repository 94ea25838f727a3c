/* The campaign file as a JSON Schema, for completion and hover help in editors. */
#pragma once

#include "base/pool.h"

const char *schema_text(Pool *pool);
