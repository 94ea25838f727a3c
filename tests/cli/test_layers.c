/* Which of the defaults, the file, the kit entry and the flags has the last word. */
#include "support/readback.h"

static const char *footer_of(const char *file, const char *flags)
{
    scratch_write("c.yaml", file);
    shell_ok("sailloft rose c.yaml %s -o r.pdf", flags);
    return pdf_text("r.pdf", 1);
}

static void flags_beat_the_kit_entry_which_beats_the_table(void **state G_GNUC_UNUSED)
{
    assert_contains(footer_of("title: T\n", ""), "32 points on 1 in vertical hexes");
    assert_contains(footer_of("table: {cell: 20mm, points: 8}\n", ""), "8 points on 20 mm");
    assert_contains(footer_of("table: {cell: 20mm, points: 8}\nkit: [rose: {cell: 30mm}]\n", ""),
                    "8 points on 30 mm");
    assert_contains(footer_of("table: {cell: 20mm}\nkit: [rose: {cell: 30mm}]\n", "--cell 5/8in"), "on ⅝ in");
}

static void any_measure_of_the_cell_overrules_an_earlier_one(void **state G_GNUC_UNUSED)
{
    assert_contains(footer_of("table: {cell: 30mm}\n", "--cell-side 10mm"), "on 17.32 mm");
    assert_contains(footer_of("table: {cell_side: 30mm}\n", "--cell-points 20mm"), "on 17.32 mm");
    assert_contains(footer_of("table: {grid: square, cell_points: 20mm}\n", ""), "on 14.14 mm squares");
    assert_contains(shell("sailloft rose --cell 1in --cell-side 1in").err, "cells of different sizes");
}

static void two_of_cell_scale_and_ground_fix_the_third(void **state G_GNUC_UNUSED)
{
    assert_contains(footer_of("table: {ground_scale: 1in=200yd, cell_ground: 300yd}\n", ""), "on 1½ in");
    assert_contains(footer_of("table: {cell: 1in}\n", "--ground-scale 1:2400 --cell-ground 100ft"),
                    "on ½ in");
    assert_contains(footer_of("table: {cell: 1in, ground_scale: 1:1200, cell_ground: 100ft}\n", ""),
                    "on 1 in");
    scratch_write("c.yaml", "table: {cell: 1in, ground_scale: 1:1200, cell_ground: 50ft}\n");
    Outcome outcome = shell("sailloft rose c.yaml");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "c.yaml:1:55: error: a cell of 1 in at 1:1200 stands for 100 ft, not 50 ft");
}

static void a_character_that_no_font_has_is_named_at_its_place(void **state G_GNUC_UNUSED)
{
    scratch_write("c.yaml", "kit: [rose]\ntitle: \"War of \\U0010FFF0\"\n");
    assert_contains(shell_ok("sailloft build c.yaml").err, "c.yaml:2:8: warning: no font has the character");
    assert_contains(shell_ok("sailloft check c.yaml").err, "(U+10FFF0)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_beat_the_kit_entry_which_beats_the_table),
        cmocka_unit_test(any_measure_of_the_cell_overrules_an_earlier_one),
        cmocka_unit_test(two_of_cell_scale_and_ground_fix_the_third),
        cmocka_unit_test(a_character_that_no_font_has_is_named_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
