/* Crossing and containing do not change when the plane is sheared, so the work is done in the grid's own q
 * and r, where no √3 appears. */
#include "nav/sight.h"

#include <glib.h>
#include <stdint.h>

enum { SIXTHS = 6 };

typedef struct {
    int64_t q, r;
} Vector;

/* How far along the line something is, from 0 to 1. `under` is positive. */
typedef struct {
    int64_t over, under;
} Share;

typedef struct {
    Grid grid;
    Post from, to;
    const Obstacles *obstacles;
    Sight nearest;
    Share nearest_at;
} Search;

static Vector centre_of(Cell cell)
{
    return (Vector){(int64_t)cell.q * SIXTHS, (int64_t)cell.r * SIXTHS};
}

static Vector offset(Post from, Vector to)
{
    return (Vector){to.q - from.q, to.r - from.r};
}

static int64_t cross(Vector a, Vector b)
{
    return a.q * b.r - a.r * b.q;
}

static bool before(Share a, Share b)
{
    return a.over * b.under < b.over * a.under;
}

Post post_between(Cell a, Cell b)
{
    return (Post){(a.q + b.q) * SIXTHS / 2, (a.r + b.r) * SIXTHS / 2, {a, b}};
}

/* A corner is the mean of the three hexes that meet there. */
Post post_of_unit(Grid grid, const Unit *unit)
{
    Cell left = unit->cells[0];
    Cell right = unit->cells[unit->count - 1];
    for (int direction = 0; unit->count == 2 && direction < grid_direction_count(grid); direction++) {
        Cell ahead = grid_neighbour(grid, left, direction - 1);
        if (cell_equal(grid_neighbour(grid, left, direction), right))
            return (Post){(left.q + right.q + ahead.q) * SIXTHS / 3,
                          (left.r + right.r + ahead.r) * SIXTHS / 3,
                          {left, right}};
    }
    return post_between(left, right);
}

/* The corners of a cell from its centre, clockwise and numbered as grid_corners numbers them. */
static const Vector hex_corners[] = {{-2, -2}, {2, -4}, {4, -2}, {2, 2}, {-2, 4}, {-4, 2}};
static const Vector square_corners[] = {{-3, -3}, {3, -3}, {3, 3}, {-3, 3}};

static int side_count(Grid grid)
{
    return grid.kind == GRID_HEX ? G_N_ELEMENTS(hex_corners) : G_N_ELEMENTS(square_corners);
}

/* From the start of the line. */
static Vector corner_of(const Search *search, Cell cell, int index)
{
    const Vector *corners = search->grid.kind == GRID_HEX ? hex_corners : square_corners;
    Vector corner = corners[index % side_count(search->grid)];
    Vector centre = offset(search->from, centre_of(cell));
    return (Vector){centre.q + corner.q, centre.r + corner.r};
}

static Vector line_of(const Search *search)
{
    return offset(search->from, (Vector){search->to.q, search->to.r});
}

/* Where the endless line meets the endless side from `a` to `b`. `under` is negative where the line enters
 * the cell, positive where it leaves and 0 if the two are parallel; then `over` is positive if it runs
 * inside. */
static Share meeting(Vector line, Vector a, Vector b)
{
    Vector side = {b.q - a.q, b.r - a.r};
    return (Share){cross(a, side), cross(line, side)};
}

/* Whether some length of the line lies strictly inside the cell, and where that starts. */
static bool passes_inside(const Search *search, Cell cell, Share *enters)
{
    Share leaves = {1, 1};
    *enters = (Share){0, 1};
    for (int side = 0; side < side_count(search->grid); side++) {
        Share met =
            meeting(line_of(search), corner_of(search, cell, side), corner_of(search, cell, side + 1));
        Share entry = {-met.over, -met.under};
        if (met.under == 0 && met.over <= 0)
            return false;
        if (met.under > 0 && before(met, leaves))
            leaves = met;
        if (met.under < 0 && before(*enters, entry))
            *enters = entry;
    }
    return before(*enters, leaves);
}

/* Whether the line goes out of the cell through this side, away from the ends of both. */
static bool leaves_through(const Search *search, Cell cell, int side, Share *at)
{
    Vector line = line_of(search);
    Vector a = corner_of(search, cell, side);
    Vector b = corner_of(search, cell, side + 1);
    *at = meeting(line, a, b);
    return cross(line, a) < 0 && cross(line, b) > 0 && at->over > 0 && at->over < at->under;
}

static bool is_held(const Search *search, Cell cell)
{
    return cell_equal(cell, search->from.cells[0]) || cell_equal(cell, search->from.cells[1]) ||
           cell_equal(cell, search->to.cells[0]) || cell_equal(cell, search->to.cells[1]);
}

/* A crest is met before the wood that starts behind it. */
static void consider(Search *search, Sight sight, Share at)
{
    bool wins_tie = sight.verdict == SIGHT_BLOCKED_BY_CREST && !before(search->nearest_at, at);
    if (search->nearest.verdict == SIGHT_CLEAR || before(at, search->nearest_at) || wins_tie) {
        search->nearest = sight;
        search->nearest_at = at;
    }
}

static void look_at(Search *search, Cell cell)
{
    const Obstacles *obstacles = search->obstacles;
    Share at;
    if (!passes_inside(search, cell, &at))
        return;
    if (!is_held(search, cell) && obstacles->blocks(cell, obstacles->data))
        consider(search, (Sight){SIGHT_BLOCKED_BY_CELL, cell, cell}, at);
    for (int side = 0; side < side_count(search->grid); side++) {
        int direction = side * grid_direction_count(search->grid) / side_count(search->grid);
        if (leaves_through(search, cell, side, &at) && obstacles->has_crest(cell, direction, obstacles->data))
            consider(search,
                     (Sight){SIGHT_BLOCKED_BY_CREST, cell, grid_neighbour(search->grid, cell, direction)},
                     at);
    }
}

Sight sight_between(Grid grid, Post from, Post to, const Obstacles *obstacles)
{
    Search search = {grid, from, to, obstacles};
    for (int q = MIN(from.q, to.q) / SIXTHS - 1; q <= MAX(from.q, to.q) / SIXTHS + 1; q++) {
        for (int r = MIN(from.r, to.r) / SIXTHS - 1; r <= MAX(from.r, to.r) / SIXTHS + 1; r++)
            look_at(&search, (Cell){q, r});
    }
    return search.nearest;
}
