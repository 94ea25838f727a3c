#include "support/headings.h"
#include "support/readback.h"

#include <string.h>

#define STEP_NUMBER_HEIGHT (18 * PT) /* in 1 in cells, no other figure is as tall */

static const char *const surface_flags[SURFACES] = {"", "--orientation horizontal", "--grid square"};

/* What a player sees of one template, which is alone on its page. */
typedef struct {
    const GArray *words, *traces;
    Point start;
} Seen;

static bool is_step(const Word *word, int step)
{
    return word->box.height > STEP_NUMBER_HEIGHT &&
           strcmp(word->text, pool_printf(test_pool(), "%d", step)) == 0;
}

/* From the start to the number of a step, keeping to `side` at a fork. NAN if there is no such step. */
static Point step_on(const Seen *seen, int step, double side)
{
    Point found = {NAN, NAN};
    for (guint i = 0; i < seen->words->len; i++) {
        const Word *word = &g_array_index(seen->words, Word, i);
        Point at = point_subtract(box_centre(word->box), seen->start);
        if (is_step(word, step) && (isnan(found.x) || (at.x - found.x) * side > 0))
            found = at;
    }
    return found;
}

static Seen look_at(const char *pdf, int page)
{
    Seen seen = {pdf_words(pdf, page), pdf_traces(pdf, page)};
    seen.start = step_on(&seen, 0, 1);
    return seen;
}

static bool is_arrow_ring(const Trace *trace)
{
    return trace->curved && trace->stroked && fabs(trace->bounds.width - trace->bounds.height) < 0.1 &&
           trace->bounds.width < 7 * MM;
}

static Bearing arrow_in(const Seen *seen, Box ring)
{
    for (guint i = 0; i < seen->traces->len; i++) {
        const Trace *head = &g_array_index(seen->traces, Trace, i);
        if (!head->stroked && !head->curved && box_contains(ring, head->bounds))
            return bearing_between(box_centre(ring), head->points[0]);
    }
    return NAN;
}

static const char *heading_beside(const Seen *seen, Box ring)
{
    Box spot = box_around((Point){ring.x + ring.width + 2 * MM, ring.y + 1 * MM}, (Size){0.1, 0.1});
    for (guint i = 0; i < seen->words->len; i++) {
        if (box_contains(g_array_index(seen->words, Word, i).box, spot))
            return g_array_index(seen->words, Word, i).text;
    }
    return "";
}

/* Turns the piece until the arrow in `ring` points north, and follows the numbers on that side. */
static void check_laying(const Seen *seen, Box ring, const char *notation, Surface surface)
{
    Walk walk = expected_walk(notation, surface);
    double side = ring.x - seen->start.x;
    for (int step = 1; step <= walk.steps; step++) {
        Point laid = point_turn(step_on(seen, step, side), -arrow_in(seen, ring));
        if (!(point_distance(laid, point_scale(walk.stops[step], INCH)) < 0.3 * MM))
            fail_msg("step %d of %s lies at %.2f, %.2f", step, notation, laid.x / INCH, laid.y / INCH);
    }
    assert_true(isnan(step_on(seen, walk.steps + 1, side).x));
}

/* Every one of the headings must be on exactly one template, and be laid rightly. Returns the templates. */
static int check_set(const char *arguments, const Heading *headings, int count, Surface surface)
{
    shell_ok("sailloft moves %s %s --no-key --paper fit -o set.pdf", arguments, surface_flags[surface]);
    int pages = pdf_pages("set.pdf");
    int times[32] = {0};
    for (int page = 1; page <= pages; page++) {
        Seen seen = look_at("set.pdf", page);
        for (guint i = 0; i < seen.traces->len; i++) {
            const Trace *ring = &g_array_index(seen.traces, Trace, i);
            if (!is_arrow_ring(ring))
                continue;
            int index = 0;
            while (index < count && strcmp(headings[index].letters, heading_beside(&seen, ring->bounds)) != 0)
                index++;
            assert_true(index < count);
            check_laying(&seen, ring->bounds, headings[index].patterns[surface], surface);
            times[index]++;
        }
    }
    for (int i = 0; i < count; i++)
        assert_int_equal(times[i], 1);
    return pages;
}

