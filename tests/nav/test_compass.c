#include "nav/compass.h"
#include "support/headings.h"

static int parsed(const char *text, int points)
{
    int index = 0;
    return compass_parse(text, points, &index) ? index : -1;
}

static void check_direction(int points, int index, const Heading *expected)
{
    assert_string_equal(compass_abbreviation(points, index), expected->letters);
    assert_near(compass_bearing(points, index), expected->bearing, 1e-9);
    assert_int_equal(parsed(expected->letters, points), index);
}

static void every_rose_has_its_letters_and_bearings(void **state G_GNUC_UNUSED)
{
    for (int points = 4; points <= 32; points *= 2) {
        for (int i = 0; i < points; i++)
            check_direction(points, i, &expected_points[i * 32 / points]);
    }
    for (int i = 0; i < 12; i++)
        check_direction(12, i, &expected_winds[i]);
}

static void a_name_depends_on_its_rose(void **state G_GNUC_UNUSED)
{
    assert_near(compass_bearing(32, parsed("NE", 32)), 45, 0);
    assert_near(compass_bearing(12, parsed("NE", 12)), 30, 0);
    assert_int_equal(parsed("EN", 32), -1);
    assert_int_equal(parsed("NNE", 12), -1);
    assert_int_equal(parsed("NbE", 16), -1);
}

static void turns_wrap_round(void **state G_GNUC_UNUSED)
{
    assert_string_equal(compass_abbreviation(32, parsed("SEbE", 32) + 1), "SE");
    assert_string_equal(compass_abbreviation(32, parsed("WNW", 32) - 4), "WSW");
    assert_string_equal(compass_abbreviation(32, -1), "NbW");
    assert_int_equal(compass_wrap(12, -25), 11);
    assert_near(compass_bearing(32, 33), 11.25, 0);
}

static void ranks_fall_as_the_rose_is_halved(void **state G_GNUC_UNUSED)
{
    static const Rank quadrant[] = {RANK_CARDINAL, RANK_QUARTER, RANK_HALF, RANK_QUARTER,
                                    RANK_ORDINAL,  RANK_QUARTER, RANK_HALF, RANK_QUARTER};
    for (int i = 0; i < 32; i++)
        assert_int_equal(compass_rank(32, i), quadrant[i % 8]);
    for (int i = 0; i < 12; i++)
        assert_int_equal(compass_rank(12, i), i % 3 ? RANK_HALF : RANK_CARDINAL);
    assert_int_equal(compass_rank(8, 1), RANK_ORDINAL);
    assert_int_equal(compass_rank(16, 1), RANK_HALF);
}

static void names_are_read_as_people_write_them(void **state G_GNUC_UNUSED)
{
    static const char *const spellings[] = {"nebe", "NE by E",   "Northeast by East", "north-east by east",
                                            "NExE", "N.E. by E."};
    static const char *const others[] = {"", "by", "NN", "NEbS", "45", "northerly"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        assert_int_equal(parsed(spellings[i], 32), 5);
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_int_equal(parsed(others[i], 32), -1);
    assert_int_equal(parsed("Eastnorth", 12), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rose_has_its_letters_and_bearings),
        cmocka_unit_test(a_name_depends_on_its_rose),
        cmocka_unit_test(turns_wrap_round),
        cmocka_unit_test(ranks_fall_as_the_rose_is_halved),
        cmocka_unit_test(names_are_read_as_people_write_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
