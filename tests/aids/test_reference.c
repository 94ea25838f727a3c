#include "support/readback.h"

enum { EVENTS = 80 };

/* The words that share a line of the page with the first `key`, from that word rightward. */
static const char *line_of(const char *pdf, int page, const char *key)
{
    const GArray *words = pdf_words(pdf, page);
    const Word *first = word_find(words, key);
    assert_non_null(first);
    GString *line = g_string_new(NULL);
    for (const Word *next = first; next;) {
        g_string_append_printf(line, line->len ? " %s" : "%s", next->text);
        Length right = next->box.x;
        next = NULL;
        for (guint i = 0; i < words->len; i++) {
            const Word *word = &g_array_index(words, Word, i);
            if (word->box.x > right && fabs(box_centre(word->box).y - box_centre(first->box).y) < 2 * PT &&
                (!next || word->box.x < next->box.x))
                next = word;
        }
    }
    return pool_take(test_pool(), g_string_free(line, FALSE));
}

static int count_words(const char *pdf, const char *text)
{
    int count = 0;
    g_auto(GStrv) words = g_strsplit_set(pdf_text(pdf, 0), " \n\f", -1);
    for (char **word = words; *word; word++)
        count += g_str_equal(*word, text);
    return count;
}

static void directions_follow_the_grid(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft reference --tables points,winds -o v.pdf");
    assert_contains(line_of("v.pdf", 1, "NbE"), "NbE North by East 11.25° 4A1B");
    assert_contains(line_of("v.pdf", 1, "EN"), "EN Eastnorth 60° B Caecias");
    shell_ok("sailloft reference --tables points --orientation horizontal -o h.pdf");
    assert_contains(line_of("h.pdf", 1, "NbE"), "11.25° 2F1E");
    shell_ok("sailloft reference --grid square --points 16 -o s.pdf");
    assert_contains(line_of("s.pdf", 1, "NNE"), "22.5° 1N 1NE");
    assert_lacks(pdf_text("s.pdf", 0), "NbE");
    assert_contains(pdf_text("s.pdf", 0), "MOVING ON SQUARES");
    assert_lacks(pdf_text("s.pdf", 0), "MOVING ON HEXES");
}

static void points_of_sail_are_those_of_the_rules(void **state G_GNUC_UNUSED)
{
    scratch_write("plain.yaml", "tables: {points_of_sail: {diagram: none}}\n");
    shell_ok("sailloft reference plain.yaml --tables points_of_sail -o a.pdf");
    assert_string_equal(line_of("a.pdf", 1, "irons:"), "irons: no way 0–3 0–30°");
    assert_string_equal(line_of("a.pdf", 1, "Close-hauled"), "Close-hauled 4–7 60°");
    assert_string_equal(line_of("a.pdf", 1, "Broad"), "Broad reach 9–15 120–150°");
}

/* With the wind at the top, a ship on the right heads east and has it over her port side. */
static void the_diagram_has_its_tacks_on_the_right_hands(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft reference --tables points_of_sail -o a.pdf");
    const GArray *words = pdf_words("a.pdf", 1);
    assert_true(word_find(words, "Starboard")->box.x < word_find(words, "Port")->box.x);
}

static void hulls_and_boats_show_the_users_changes(void **state G_GNUC_UNUSED)
{
    scratch_write("own.yaml", "hulls:\n  trim 150: {hull_points: 111}\n"
                              "  indiaman: {extends: round 150, length: 175ft, hull_points: 310}\n"
                              "boats: {gig: {cost: 555, rowed: 80}}\n");
    shell_ok("sailloft reference own.yaml --tables hulls,boats -o a.pdf");
    assert_string_equal(line_of("a.pdf", 1, "150′"),
                        "150′ 12′ 3 30 50′ 180 66,700 30,000 30′ 111 40,000 30,000 75′ 270 100,000 45,000");
    assert_string_equal(line_of("a.pdf", 1, "Indiaman"), "Indiaman 175′ 75′ 12′ 3 30 310 100,000 45,000");
    assert_contains(line_of("a.pdf", 1, "Gig"), "Gig 15′ 3′ 1′ 4–6 10 900 555 falconet rows 80′");
}

static void the_sailing_tables_fill_two_pages(void **state G_GNUC_UNUSED)
{
    static const char *const papers[] = {"a4", "letter"};
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        shell_ok("sailloft reference --paper %s -o a.pdf", papers[i]);
        assert_contains(pdf_text("a.pdf", 1), "TACKING AND WEARING");
        assert_contains(pdf_text("a.pdf", 2), "Stowage");
        assert_int_equal(pdf_pages("a.pdf"), 2);
    }
    shell_ok("sailloft reference --tables one_hour_moves -o land.pdf");
    assert_contains(pdf_text("land.pdf", 1), "Muskets");
}

static void write_events(void)
{
    g_autoptr(GString) yaml = g_string_new("tables:\n  events:\n    columns: [d100, Happening]\n    rows:\n");
    for (int row = 1; row <= EVENTS; row++)
        g_string_append_printf(yaml,
                               "      %d%s: start%d, and a tale long enough to wrap over more than one "
                               "line of a column, however wide it is, before it comes to its end%d\n",
                               row, row == EVENTS ? "-00" : "", row, row);
    scratch_write("events.yaml", yaml->str);
}

