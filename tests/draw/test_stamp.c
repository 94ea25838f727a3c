#include "draw/stamp.h"
#include "support/readback.h"

#include <cairo-pdf.h>

enum { PAGES = 6 };

static const Box square = {20, 30, 40, 40};
static int paintings;

static void paint_square(Pen *pen, const void *data)
{
    paintings++;
    path_box(pen, box_inset(square, *(const Length *)data));
    pen_stroke_with(pen, 1, (Colour){0, 0, 0, 1}, DASH_SOLID);
}

/* Each page has `copies` of one stamp side by side, and one of another. The first pages may be clipped. */
static void write_pages(int copies, int clipped)
{
    cairo_surface_t *surface = cairo_pdf_surface_create(scratch_path("out.pdf"), 300, 100);
    Pen pen = {cairo_create(surface), &(Theme){0}, stamps_new()};
    paintings = 0;
    for (int page = 0; page < PAGES; page++) {
        cairo_save(pen.cr);
        path_box(&pen, (Box){0, 0, page < clipped ? 5 : 300, 100});
        cairo_clip(pen.cr);
        pen_stamp(&pen, "small", square, paint_square, &(Length){10});
        for (int i = 0; i < copies; i++) {
            cairo_translate(pen.cr, 50, 0);
            pen_stamp(&pen, "large", square, paint_square, &(Length){5});
        }
        cairo_restore(pen.cr);
        cairo_show_page(pen.cr);
        stamps_next_page(pen.stamps);
    }
    cairo_destroy(pen.cr);
    cairo_surface_destroy(surface);
    stamps_free(pen.stamps);
}

static void assert_squares(int page, guint copies)
{
    const GArray *traces = pdf_traces("out.pdf", page);
    assert_int_equal(traces->len, 1 + copies);
    for (guint i = 0; i < traces->len; i++) {
        Box bounds = g_array_index(traces, Trace, i).bounds;
        assert_near(bounds.width, i ? 30 : 20, 0.01);
        assert_near(box_centre(bounds).x, 40 + 50 * i, 0.01);
        assert_near(box_centre(bounds).y, 50, 0.01);
    }
}

static void every_page_shows_what_was_painted_twice(void **state G_GNUC_UNUSED)
{
    write_pages(1, 0);
    assert_int_equal(paintings, 2 * 2);
    for (int page = 1; page <= PAGES; page++)
        assert_squares(page, 1);
}

static void one_stamp_can_repeat_on_a_page(void **state G_GNUC_UNUSED)
{
    write_pages(3, 0);
    assert_squares(2, 3);
    assert_squares(PAGES, 3);
}

static void a_stamp_first_clipped_away_still_shows_later(void **state G_GNUC_UNUSED)
{
    write_pages(1, 3);
    assert_squares(4, 1);
    assert_squares(PAGES, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_shows_what_was_painted_twice),
        cmocka_unit_test(one_stamp_can_repeat_on_a_page),
        cmocka_unit_test(a_stamp_first_clipped_away_still_shows_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
