/* What every later version must still do with format 1 files and command lines. Add to format-1.json and
 * format-1/, but never change or remove what is there.
 *
 * Each case has `run`, a shell command, and may have: `exit`, its status if not 0; `json`, the least that
 * its output holds; `text`, phrases in out.pdf, in any case; `page_mm`, the size of that file's first page.
 */
#include "support/readback.h"

#include <jansson.h>
#include <string.h>

/* Objects may gain keys; arrays may not gain items. */
static void check_holds(const json_t *actual, json_t *least, const char *path)
{
    const char *key = NULL;
    size_t index = 0;
    json_t *part = NULL;
    if (json_is_object(least) && json_is_object(actual)) {
        json_object_foreach(least, key, part)
            check_holds(json_object_get(actual, key), part, pool_printf(test_pool(), "%s.%s", path, key));
    } else if (json_is_array(least) && json_array_size(actual) == json_array_size(least)) {
        json_array_foreach(least, index, part) check_holds(json_array_get(actual, index), part,
                                                           pool_printf(test_pool(), "%s[%zu]", path, index));
    } else if (json_is_number(least) && json_is_number(actual)
                   ? fabs(json_number_value(actual) - json_number_value(least)) > 0.005
                   : !json_equal(actual, least)) {
        fail_msg("%s is %s", path, actual ? json_dumps(actual, JSON_ENCODE_ANY) : "missing");
    }
}

/* Without case or spaces, which a theme's capitals and letter-spacing may change. */
static const char *letters_of(const char *text)
{
    g_autofree char *lower = g_utf8_casefold(text, -1);
    g_auto(GStrv) words = g_strsplit_set(lower, " \n", -1);
    return pool_take(test_pool(), g_strjoinv("", words));
}

static void check_pdf(const json_t *phrases, const json_t *page_mm)
{
    const char *text = phrases ? letters_of(pdf_text("out.pdf", 0)) : "";
    for (size_t i = 0; i < json_array_size(phrases); i++)
        assert_contains(text, letters_of(json_string_value(json_array_get(phrases, i))));
    if (page_mm) {
        Size page = pdf_page_size("out.pdf", 1);
        assert_near(fmin(page.width, page.height) / MM, json_number_value(json_array_get(page_mm, 0)), 0.1);
        assert_near(fmax(page.width, page.height) / MM, json_number_value(json_array_get(page_mm, 1)), 0.1);
    }
}

static void still_holds(void **state)
{
    const json_t *expected = *state;
    Outcome outcome = shell("rm -f out.pdf; %s", json_string_value(json_object_get(expected, "run")));
    if (outcome.status != json_integer_value(json_object_get(expected, "exit")))
        fail_msg("it exited with %d:\n%s", outcome.status, outcome.err);
    if (json_object_get(expected, "json")) {
        json_auto_t *actual = json_loads(outcome.out, 0, NULL);
        check_holds(actual, json_object_get(expected, "json"), "output");
    }
    check_pdf(json_object_get(expected, "text"), json_object_get(expected, "page_mm"));
}

int main(void)
{
    json_auto_t *cases = json_load_file("tests/compat/format-1.json", 0, NULL);
    size_t count = json_array_size(cases);
    struct CMUnitTest *tests = POOL_NEW(test_pool(), struct CMUnitTest, count);
    for (size_t i = 0; i < count; i++) {
        json_t *expected = json_array_get(cases, i);
        tests[i] = (struct CMUnitTest){json_string_value(json_object_get(expected, "run")), still_holds,
                                       .initial_state = expected};
    }
    shell_ok("cp '%s'/* .", project_path("tests/compat/format-1"));
    return count ? _cmocka_run_group_tests("format 1", tests, count, NULL, NULL) : 1;
}
