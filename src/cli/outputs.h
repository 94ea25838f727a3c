/* The files that a run will write, settled and checked before any is written. */
#pragma once

#include "cli/command.h"
#include "cli/kit.h"

typedef struct {
    const char *path; /* "-" for standard output */
    Format format;
    GPtrArray *entries; /* the KitEntries in it */
    const Book *book;   /* NULL for CSV and JSON */
} Output;

/* Makes and imposes the entries, and returns their Outputs; none of them is sound after an error.
 * `name` is the file's if the user gave none. */
GArray *outputs_plan(Run *run, Kit *kit, GArray *entries, const char *name, bool is_kit);

void outputs_write(Run *run, const GArray *outputs);

/* `path` with "-suffix" before its ending, which becomes that of `format`. */
const char *output_path_with(Pool *pool, const char *path, const char *suffix, Format format);
