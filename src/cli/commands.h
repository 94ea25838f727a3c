/* The commands, each in its own file. */
#pragma once

#include "cli/command.h"

extern const Command build_command, check_command;
extern const Shape answer_shape;

void run_aid(Run *run);
void run_question(Run *run);

char *help_for_program(const GPtrArray *commands);
char *help_for_command(const Command *command);
