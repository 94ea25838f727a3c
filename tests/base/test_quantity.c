#include "base/figures.h"
#include "base/quantity.h"
#include "support/support.h"

typedef bool (*Parser)(const char *text, double *value, Complaint *why);

typedef struct {
    const char *text;
    double value;
} Reading;

#define READS(parser, ...) reads(parser, (const Reading[]){__VA_ARGS__, {NULL}})
#define REFUSES(parser, problem, ...) refuses(parser, problem, (const char *const[]){__VA_ARGS__, NULL})

static void reads(Parser parser, const Reading *readings)
{
    for (; readings->text; readings++) {
        double value = NAN;
        Complaint why = {0};
        if (!parser(readings->text, &value, &why))
            fail_msg("\"%s\" %s", readings->text, why.problem);
        if (!(fabs(value - readings->value) <= 1e-7 * fabs(readings->value)))
            fail_msg("\"%s\" gave %g, not %g", readings->text, value, readings->value);
    }
}

static void refuses(Parser parser, const char *problem, const char *const *texts)
{
    for (; *texts; texts++) {
        double value = 0;
        Complaint why = {0};
        if (parser(*texts, &value, &why))
            fail_msg("\"%s\" was read as %g", *texts, value);
        assert_contains(pool_printf(test_pool(), "%s %s", *texts, why.problem), problem);
        assert_non_null(why.hint);
    }
}

static bool on_paper(const char *text, double *value, Complaint *why)
{
    return length_parse(text, 0, value, why);
}

static bool of_a_hull(const char *text, double *value, Complaint *why)
{
    return length_parse(text, FOOT, value, why);
}

static void numbers_of_every_country(void **state G_GNUC_UNUSED)
{
    READS(number_parse, {"12,300", 12300}, {"12 300", 12300}, {"12\u00A0300", 12300},
          {"12\u202F300,5", 12300.5}, {"12'300", 12300}, {"1.234.567", 1234567}, {"1,234,567.5", 1234567.5},
          {"1.234,5", 1234.5}, {"1,23,000", 123000}, {"1,5", 1.5}, {"0,125", 0.125}, {"1234,567", 1234.567},
          {"1.125", 1.125}, {".5", 0.5}, {"−3", -3}, {"+3", 3}, {" 7 ", 7}, {"1.2E+03", 1200},
          {"1,234E+03", 1234}, {"１２", 12}, {"٣٤", 34}, {"0", 0});
    REFUSES(number_parse, "number", "", "many", "1,2,3", "1.2.3", "12 30", "1/0", "12 men", "nan", "inf",
            "0x10", "1e999", "--1", "1 3/2", "1,234,5", "1/2/3");
    REFUSES(number_parse, "is a range", "1-2", "1 – 2", "1 to 2");
}

static void fractions(void **state G_GNUC_UNUSED)
{
    READS(number_parse, {"½", 0.5}, {"1½", 1.5}, {"1 ½", 1.5}, {"-½", -0.5}, {"1 1/2", 1.5}, {"1-1/2", 1.5},
          {"3/2", 1.5}, {"1⁵⁄₈", 1.625}, {"1 100/200", 1.5}, {"−2¼", -2.25});
}

static void counts_are_whole(void **state G_GNUC_UNUSED)
{
    READS(count_parse, {"34", 34}, {"34.0", 34}, {"34,00", 34}, {"1,200", 1200});
    REFUSES(count_parse, "whole", "3.5", "2½");
    REFUSES(count_parse, "decimals or thousands", "1.000", "1.500");
}

static void lengths_on_paper(void **state G_GNUC_UNUSED)
{
    READS(on_paper, {"1in", 72}, {"1\"", 72}, {"1”", 72}, {"1″", 72}, {"1''", 72}, {"1½in", 108},
          {"5/8in", 45}, {"1 1/2 in.", 108}, {"1.125in", 81}, {"25.4mm", 72}, {"2,54 CM", 72},
          {"25,4\u00A0millimetres", 72}, {"1-inch", 72}, {"9pt", 9}, {"0", 0}, {"-1in", -72},
          {"1m 27cm", 3600});
    REFUSES(on_paper, "has no unit", "25", "1½");
    REFUSES(on_paper, "not known", "25 furlongs", "3kg");
    REFUSES(on_paper, "decimals or thousands", "1,125in", "1,500 m");
    REFUSES(on_paper, "more than one", "1in 2in", "1in-2in", "6in 2ft");
}

static void lengths_from_registers(void **state G_GNUC_UNUSED)
{
    READS(of_a_hull, {"80", 960 * 72}, {"80'", 960 * 72}, {"61'4\"", 736 * 72}, {"61’ 4”", 736 * 72},
          {"61′4″", 736 * 72}, {"61'-4\"", 736 * 72}, {"61' 4", 736 * 72}, {"61 ft. 4 in.", 736 * 72},
          {"61 feet and 4 inches", 736 * 72}, {"61 ft, 4 in", 736 * 72}, {"61'4½\"", 736.5 * 72},
          {"61' .5\"", 732.5 * 72}, {"72 1/2'", 870 * 72}, {"41,3ft", 495.6 * 72},
          {"19 Metres", 19000 / 25.4 * 72}, {"-1'6\"", -18 * 72});
    REFUSES(of_a_hull, "more inches", "57'13\"");
    REFUSES(of_a_hull, "is a range", "60-80 ft");
}

