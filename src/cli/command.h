/* Every command, aids and plot's questions too, described in one way for dispatch, help and completions. */
#pragma once

#include "input/flags.h"

typedef struct Command Command;

/* Options that belong to a run, and that no campaign file can set. */
typedef struct {
    const Node *given;
    const char *output;
    bool watch, quiet;
} RunOptions;

typedef struct {
    const Command *command;
    Reader *reader;
    Flags flags;
    RunOptions options;
    Place place;     /* of the command's name */
    GString *report; /* lines for standard error, after any warnings; --quiet drops them */
} Run;

enum { COMMAND_MOST_SHAPES = 6 };

struct Command {
    const char *name;      /* "rose", "plot range" */
    const char *arguments; /* "[FILE...]" */
    const char *summary, *example;
    const Shape *shapes[COMMAND_MOST_SHAPES]; /* its own options first; NULL-ended */
    void (*run)(Run *run);                    /* failures are errors in run->reader->diags */
    const void *subject;                      /* the Aid or Question, if it is one */
};

extern const Shape output_shape, watch_shape, quiet_shape; /* the parts of RunOptions */

const GPtrArray *commands_all(Pool *pool);

/* Runs the program with these arguments, and returns its exit status. */
int cli_run(int count, const char *const *words);
