/* A unit that fills one cell, or two hexes side by side as in One Hour Wargames on hexes. */
#pragma once

#include "nav/grid.h"

#define UNIT_FRONT_ARC 45.0 /* either side of ahead */

typedef struct {
    int count;
    Cell cells[2]; /* from the unit's own left to its right */
    Bearing facing;
} Unit;

Unit unit_in_cell(Cell cell, Bearing facing);

/* Two hexes face square to the line between them, which is toward a corner. Each of these is false if the
 * grid is not of hexes, or the unit could not stand so. `a` and `b` may come in either order. */
bool unit_in_hexes(Grid grid, Cell a, Cell b, Bearing facing, Unit *unit);
bool unit_from_left_hex(Grid grid, Cell left, Bearing facing, Unit *unit);

bool unit_holds(const Unit *unit, Cell cell);

/* The corner that two hexes share on the unit's front; the centre of a single cell. */
Point unit_centre_point(Grid grid, const Unit *unit);

/* In cells, counted from the farther of the unit's own; 0 for a cell that it holds. */
int unit_range(Grid grid, const Unit *unit, Cell cell);

/* Whether the cell's centre, seen from the centre point, is no more than `either_side` from ahead. */
bool unit_in_arc(Grid grid, const Unit *unit, Cell cell, Angle either_side);
bool unit_in_front_arc(Grid grid, const Unit *unit, Cell cell);