static void distances(void **state G_GNUC_UNUSED)
{
    READS(distance_parse, {"200yd", 7200 * 72}, {"1,200 ft", 14400 * 72}, {"1,852 m", NAUTICAL_MILE},
          {"1 nautical mile", 1852000 / 25.4 * 72}, {"10 cables", NAUTICAL_MILE}, {"2 fathoms", 144 * 72},
          {"1 statute mile", 63360 * 72});
    REFUSES(distance_parse, "which mile", "2 miles");
    REFUSES(distance_parse, "decimals or thousands", "1.500m");
}

static void cells_measured_in_a_row(void **state G_GNUC_UNUSED)
{
    READS(cell_parse, {"254mm/10", 72}, {"10 1/2in / 7", 108}, {"5/8in", 45});
    REFUSES(cell_parse, "", "254mm/0", "254/10", "5/8");
}

static void sizes(void **state G_GNUC_UNUSED)
{
    const char *const six_by_four[] = {"6ftx4ft",      "6x4ft", "6 × 4 ft", "6'X4'",
                                       "72in by 48in", "6*4′",  "6 x 4'0\""};
    Size size;
    Complaint why;
    for (size_t i = 0; i < G_N_ELEMENTS(six_by_four); i++) {
        assert_true(size_parse(six_by_four[i], &size, &why));
        assert_near(size.width, 72 * 72, 1e-9);
        assert_near(size.height, 48 * 72, 1e-9);
    }
    assert_false(size_parse("6x4", &size, &why));
    assert_false(size_parse("6x4x2ft", &size, &why));
}

static void scales(void **state G_GNUC_UNUSED)
{
    READS(scale_parse, {"1:1200", 1200}, {"1 : 1,200", 1200}, {"1/1200", 1200}, {"1/1200th", 1200},
          {"1in=100ft", 1200}, {"1/2\" = 50'", 1200}, {"1in:100ft", 1200}, {"1 cm to 12 m", 1200});
    REFUSES(scale_parse, "not a scale", "1200", "1:0", "0:1", "1:2:3", "1:100ft", "1=100ft");
    REFUSES(scale_parse, "decimals or thousands", "1:1.200");
}

static void weights_and_costs(void **state G_GNUC_UNUSED)
{
    READS(weight_parse, {"1,200lb", 1200}, {"1200", 1200}, {"12 300 lbs.", 12300}, {"453.59237 kg", 1000},
          {"2 tons", 4000}, {"2 long tons", 4480}, {"1 tonne", 2204.62262}, {"1,5 t", 3306.93393});
    REFUSES(weight_parse, "decimals or thousands", "1.500", "1.500 kg", "1,500 tons");
    assert_true(weight_is_in_plain_tons("2½ Tons"));
    assert_false(weight_is_in_plain_tons("2 short tons"));
    READS(money_parse, {"12,300 g.p.", 12300}, {"120 gold pieces", 120});
    REFUSES(money_parse, "not known", "120sp");
}

static void angles(void **state G_GNUC_UNUSED)
{
    READS(angle_parse, {"22½°", 22.5}, {"22,5º", 22.5}, {"2 points", 22.5}, {"−45", -45});
}

static void dates_that_were_ranges(void **state G_GNUC_UNUSED)
{
    const char *const short_dates[] = {"2-Jan", "Jan-02", "01. Feb", "01-févr"};
    const char *const full_dates[] = {"1/2/2026", "01.02.26", "2026-01-02", "2026-01-02 00:00:00",
                                      "2-Jan-26"};
    const char *const others[] = {"1-2", "1/2", "2 gigs", "Mary-02", "1.234.567", "trim 80", "1-2/3"};
    for (size_t i = 0; i < G_N_ELEMENTS(short_dates); i++)
        assert_int_equal(figures_date_form(short_dates[i]), DATE_SHORT);
    for (size_t i = 0; i < G_N_ELEMENTS(full_dates); i++)
        assert_int_equal(figures_date_form(full_dates[i]), DATE_FULL);
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_int_equal(figures_date_form(others[i]), DATE_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_of_every_country),
        cmocka_unit_test(fractions),
        cmocka_unit_test(counts_are_whole),
        cmocka_unit_test(lengths_on_paper),
        cmocka_unit_test(lengths_from_registers),
        cmocka_unit_test(distances),
        cmocka_unit_test(cells_measured_in_a_row),
        cmocka_unit_test(sizes),
        cmocka_unit_test(scales),
        cmocka_unit_test(weights_and_costs),
        cmocka_unit_test(angles),
        cmocka_unit_test(dates_that_were_ranges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
