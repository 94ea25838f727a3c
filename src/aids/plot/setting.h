/* The board that a question is asked about. */
#pragma once

#include "aids/numbering.h"
#include "aids/plot/question.h"

/* Rows of a field table, for a struct with the members `int columns, rows` and `Numbering numbering`. */
/* clang-format off */
#define SETTING_FIELDS(Struct)                                                                               \
    {FIELD(Struct, columns), &integer_type, "how many cells across the board is, if its edge matters", NULL, \
     1, LABEL_MOST_LANES},                                                                                   \
    {FIELD(Struct, rows), &integer_type, "how many cells down it is", NULL, 1, LABEL_MOST_LANES},            \
    NUMBERING_FIELDS(Struct, "0101")
/* clang-format on */

/* Puts the table's grid on `board`, whose size and numbering are set. Unless `given` names a style of label,
 * answers are in that of `typed`, which may be NULL. False after an error. */
bool setting_complete(Answer *answer, const Node *given, const char *typed, Board *board);

Phrase setting_say_cells(const Board *board, double count); /* 1 hex   2½ hexes   3 squares */
