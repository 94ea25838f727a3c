/* A ship's way over a board as she follows a pattern. */
#pragma once

#include "nav/hexpart.h"
#include "nav/pattern.h"

typedef struct {
    const Board *board;
    const Pattern *pattern;
    Station start;
} Passage;

/* A ship on a hexside can only go along it. The rest holds only for a passage that is possible. */
bool passage_is_possible(const Passage *passage);

Station passage_station(const Passage *passage, int steps);
int passage_steps_within(const Passage *passage, double moves); /* as many as the moves pay for */

/* How many steps from the start the marker lies once `steps` are made. On reaching it, it is laid again. */
int passage_marker(const Passage *passage, int steps);