static void laid_as_they_say_the_templates_give_all_32_patterns(void **state G_GNUC_UNUSED)
{
    assert_int_equal(check_set("", expected_points, 32, ON_VERTICAL), 8);
    assert_int_equal(check_set("", expected_points, 32, ON_HORIZONTAL), 8);
    assert_int_equal(check_set("", expected_points, 32, ON_SQUARES), 5);
}

static void two_templates_give_the_twelve_winds(void **state G_GNUC_UNUSED)
{
    assert_int_equal(check_set("--points 12", expected_winds, 12, ON_VERTICAL), 2);
    assert_int_equal(check_set("--points 12", expected_winds, 12, ON_HORIZONTAL), 2);
}

static void a_smaller_rose_has_only_its_own_headings(void **state G_GNUC_UNUSED)
{
    Heading eight[8];
    for (size_t i = 0; i < 8; i++)
        eight[i] = expected_points[4 * i];
    assert_int_equal(check_set("--points 8", eight, 8, ON_VERTICAL), 3);
}

static void chosen_headings_stand_alone(void **state G_GNUC_UNUSED)
{
    const Heading chosen[] = {expected_points[1], expected_points[31], expected_points[8]};
    assert_int_equal(check_set("--headings 'NbE,north by west,e'", chosen, 3, ON_VERTICAL), 3);
    shell_ok("sailloft moves --headings NbE -o one.pdf");
    assert_lacks(pdf_text("one.pdf", 0), "Key to the moves");
}

/* One pair still mirror each other, one pair would cross, and one heading joins another's template. */
static void a_users_patterns_are_grouped_by_their_steps(void **state G_GNUC_UNUSED)
{
    const Heading own[] = {{"N", 0, {"1A1B2F"}}, {"NE", 45, {"1A3C"}},   {"E", 90, {"B"}},
                           {"SE", 135, {"C"}},   {"S", 180, {"1D1C2E"}}, {"SW", 225, {"1D3E"}},
                           {"W", 270, {"E/F"}},  {"NW", 315, {"1A3E"}}};
    g_autoptr(GString) yaml = g_string_new("compass:\n  points:\n");
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++)
        g_string_append_printf(yaml, "    %s: {hex_vertical: %s}\n", own[i].letters, own[i].patterns[0]);
    scratch_write("own.yaml", yaml->str);
    assert_int_equal(check_set("own.yaml --points 8", own, 8, ON_VERTICAL), 6);
}

/* Each cell outlined on the first page is measured across every pair of flats. */
static int cells_measuring(const char *pdf, int corners, Length across)
{
    const GArray *traces = pdf_traces(pdf, 1);
    int cells = 0;
    for (guint i = 0; i < traces->len; i++) {
        const Trace *trace = &g_array_index(traces, Trace, i);
        bool right = trace->stroked && trace->closed && !trace->curved && trace->count == corners;
        for (int side = 0; right && side < corners / 2; side++) {
            const Point *p = trace->points + side;
            Point far = point_between(p[corners / 2], trace->points[(side + corners / 2 + 1) % corners], 0.5);
            right = fabs(point_distance(point_between(p[0], p[1], 0.5), far) - across) < 0.02 * MM;
        }
        cells += right;
    }
    return cells;
}

static void cells_are_true_to_size(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft moves --headings NbE -o hex.pdf && sailloft moves --headings NbE -o hex.svg && "
             "sailloft moves --headings NEbN --grid square --cell 30mm -o square.pdf");
    assert_int_equal(cells_measuring("hex.pdf", 6, 25.4 * MM), 6);
    assert_int_equal(cells_measuring(svg_as_pdf("hex.svg"), 6, 25.4 * MM), 6);
    assert_int_equal(cells_measuring("square.pdf", 4, 30 * MM), 4);
}

static void a_template_shows_costs_and_stops(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft moves --headings NEbN --grid square --paper fit -o costs.pdf && "
             "sailloft moves --headings E --paper fit -o half.pdf");
    static const char *const words[] = {"Start",  "Cost 1½", "Cost 3",      "Cost 4",
                                        "Marker", "2NE 1N",  "1 in squares"};
    const char *text = pdf_text("costs.pdf", 1);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        assert_contains(text, words[i]);
    assert_contains(pdf_text("half.pdf", 1), "Half hex");
}

