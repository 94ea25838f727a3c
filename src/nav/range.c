#include "nav/range.h"

#include <stdlib.h>

/* Twice a station's grid coordinates, which are whole numbers for a side too. */
static Cell doubled(const Board *board, Station station)
{
    Cell a = board_cell(board, station.a);
    Cell b = board_cell(board, station.b);
    return (Cell){a.q + b.q, a.r + b.r};
}

Separation range_between(const Board *board, Station from, Station to)
{
    Grid grid = board->grid;
    Cell start = doubled(board, from);
    Cell end = doubled(board, to);
    Cell way = {end.q - start.q, end.r - start.r};
    double steps = grid_steps(grid, start, end) / 2.0;
    Separation range = {steps, steps, .bearing = bearing_between((Point){0}, grid_centre(grid, way))};
    if (grid.kind == GRID_HEX) {
        range.distance = hexpart_distance(grid.orientation, hexpart_of(board, from), hexpart_of(board, to));
    } else {
        double diagonals = fmin(abs(way.q), abs(way.r)) / 2;
        range.moves += diagonals / 2;
        range.distance = hypot(way.q, way.r) / 2;
    }
    return range;
}
