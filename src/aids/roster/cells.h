#pragma once

#include "aids/roster/columns.h"

extern const Column built_in_columns[]; /* ended by one with no key */

Column own_field_column(const char *name);
