#include "nav/unit.h"
#include "support/support.h"

/* On these, q counts steps to the south-west and r steps to the west. */
static const Grid rows = {GRID_HEX, HEX_HORIZONTAL, 3 * INCH};
static const Cell left = {0, 0}, right = {0, -1}, ahead = {-1, 0}, behind = {1, -1};

static Unit facing_north(void)
{
    Unit unit;
    assert_true(unit_in_hexes(rows, right, left, 0, &unit));
    return unit;
}

static void two_hexes_face_a_corner(void **state G_GNUC_UNUSED)
{
    Unit unit = facing_north();
    assert_true(cell_equal(unit.cells[0], left) && cell_equal(unit.cells[1], right));
    assert_true(unit_in_hexes(rows, left, right, 180, &unit));
    assert_true(cell_equal(unit.cells[0], right));
    assert_false(unit_in_hexes(rows, left, right, 60, &unit));
    assert_false(unit_in_hexes(rows, left, (Cell){0, -2}, 0, &unit));
    assert_false(unit_from_left_hex(rows, left, 90, &unit));
    assert_false(unit_from_left_hex((Grid){GRID_SQUARE, HEX_VERTICAL, INCH}, left, 0, &unit));
}

static void the_centre_point_is_the_shared_front_corner(void **state G_GNUC_UNUSED)
{
    Unit unit = facing_north();
    Point centre = unit_centre_point(rows, &unit);
    assert_near(centre.x / INCH, 1.5, 1e-9);
    assert_near(centre.y / INCH, -0.8660, 1e-4); /* half a side of 1.732 in */
}

static void only_the_hexes_that_touch_both_are_at_one(void **state G_GNUC_UNUSED)
{
    Unit unit = facing_north();
    int at_range[4] = {0};
    for (int q = -5; q <= 5; q++) {
        for (int r = -5; r <= 5; r++) {
            int range = unit_range(rows, &unit, (Cell){q, r});
            if (range < 4)
                at_range[range]++;
        }
    }
    /* Six other neighbours and the two hexes straight beyond each pair ahead and behind make ten at two. */
    assert_memory_equal(at_range, ((int[]){2, 2, 10, 16}), sizeof at_range);
    assert_int_equal(unit_range(rows, &unit, ahead), 1);
    assert_int_equal(unit_range(rows, &unit, behind), 1);
    assert_int_equal(unit_range(rows, &unit, (Cell){0, 1}), 2);
}

static void the_front_arc_widens_row_by_row(void **state G_GNUC_UNUSED)
{
    /* Rows lie 0.58, 1.44, 2.31 and 3.18 hexes ahead of the centre point, and reach as far to each side. */
    static const int across[] = {0, 1, 2, 5, 6};
    Unit unit = facing_north();
    for (int row = 0; row < 5; row++) {
        int count = 0;
        for (int r = -12; r <= 12; r++)
            count += unit_in_front_arc(rows, &unit, (Cell){-row, r});
        assert_int_equal(count, across[row]);
    }
    assert_false(unit_in_front_arc(rows, &unit, behind));
}

static void a_diagonal_square_is_in_the_front_arc(void **state G_GNUC_UNUSED)
{
    Grid squares = {GRID_SQUARE, HEX_VERTICAL, 25 * MM};
    Unit unit = unit_in_cell((Cell){2, 2}, 90);
    assert_true(unit_in_front_arc(squares, &unit, (Cell){5, -1}));
    assert_false(unit_in_front_arc(squares, &unit, (Cell){5, -2}));
    assert_int_equal(unit_range(squares, &unit, (Cell){5, -2}), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hexes_face_a_corner),
        cmocka_unit_test(the_centre_point_is_the_shared_front_corner),
        cmocka_unit_test(only_the_hexes_that_touch_both_are_at_one),
        cmocka_unit_test(the_front_arc_widens_row_by_row),
        cmocka_unit_test(a_diagonal_square_is_in_the_front_arc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
