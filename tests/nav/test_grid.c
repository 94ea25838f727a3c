#include "nav/grid.h"
#include "support/headings.h"

static const Grid vertical = {GRID_HEX, HEX_VERTICAL, 60};
static const Grid horizontal = {GRID_HEX, HEX_HORIZONTAL, 60};
static const Grid squares = {GRID_SQUARE, HEX_HORIZONTAL, 60}; /* the orientation must not matter */
static const Grid *const grids[] = {&vertical, &horizontal, &squares};

static Point neighbour_centre(Grid grid, int direction)
{
    return grid_centre(grid, grid_neighbour(grid, (Cell){0}, direction));
}

static void hex_letters_run_clockwise_from_north_or_east(void **state G_GNUC_UNUSED)
{
    for (int i = 0; i < 6; i++) {
        assert_string_equal(grid_direction_name(vertical, i), ((char[]){(char)('A' + i), 0}));
        assert_near(grid_direction_bearing(vertical, i), 60 * i, 1e-9);
        assert_near(grid_direction_bearing(horizontal, i), (90 + 60 * i) % 360, 1e-9);
        assert_near(angle_apart(neighbour_centre(vertical, i), 60 * i), 0, 1e-9);
        assert_near(angle_apart(neighbour_centre(horizontal, i), 90 + 60 * i), 0, 1e-9);
        assert_near(point_distance((Point){0}, neighbour_centre(vertical, i)), 60, 1e-9);
        assert_near(point_distance((Point){0}, neighbour_centre(horizontal, i)), 60, 1e-9);
    }
    assert_string_equal(grid_direction_name(vertical, -1), "F");
    assert_string_equal(grid_direction_name(vertical, 7), "B");
}

static void squares_have_eight_directions(void **state G_GNUC_UNUSED)
{
    static const char *const names[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    assert_int_equal(grid_direction_count(squares), 8);
    for (int i = 0; i < 8; i++) {
        assert_string_equal(grid_direction_name(squares, i), names[i]);
        assert_near(grid_direction_bearing(squares, i), 45 * i, 1e-9);
        assert_near(angle_apart(neighbour_centre(squares, i), 45 * i), 0, 1e-9);
        assert_near(point_distance((Point){0}, neighbour_centre(squares, i)), i % 2 ? 84.853 : 60, 0.001);
    }
}

static void a_cell_is_measured_across_its_flats(void **state G_GNUC_UNUSED)
{
    assert_near(grid_cell_size(vertical).height, 60, 1e-9);
    assert_near(grid_cell_size(vertical).width, 69.282, 0.001);
    assert_near(grid_cell_size(horizontal).width, 60, 1e-9);
    assert_near(grid_cell_size(horizontal).height, 69.282, 0.001);
    assert_near(grid_cell_size(squares).height, 60, 1e-9);
}

static void each_side_lies_midway_to_its_neighbour(void **state G_GNUC_UNUSED)
{
    for (size_t g = 0; g < G_N_ELEMENTS(grids); g++) {
        Point corners[GRID_MOST_CORNERS];
        int count = grid_corners(*grids[g], (Point){0}, corners);
        assert_int_equal(count, grids[g] == &squares ? 4 : 6);
        for (int i = 0; i < count; i++) {
            Point twice_middle = point_add(corners[i], corners[(i + 1) % count]);
            assert_near(point_distance(twice_middle, neighbour_centre(*grids[g], count == 4 ? 2 * i : i)), 0,
                        1e-9);
        }
    }
}

static void a_point_belongs_to_the_nearest_centre(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(32);
    for (int i = 0; i < 6000; i++) {
        Grid grid = *grids[i % 3];
        Point point = {g_rand_double_range(random, -900, 900), g_rand_double_range(random, -900, 900)};
        Cell cell = grid_cell_at(grid, point);
        for (int direction = 0; direction < grid_direction_count(grid); direction++)
            assert_true(point_distance(point, grid_centre(grid, cell)) <=
                        point_distance(point, grid_centre(grid, grid_neighbour(grid, cell, direction))));
    }
}

static Cell walked(Grid grid, Cell from, int direction, int steps)
{
    while (steps-- > 0)
        from = grid_neighbour(grid, from, direction);
    return from;
}

static void steps_count_the_shortest_way(void **state G_GNUC_UNUSED)
{
    Cell start = {-2, 5};
    for (size_t g = 0; g < G_N_ELEMENTS(grids); g++) {
        Grid grid = *grids[g];
        for (int direction = 0; direction < grid_direction_count(grid); direction++) {
            Cell elbow = walked(grid, start, direction, 4);
            assert_int_equal(grid_steps(grid, start, walked(grid, elbow, direction + 1, 3)), 7);
            assert_int_equal(grid_steps(grid, walked(grid, elbow, direction + 1, 3), start), 7);
            assert_true(
                cell_equal(walked(grid, elbow, direction + grid_direction_count(grid) / 2, 4), start));
        }
    }
    assert_int_equal(grid_steps(vertical, start, walked(vertical, walked(vertical, start, 0, 4), 2, 3)), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hex_letters_run_clockwise_from_north_or_east),
        cmocka_unit_test(squares_have_eight_directions),
        cmocka_unit_test(a_cell_is_measured_across_its_flats),
        cmocka_unit_test(each_side_lies_midway_to_its_neighbour),
        cmocka_unit_test(a_point_belongs_to_the_nearest_centre),
        cmocka_unit_test(steps_count_the_shortest_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