static void a_long_table_flows_with_its_headings(void **state G_GNUC_UNUSED)
{
    write_events();
    assert_lacks(shell_ok("sailloft reference events.yaml --tables events -o a.pdf").err, "warning");
    assert_int_equal(pdf_pages("a.pdf"), 2);
    assert_int_equal(count_words("a.pdf", "HAPPENING"), 4);
    assert_int_equal(count_words("a.pdf", "CONTINUED"), 3);
    int found = 0;
    for (int page = 1; page <= 2; page++) {
        const GArray *words = pdf_words("a.pdf", page);
        for (int row = 1; row <= EVENTS; row++) {
            const Word *start = word_find(words, pool_printf(test_pool(), "start%d,", row));
            const Word *end = word_find(words, pool_printf(test_pool(), "end%d", row));
            assert_int_equal(!start, !end);
            found += start && end && end->box.y > start->box.y && end->box.y < start->box.y + 15 * MM;
        }
    }
    assert_int_equal(found, EVENTS);
}

static void cards_lose_nothing_and_keep_their_text_inside(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) yaml = g_string_new("tables:\n  wide:\n    rows:\n      - [key");
    for (int column = 0; column < 30; column++)
        g_string_append(yaml, ", cell");
    g_string_append(yaml, "]\n  deep:\n    rows:\n      one:");
    for (int word = 0; word < 400; word++)
        g_string_append(yaml, " word");
    scratch_write("odd.yaml", yaml->str);
    shell_ok("sailloft reference odd.yaml --tables wide,deep --card mini --theme clear --paper fit --margin "
             "0mm -o a.pdf");
    assert_int_equal(count_words("a.pdf", "cell"), 30);
    assert_int_equal(count_words("a.pdf", "word"), 400);
    Size card = pdf_page_size("a.pdf", 2);
    assert_near(card.width, 41 * MM, 0.05 * MM);
    assert_near(card.height, 63 * MM, 0.05 * MM);
    const GArray *words = pdf_words("a.pdf", 2);
    for (guint i = 0; i < words->len; i++)
        assert_true(box_contains(box_of_size(card), g_array_index(words, Word, i).box));
}

static void faults_in_a_table_are_explained(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *table, *message;
        int status;
    } cases[] = {
        {"{columns: [a, b], rows: [[1, calm, then fog]]}", "bad.yaml:1:38: error: this row has 3 cells", 1},
        {"{rows: [[1, note: this]]}", "a cell holds text", 1},
        {"{title: Empty}", "has nothing in it", 1},
        {"{generate: boats, rows: [a]}", "`rows` cannot be given for a generated table", 1},
        {"{generate: winds, names: italian}", "do not fall on a rose of 12", 1},
        {"{columns: [d6, x], rows: {1-2: a, 4-6: b}}", "no row for a roll of 3", 0},
        {"{columns: [2d6, x], rows: {2-7: a, 7-12: b}}", "more than one row for a roll of 7", 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("bad.yaml", pool_printf(test_pool(), "tables: {t: %s}\n", cases[i].table));
        Outcome outcome = shell("sailloft reference bad.yaml --tables t -o a.pdf");
        assert_contains(outcome.err, cases[i].message);
        assert_int_equal(outcome.status, cases[i].status);
    }
    assert_contains(shell("sailloft reference --tables bots -o a.pdf").err, "boats");
}

static void a_kit_has_it_when_the_user_has_tables(void **state G_GNUC_UNUSED)
{
    scratch_write("one.yaml", "tables: {grog: {text: Half a pint at noon.}}\n");
    scratch_write("none.yaml", "title: Dry\n");
    shell_ok("sailloft build one.yaml -o a.pdf && sailloft build none.yaml -o b.pdf");
    assert_contains(pdf_text("a.pdf", 0), "Half a pint at noon.");
    assert_lacks(pdf_text("b.pdf", 0), "Quick reference");
}

static void the_rules_for_squares_show_squares_on_any_table(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft reference --tables square_patterns --grid hex -o s.pdf");
    assert_int_equal(count_words("s.pdf", "SW"), 1);
    assert_int_equal(count_words("s.pdf", "F"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(directions_follow_the_grid),
        cmocka_unit_test(points_of_sail_are_those_of_the_rules),
        cmocka_unit_test(the_diagram_has_its_tacks_on_the_right_hands),
        cmocka_unit_test(hulls_and_boats_show_the_users_changes),
        cmocka_unit_test(the_sailing_tables_fill_two_pages),
        cmocka_unit_test(a_long_table_flows_with_its_headings),
        cmocka_unit_test(cards_lose_nothing_and_keep_their_text_inside),
        cmocka_unit_test(faults_in_a_table_are_explained),
        cmocka_unit_test(a_kit_has_it_when_the_user_has_tables),
        cmocka_unit_test(the_rules_for_squares_show_squares_on_any_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
