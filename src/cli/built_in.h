/* The YAML files inside the program that a user may list, copy out and change. */
#pragma once

#include "base/pool.h"

typedef struct {
    const char *noun; /* for a theme or a layout, also the option that names one */
    const char *folder;
} BuiltInKind;

enum { BUILT_IN_THEME, BUILT_IN_LAYOUT, BUILT_IN_TABLE };
extern const BuiltInKind built_in_kinds[]; /* ended by {0} */

void built_in_add_names(Pool *pool, const BuiltInKind *kind, GPtrArray *names);
const char *built_in_path(Pool *pool, const BuiltInKind *kind, const char *name);
