/* How far apart two stations of a board are, by each of the measures that rules use. */
#pragma once

#include "nav/hexpart.h"

typedef struct {
    double steps;    /* from cell to cell; a hexside across the way adds a half */
    double moves;    /* the same, but on squares a diagonal costs 1½ */
    double distance; /* straight, in cells */
    Bearing bearing; /* means nothing when the distance is 0 */
} Separation;

Separation range_between(const Board *board, Station from, Station to);
