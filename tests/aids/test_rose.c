#include "support/readback.h"

#include <string.h>

#define TOLERANCE (0.02 * MM)

/* The closed, straight-sided outline with this many corners: the open cell at the centre. */
static Box centre_cell(const char *pdf, int corners)
{
    const GArray *traces = pdf_traces(pdf, 1);
    for (guint i = traces->len; i-- > 0;) {
        const Trace *trace = &g_array_index(traces, Trace, i);
        if (trace->stroked && trace->closed && !trace->curved && trace->count == corners)
            return trace->bounds;
    }
    fail_msg("no cell of %d corners", corners);
    return (Box){0};
}

/* Text on a curve comes back in fragments, so spaces and line ends are dropped. */
static const char *letters_of(const char *pdf)
{
    return shell_ok("pdftotext -raw %s - | tr -d ' \\n'", pdf).out;
}

static void the_centre_is_one_cell_in_pdf_and_svg(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft rose -o r.pdf && sailloft rose -o r.svg");
    const char *files[] = {"r.pdf", svg_as_pdf("r.svg")};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        assert_near(centre_cell(files[i], 6).height, 25.4 * MM, TOLERANCE);
        assert_near(centre_cell(files[i], 6).width, 29.329 * MM, TOLERANCE);
    }
    shell_ok("sailloft rose --orientation pointy --cell 257mm/10 -o h.pdf && sailloft rose --grid square "
             "--cell 20mm -o s.pdf");
    assert_near(centre_cell("h.pdf", 6).width, 25.7 * MM, TOLERANCE);
    assert_near(centre_cell("s.pdf", 4).width, 20 * MM, TOLERANCE);
}

static void direction_a_is_north_on_vertical_hexes_and_east_on_horizontal(void **state G_GNUC_UNUSED)
{
    for (int horizontal = 0; horizontal <= 1; horizontal++) {
        shell_ok("sailloft rose --orientation %s -o r.pdf", horizontal ? "horizontal" : "vertical");
        Point centre = box_centre(centre_cell("r.pdf", 6));
        const GArray *words = pdf_words("r.pdf", 1);
        int found = 0;
        for (guint i = 0; i < words->len; i++) {
            const Word *word = &g_array_index(words, Word, i);
            if (point_distance(centre, box_centre(word->box)) > 20 * MM)
                continue;
            Bearing expected = 90 * horizontal + 60 * (word->text[0] - 'A');
            assert_near(bearing_turn(expected, bearing_between(centre, box_centre(word->box))), 0, 3);
            found++;
        }
        assert_int_equal(found, 6);
    }
}

static void every_point_has_its_letters_and_pattern(void **state G_GNUC_UNUSED)
{
    shell_ok("sailloft rose -o v.pdf && sailloft rose --grid square --points 16 -o s.pdf && sailloft rose "
             "--grid none --points 8 -o n.pdf");
    assert_contains(
        letters_of("v.pdf"),
        "NNbENNENEbNNENEbEENEEbNEEbSESESEbESESEbSSSESbESSbWSSWSWbSSWSWbWWSWWbSWWbNWNWNWbWNWNWbNNNWNbW");
    assert_contains(letters_of("v.pdf"), "A4A1B2A1B1A1B1A1B1A3BB5B1C2B1CB/C");
    assert_contains(letters_of("s.pdf"), "N1N1NENE1E1NEE");
    assert_contains(letters_of("n.pdf"), "NNEESESSWWNW");
    assert_lacks(letters_of("n.pdf"), "1A3B");
}

static void each_set_of_names_is_printed(void **state G_GNUC_UNUSED)
{
    scratch_write("c.yaml", "winds: {coast: [Icebreath, Dawn, Ember, Dusk]}\n");
    const char *const cases[][2] = {{"mediterranean", "TramontaneGrecoLevante"},
                                    {"greek", "AparctiasBoreas"},
                                    {"greek", "βορέας"},
                                    {"latin", "SeptentrioAquilo"},
                                    {"frankish", "NordroniNordostroni"},
                                    {"coast", "IcebreathDawnEmberDusk"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        shell_ok("sailloft rose c.yaml --names %s -o r.pdf", cases[i][0]);
        assert_contains(letters_of("r.pdf"), cases[i][1]);
    }
    assert_contains(shell("sailloft rose --names greek --points 32").err, "do not fall on a rose of 32");
}

static void a_rose_too_small_to_read_is_refused_with_a_size_that_works(void **state G_GNUC_UNUSED)
{
    Outcome outcome = shell("sailloft rose --diameter 50mm");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "make it ");
    shell_ok("sailloft rose --diameter %dmm -o r.pdf",
             (int)g_ascii_strtoll(strstr(outcome.err, "make it ") + strlen("make it "), NULL, 10));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_centre_is_one_cell_in_pdf_and_svg),
        cmocka_unit_test(direction_a_is_north_on_vertical_hexes_and_east_on_horizontal),
        cmocka_unit_test(every_point_has_its_letters_and_pattern),
        cmocka_unit_test(each_set_of_names_is_printed),
        cmocka_unit_test(a_rose_too_small_to_read_is_refused_with_a_size_that_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