/* SE is 1D3C: with its first step, to the south, drawn upward, 135° lies 45° to the left. */
static void the_true_bearing_is_drawn(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft moves --headings SE --paper fit -o true.pdf");
    Seen seen = look_at("true.pdf", 1);
    int lines = 0;
    for (guint i = 0; i < seen.traces->len; i++) {
        const Trace *line = &g_array_index(seen.traces, Trace, i);
        Point along = point_subtract(line->points[1], line->points[0]);
        lines += line->count == 2 && point_distance(line->points[0], seen.start) < 1 * MM &&
                 hypot(along.x, along.y) > 3 * INCH && angle_apart(along, -45) < 0.02;
    }
    assert_int_equal(lines, 1);
}

static void check_key(const char *text)
{
    for (int i = 0; i < 32; i++) {
        const Heading *heading = &expected_points[i];
        assert_contains(
            text, pool_printf(test_pool(), "\n%s\n%s\n", heading->letters, heading->patterns[ON_VERTICAL]));
    }
}

static void the_key_is_one_page_and_the_templates_two(void **state G_GNUC_UNUSED)
{
    static const char *const papers[] = {"a4", "letter"};
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        shell_ok("sailloft moves --paper %s -o whole.pdf", papers[i]);
        assert_int_equal(pdf_pages("whole.pdf"), 3);
        check_key(pdf_text("whole.pdf", 1));
    }
    assert_contains(pdf_text("whole.pdf", 1), "E\nB/C\n90°\nTemplate 8");
}

static void on_small_paper_the_key_runs_on(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft moves --paper a5 --theme clear --headings N --key -o small.pdf");
    check_key(pdf_text("small.pdf", 0));
}

static void check_refused(const char *arguments, const char *message)
{
    Outcome outcome = shell("sailloft moves %s -o refused.pdf", arguments);
    assert_in_range(outcome.status, 1, 2);
    assert_contains(outcome.err, message);
    assert_null(scratch_read("refused.pdf"));
}

static void what_cannot_be_drawn_is_said(void **state G_GNUC_UNUSED)
{
    scratch_write("loop.yaml", "compass: {points: {N: {hex_vertical: 2A1D}}}");
    scratch_write("broken.yaml", "compass: 3");
    check_refused("--grid none", "need a grid");
    check_refused("--grid square --points 12", "no patterns on squares");
    check_refused("--points 16 --headings N,NbE", "\"NbE\" is not one of the 16 points");
    check_refused("loop.yaml", "loop.yaml:1:38: error: \"2A1D\" enters the same cell twice");
    check_refused("broken.yaml", "broken.yaml:1:10: error");
    assert_contains(shell_ok("sailloft moves --cell 2mm --no-key -o tiny.pdf").err,
                    "too small for lettering");
}

static void the_longest_template_fits_letter_paper(void **state G_GNUC_UNUSED)
{
    static const char *const themes[] = {"chart", "clear"};
    for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
        shell_ok("sailloft moves --cell 1.5in --paper letter --theme %s -o large.pdf", themes[i]);
        assert_lacks(pdf_text("large.pdf", 0), "Tile");
        assert_in_range(pdf_pages("large.pdf"), 5, 6);
    }
}

static void a_template_says_which_rose_it_is_for(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft moves --points 12 --headings NE --paper fit --margin 0 -o m.pdf");
    assert_contains(pdf_text("m.pdf", 1), "12 winds on 1 in vertical hexes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(laid_as_they_say_the_templates_give_all_32_patterns),
        cmocka_unit_test(two_templates_give_the_twelve_winds),
        cmocka_unit_test(a_smaller_rose_has_only_its_own_headings),
        cmocka_unit_test(chosen_headings_stand_alone),
        cmocka_unit_test(a_users_patterns_are_grouped_by_their_steps),
        cmocka_unit_test(cells_are_true_to_size),
        cmocka_unit_test(a_template_shows_costs_and_stops),
        cmocka_unit_test(the_true_bearing_is_drawn),
        cmocka_unit_test(the_key_is_one_page_and_the_templates_two),
        cmocka_unit_test(on_small_paper_the_key_runs_on),
        cmocka_unit_test(what_cannot_be_drawn_is_said),
        cmocka_unit_test(the_longest_template_fits_letter_paper),
        cmocka_unit_test(a_template_says_which_rose_it_is_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
