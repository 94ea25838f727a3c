#include "nav/pattern.h"
#include "support/headings.h"

static const Grid hexes = {GRID_HEX, HEX_VERTICAL, 1};
static const Grid squares = {GRID_SQUARE, HEX_VERTICAL, 1};

static Pattern parsed(const char *text, GridKind kind)
{
    Pattern pattern;
    assert_true(pattern_parse(text, kind, &pattern));
    return pattern;
}

static void assert_at(Point point, double x, double y)
{
    assert_near(point.x, x, 0.001);
    assert_near(point.y, y, 0.001);
}

static void a_pattern_repeats(void **state G_GNUC_UNUSED)
{
    Pattern pattern = parsed("4A1B", GRID_HEX);
    assert_int_equal(pattern_period(&pattern), 5);
    assert_at(pattern_position(&pattern, hexes, 0), 0, 0);
    assert_at(pattern_position(&pattern, hexes, 4), 0, -4);
    assert_at(pattern_position(&pattern, hexes, 5), 0.866, -4.5);
    assert_at(pattern_position(&pattern, hexes, 12), 1.732, -11);
    assert_near(pattern_cost(&pattern, hexes, 12), 12, 0);
    assert_near(pattern_bearing(&pattern, hexes), 10.893, 0.001);
}

static void a_step_between_stops_on_a_hexside(void **state G_GNUC_UNUSED)
{
    Pattern pattern = parsed("B/C", GRID_HEX);
    assert_int_equal(pattern_period(&pattern), 2);
    assert_at(pattern_position(&pattern, hexes, 1), 0.866, 0);
    assert_at(pattern_position(&pattern, hexes, 2), 1.732, 0);
    assert_near(pattern_cost(&pattern, hexes, 3), 3, 0);
}

static void the_two_letters_may_come_in_either_order(void **state G_GNUC_UNUSED)
{
    static const char *const spellings[] = {"F/A", "A/F", "a/f"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        Pattern pattern = parsed(spellings[i], GRID_HEX);
        assert_near(pattern_bearing(&pattern, hexes), 330, 1e-9);
    }
}

static void a_diagonal_costs_one_and_a_half(void **state G_GNUC_UNUSED)
{
    static const double costs[] = {0, 1.5, 3, 4, 5.5, 7, 8};
    Pattern pattern = parsed("2NE 1N", GRID_SQUARE);
    for (int steps = 0; steps <= 6; steps++)
        assert_near(pattern_cost(&pattern, squares, steps), costs[steps], 0);
    assert_at(pattern_position(&pattern, squares, 3), 2, -3);
}

static void a_space_parts_two_directions(void **state G_GNUC_UNUSED)
{
    assert_int_equal(parsed("NE", GRID_SQUARE).count, 1);
    assert_int_equal(parsed("N E", GRID_SQUARE).count, 2);
    assert_int_equal(parsed(" 2a 1b ", GRID_HEX).count, 3);
    assert_int_equal(parsed("23A1B", GRID_HEX).count, 24);
}

static void what_is_no_pattern_is_refused(void **state G_GNUC_UNUSED)
{
    static const char *const on_hexes[] = {"",
                                           " ",
                                           "4",
                                           "G",
                                           "0A",
                                           "4A1",
                                           "25A",
                                           "24A1B",
                                           "A/C",
                                           "A/A",
                                           "A/",
                                           "/A",
                                           "2B/C",
                                           "A B/C",
                                           "1A1D",
                                           "A C E",
                                           "-1A",
                                           "N",
                                           "18446744073709551617A"};
    static const char *const on_squares[] = {"A", "N/NE", "N S", "3N,1NE"};
    Pattern pattern;
    for (size_t i = 0; i < G_N_ELEMENTS(on_hexes); i++) {
        if (pattern_parse(on_hexes[i], GRID_HEX, &pattern))
            fail_msg("\"%s\" was read as a pattern", on_hexes[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(on_squares); i++)
        assert_false(pattern_parse(on_squares[i], GRID_SQUARE, &pattern));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pattern_repeats),
        cmocka_unit_test(a_step_between_stops_on_a_hexside),
        cmocka_unit_test(the_two_letters_may_come_in_either_order),
        cmocka_unit_test(a_diagonal_costs_one_and_a_half),
        cmocka_unit_test(a_space_parts_two_directions),
        cmocka_unit_test(what_is_no_pattern_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
