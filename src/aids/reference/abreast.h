#pragma once

#include "aids/reference/topic.h"

/* Tables with the same first column as one, each under its own name, for comparing across. Columns in which
 * they all agree are given once. NULL if their first columns differ. */
Topic *topics_abreast(Pool *pool, Topic *const *topics, const char *const *names, guint count);
