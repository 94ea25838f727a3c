#include "aids/aid.h"
#include "support/support.h"

#include <string.h>

/* The listing with one space between its cells. */
static const char *listed(const char *arguments)
{
    return shell_ok("sailloft list %s >listing && tr -s ' ' <listing", arguments).out;
}

static int rows(const char *listing)
{
    int lines = 0;
    for (const char *at = listing; (at = strchr(at, '\n')); at++)
        lines++;
    return lines - 1;
}

static void the_built_in_tables_are_whole(void **state G_GNUC_UNUSED)
{
    assert_int_equal(rows(listed("hulls")), 84);
    assert_int_equal(rows(listed("boats")), 7);
    assert_contains(listed("winds"), "\nlatin 12 Septentrio, Aquilo, ");
    assert_contains(listed("papers"), "\nletter 215.9 × 279.4 8.5 × 11\n");
    assert_contains(listed("themes"), "\nmono Pure black");
    assert_contains(listed("layouts"), "\nfull ");
    assert_contains(listed("presets"), "\nturning ");
    const char *listing = listed("aids");
    for (const Aid *const *aid = aids; *aid; aid++)
        assert_contains(listing, (*aid)->summary);
}

static void a_users_rows_are_listed_too(void **state G_GNUC_UNUSED)
{
    scratch_write("own.yaml",
                  "hulls:\n"
                  "  cog: {length: 70, beam: 22.5, draft: 9, masts: 1-2, crew: 18, hull_points: 95,\n"
                  "        cargo_capacity: 180000lb, cost: 6500gp}\n"
                  "boats:\n"
                  "  dory: {length: 16, beam: 4, draft: 1, rowers: 2, hull_points: 8,\n"
                  "         cargo_capacity: 700lb, cost: 120gp}\n"
                  "winds: {bay: [Gull, Dawn, Ember, Dusk]}\n");
    assert_contains(listed("hulls own.yaml"), "\ncog 70′ 22′ 6″ 9′ 1–2 18 95 180,000 lb 6,500 gp\n");
    assert_contains(listed("own.yaml boats"), "\ndory 16′ 4′ 1′ 2 8 700 lb 120 gp\n");
    assert_contains(listed("winds own.yaml"), "\nbay 4 Gull, Dawn, Ember, Dusk\n");
}

static void figures_end_in_one_column(void **state G_GNUC_UNUSED)
{
    g_auto(GStrv) lines = g_strsplit(shell_ok("sailloft list hulls").out, "\n", -1);
    for (char **line = lines; **line; line++)
        assert_int_equal(g_utf8_strlen(*line, -1), g_utf8_strlen(lines[0], -1));
    assert_true(g_utf8_strlen(lines[0], -1) <= 80);
}

static void a_name_cannot_steer_the_terminal(void **state G_GNUC_UNUSED)
{
    scratch_write("escape.yaml", "winds: {bay: [\"\\e[2JGull\", Dawn, Ember, Dusk]}\n");
    Outcome outcome = shell("sailloft list winds escape.yaml 2>&1");
    assert_contains(outcome.out, "Gull");
    assert_lacks(outcome.out, "\033");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_tables_are_whole),
        cmocka_unit_test(a_users_rows_are_listed_too),
        cmocka_unit_test(figures_end_in_one_column),
        cmocka_unit_test(a_name_cannot_steer_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
