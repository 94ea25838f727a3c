/* Scripts that teach a shell the commands, their flags and the values of those. */
#pragma once

#include "cli/describe.h"

#define PLOT_SUMMARY "answer a question at the table"

void complete_for_bash(Pool *pool, GString *out);
void complete_for_zsh(Pool *pool, GString *out);
void complete_for_fish(Pool *pool, GString *out);

const char *completion_word(const Command *command);                  /* range, for `plot range` */
const char *completion_values(Pool *pool, const Field *field);        /* with spaces between; may be "" */
const char *completion_arguments(Pool *pool, const Command *command); /* likewise */
bool completion_takes_file(const Field *field);
bool completion_takes_path(const Command *command);

/* The ways to write a flag: --output and -o, --contents and --no-contents. */
const GPtrArray *completion_spellings(Pool *pool, const Field *field);
