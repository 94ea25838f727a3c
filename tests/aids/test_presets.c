#include "support/gauges.h"

static void assert_refused(const char *arguments, const char *message, const char *hint)
{
    Outcome outcome = shell("sailloft %s -o refused.pdf", arguments);
    assert_in_range(outcome.status, 1, 2);
    assert_contains(outcome.err, message);
    assert_contains(outcome.err, hint);
    assert_null(scratch_read("refused.pdf"));
}

static void the_usual_set_suits_the_grid(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft turning -o hex.pdf && sailloft turning --grid square -o square.pdf");
    assert_contains(pdf_text("hex.pdf", 0), "Duel curve");
    assert_lacks(pdf_text("hex.pdf", 0), "Buoy");
    assert_contains(pdf_text("square.pdf", 0), "Buoy turn");
    shell_ok("sailloft arcs -o usual.pdf && sailloft arcs all -o all.pdf");
    assert_lacks(pdf_text("usual.pdf", 0), "Two-hex");
    assert_contains(pdf_text("all.pdf", 0), "Two-hex");
}

static void a_preset_is_extended_then_overridden(void **state G_GNUC_UNUSED)
{
    scratch_write("own.yaml",
                  "turning:\n  fast_cruiser: {extends: duel, tactical_diameter: 800yd, hand: port}\n");
    PrintedGauge own = gauge_print("turning fast_cruiser own.yaml");
    assert_near(own.size.width / INCH, 4, 0.001);
    assert_contains(own.text, "Fast cruiser");
    assert_near(gauge_print("turning fast_cruiser own.yaml --tactical-diameter 600yd").size.width / INCH, 3,
                0.001);
}

static void the_fleet_card_follows_a_changed_duel(void **state G_GNUC_UNUSED)
{
    scratch_write("duel.yaml",
                  "turning:\n  duel: {speed: 15}\nkit:\n  - turning: {presets: fleet, hand: port}\n");
    assert_contains(gauge_print("turning duel.yaml").text, "15 knots");
}

static void a_figure_that_does_not_apply_is_refused(void **state G_GNUC_UNUSED)
{
    assert_refused("turning duel --frontage 4in", "frontage has no bearing", "wheel, half_wheel");
    assert_refused("arcs fire --hand port", "hand has no bearing", "broadside");
    assert_refused("ruler inches --base-width 60mm", "base_width has no bearing", "bases");
    scratch_write("odd.yaml", "turning:\n  steam:\n    speed: 9\n");
    assert_refused("turning odd.yaml", "odd.yaml:3:5: error: speed has no bearing on \"steam\"",
                   "diameter, step");
}

static void faulty_presets_are_explained(void **state G_GNUC_UNUSED)
{
    assert_refused("turning duell", "there is no preset \"duell\"", "duel");
    scratch_write(
        "bad.yaml",
        "turning:\n  a: {extends: b}\n  b: {extends: a}\n  c: {speed: 3}\n  d: {kind: circle, step: 1in}\n");
    assert_refused("turning bad.yaml", "goes round in a circle", "\"c\" does not say what sort");
    assert_refused("turning d bad.yaml", "bad.yaml:5:3: error: \"d\" needs diameter", "its diameter");
}

static void impossible_figures_are_explained(void **state G_GNUC_UNUSED)
{
    assert_refused("turning duel --interval 5min", "leaves none", "shorter than turn_time");
    assert_refused("turning duel --turn-time 2:75", "is not minutes and seconds", "3:20");
    assert_refused("turning duel --ground-scale 1in=9000yd", "would be only", "longer interval");
    assert_refused("turning sail --diameter 300yd", "no ground scale", "--ground-scale");
    assert_refused("turning sail --diameter 3", "has no unit", "40mm");
    assert_refused("turning steam --diameter 9mm --step 4mm", "too small to carry its lettering", "larger");
    assert_refused("turning buoy --turn-points 6", "cannot turn 6 points", "or 8");
    assert_refused("arcs angles --angle 400", "cannot be cut out", "345°");
    assert_refused("ruler inches --bands Long=8,Short=4", "follows one that ends at 8", "near to far");
    assert_refused("ruler inches --bands Long=8 --length 6", "last band ends at 8 in", "longer");
    assert_refused("ruler inches --bands Point-blank=0.2,Long=6", "no room for the words \"Point-blank\"",
                   "wider");
}

static void a_note_is_not_dropped_in_silence(void **state G_GNUC_UNUSED)
{
    assert_contains(shell_ok("sailloft turning steam --note 'Paddle steamers turn on this one' -o n.pdf").err,
                    "no room for this note");
}

static void every_preset_copes_with_extreme_tables(void **state G_GNUC_UNUSED)
{
    static const char *const names[] = {"turning", "arcs", "ruler"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        shell_ok("sailloft %s all --cell 2mm --theme clear -o small.pdf", names[i]);
        shell_ok("sailloft %s all --cell 4in --grid square --theme mono -o large.pdf", names[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_set_suits_the_grid),
        cmocka_unit_test(a_preset_is_extended_then_overridden),
        cmocka_unit_test(the_fleet_card_follows_a_changed_duel),
        cmocka_unit_test(a_figure_that_does_not_apply_is_refused),
        cmocka_unit_test(faulty_presets_are_explained),
        cmocka_unit_test(impossible_figures_are_explained),
        cmocka_unit_test(a_note_is_not_dropped_in_silence),
        cmocka_unit_test(every_preset_copes_with_extreme_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
