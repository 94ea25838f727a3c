#include "nav/sail.h"
#include "support/support.h"

/* A letter for each point of sail, from the wind's eye round to dead astern. */
static void assert_sails(Angle step, int closest, const char *expected)
{
    char letters[18] = {0};
    for (int i = 0; i * step <= 180; i++)
        letters[i] = "icBbR"[sail_point(i * step, closest)];
    assert_string_equal(letters, expected);
}

static void points_off_the_wind_give_the_point_of_sail(void **state G_GNUC_UNUSED)
{
    assert_sails(11.25, CLOSEST_POSSIBLE, "iiiiccccBbbbbbbbR");
    assert_sails(11.25, CLOSEST_USUAL, "iiiiicccBbbbbbbbR");
}

static void a_damaged_ship_loses_whole_points_of_sail(void **state G_GNUC_UNUSED)
{
    assert_sails(11.25, 8, "iiiiiiiiBbbbbbbbR");
    assert_sails(11.25, 10, "iiiiiiiiiibbbbbbR");
    assert_sails(11.25, 16, "iiiiiiiiiiiiiiiiR");
}

static void among_the_winds_the_angle_decides(void **state G_GNUC_UNUSED)
{
    assert_sails(30, CLOSEST_POSSIBLE, "iicBbbR");
    assert_sails(30, 5, "iicBbbR");
    assert_sails(30, 6, "iiiBbbR");
}

static void the_angle_is_taken_the_short_way(void **state G_GNUC_UNUSED)
{
    assert_near(sail_angle_off(348.75, 11.25), 22.5, 1e-9);
    assert_near(sail_angle_off(11.25, 348.75), 22.5, 1e-9);
    assert_near(sail_angle_off(270, 90), 180, 1e-9);
    assert_near(sail_angle_off(30, 240), 150, 1e-9);
}

static void the_tack_is_the_side_the_wind_comes_over(void **state G_GNUC_UNUSED)
{
    for (int wind = 0; wind < 360; wind += 30) {
        assert_int_equal(sail_tack(wind, (wind + 90) % 360), TACK_PORT);
        assert_int_equal(sail_tack(wind, (wind + 210) % 360), TACK_STARBOARD);
        assert_int_equal(sail_tack(wind, wind), TACK_NONE);
        assert_int_equal(sail_tack(wind, (wind + 180) % 360), TACK_NONE);
    }
}

static void each_has_a_name_and_a_key(void **state G_GNUC_UNUSED)
{
    static const char *const words[][2] = {{"In irons", "in_irons"},
                                           {"Close-hauled", "close_hauled"},
                                           {"Beam reach", "beam_reach"},
                                           {"Broad reach", "broad_reach"},
                                           {"Running", "running"}};
    for (int point = 0; point < SAIL_COUNT; point++) {
        assert_string_equal(sail_name((PointOfSail)point), words[point][0]);
        assert_string_equal(sail_key((PointOfSail)point), words[point][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_off_the_wind_give_the_point_of_sail),
        cmocka_unit_test(a_damaged_ship_loses_whole_points_of_sail),
        cmocka_unit_test(among_the_winds_the_angle_decides),
        cmocka_unit_test(the_angle_is_taken_the_short_way),
        cmocka_unit_test(the_tack_is_the_side_the_wind_comes_over),
        cmocka_unit_test(each_has_a_name_and_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
