#include "support/gauges.h"

static void an_angle_gauge_has_its_angle(void **state G_GNUC_UNUSED)
{
    PrintedGauge wedge = gauge_print("arcs angles --angle 22.5 --radius 100mm");
    assert_near(wedge.size.width / MM, 100, 0.02);
    assert_near(wedge.size.height / MM, 38.268, 0.02);
    assert_true(gauge_edge_passes(&wedge, in_mm(92.388 / 2, 38.268 / 2)));
    assert_contains(wedge.text, "22½°");
}

static void a_frame_fits_the_base_and_parts_it_at_the_corners(void **state G_GNUC_UNUSED)
{
    PrintedGauge frame = gauge_print("arcs facing --base 60x30mm --range 50mm");
    assert_near(frame.size.width / MM, 160, 0.02);
    assert_near(frame.size.height / MM, 130, 0.02);
    assert_non_null(gauge_closed_shape(&frame, in_mm(80, 65), (Size){60 * MM, 30 * MM}));
    /* The front zone reaches 50 sin 45° past each corner. */
    assert_non_null(gauge_closed_shape(&frame, in_mm(80, 25), (Size){130.711 * MM, 50 * MM}));
    assert_contains(gauge_words_near(&frame, in_mm(80, 84), 4 * MM), "REAR");
}

static void a_fire_arc_starts_at_the_front_centre(void **state G_GNUC_UNUSED)
{
    PrintedGauge fan = gauge_print("arcs fire --bands Short=200yd,Long=600yd --ground-scale 1in=200yd");
    assert_near(fan.size.height / MM, 76.2, 0.02);
    assert_near(fan.size.width / MM, 107.763, 0.02);
    assert_true(gauge_has_line_to(&fan, in_mm(53.882, 76.2)));
    assert_true(gauge_edge_passes(&fan, in_mm(53.882 - 20, 76.2))); /* the shoulder, as wide as the base */
    assert_non_null(gauge_closed_shape(&fan, in_mm(53.882, 76.2 - 12.7), (Size){35.921 * MM, 25.4 * MM}));
    assert_contains(fan.text, "1 in = 200 yd");
}

static void a_broadside_lies_along_the_length_of_the_base(void **state G_GNUC_UNUSED)
{
    PrintedGauge fan = gauge_print("arcs broadside --hand port --base 30x80mm --spread 30 --range 100mm");
    assert_near(fan.size.width / MM, 180, 0.02);
    assert_true(gauge_has_line_to(&fan, in_mm(50, 100)));
    assert_true(gauge_has_line_to(&fan, in_mm(130, 100)));
    assert_contains(fan.text, "AHEAD →");
}

static void the_forward_arc_stops_at_the_rear_edge(void **state G_GNUC_UNUSED)
{
    PrintedGauge arc = gauge_print("arcs forward --range 40mm");
    assert_near(arc.size.width / MM, 120, 0.02);
    assert_near(arc.size.height / MM, 60, 0.02);
    assert_true(gauge_edge_passes(&arc, in_mm(60, 40)));
    assert_true(gauge_edge_passes(&arc, in_mm(10, 60)));
}

static const char *in_hex(const PrintedGauge *overlay, double x, double y)
{
    return gauge_words_near(overlay, in_mm(x, y), 14 * MM);
}

static void one_hex_has_rings_and_a_front(void **state G_GNUC_UNUSED)
{
    PrintedGauge overlay = gauge_print("arcs one_hex --cell 40mm --rings 2");
    assert_near(overlay.size.width / MM, 184.752, 0.02);
    assert_string_equal(in_hex(&overlay, 92.4, 20), "2 FRONT");
    assert_string_equal(in_hex(&overlay, 127, 80), "1 FLANK");
    assert_string_equal(in_hex(&overlay, 92.4, 140), "1 REAR");
    assert_string_equal(in_hex(&overlay, 161.7, 100), "2");
}

static void two_hexes_follow_one_hour_wargames(void **state G_GNUC_UNUSED)
{
    /* Rows are 34.64 mm apart, and the unit's is the fifth. */
    PrintedGauge overlay = gauge_print("arcs two_hex --cell 40mm");
    const double row = 23.094 + 4 * 34.641;
    assert_near(overlay.size.width / MM, 320, 0.02);
    assert_non_null(gauge_closed_shape(&overlay, in_mm(160, row), (Size){80 * MM, 46.188 * MM}));
    assert_string_equal(in_hex(&overlay, 160, row - 34.6), "3 in FRONT");
    assert_string_equal(in_hex(&overlay, 160, row + 34.6), "3 in");
    assert_string_equal(in_hex(&overlay, 200, row - 34.6), "6 in");
    assert_string_equal(in_hex(&overlay, 220, row), "6 in");
    assert_string_equal(in_hex(&overlay, 180, row - 69.3), "6 in FRONT");
    assert_string_equal(in_hex(&overlay, 220, row - 69.3), "9 in");
    assert_string_equal(in_hex(&overlay, 240, row - 103.9), "12 in FRONT");
}

static void one_hex_keeps_to_one_sheet_unless_rings_are_given(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft arcs one_hex --cell 1.5in --paper letter -o usual.pdf");
    assert_int_equal(pdf_pages("usual.pdf"), 1);
    assert_null(word_find(pdf_words("usual.pdf", 1), "3"));
    shell_ok("sailloft arcs one_hex --cell 1.5in --paper letter --rings 3 -o given.pdf");
    assert_true(pdf_pages("given.pdf") > 1);
    shell_ok("sailloft arcs one_hex --cell 1in --paper letter -o small.pdf");
    assert_non_null(word_find(pdf_words("small.pdf", 1), "3"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_angle_gauge_has_its_angle),
        cmocka_unit_test(a_frame_fits_the_base_and_parts_it_at_the_corners),
        cmocka_unit_test(a_fire_arc_starts_at_the_front_centre),
        cmocka_unit_test(a_broadside_lies_along_the_length_of_the_base),
        cmocka_unit_test(the_forward_arc_stops_at_the_rear_edge),
        cmocka_unit_test(one_hex_has_rings_and_a_front),
        cmocka_unit_test(two_hexes_follow_one_hour_wargames),
        cmocka_unit_test(one_hex_keeps_to_one_sheet_unless_rings_are_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
