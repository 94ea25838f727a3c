#include "support/washes.h"

enum { PICTURE_DPI = 144, WASHES = 5 };

static const guint32 wash_colours[WASHES] = {0xFF0000, 0xFFFF00, 0x00FF00, 0x00FFFF, 0xFF00FF};

const char *washes_theme(void)
{
    return scratch_write("washes.yaml", "inks: {in_irons: '#f00', close_hauled: '#ff0', beam_reach: '#0f0',\n"
                                        "  broad_reach: '#0ff', running: '#f0f', accent: '#00f'}\n");
}

cairo_surface_t *pdf_picture(const char *pdf, int page)
{
    shell_ok("pdftoppm -png -singlefile -r %d -f %d '%s' picture", PICTURE_DPI, page, pdf);
    cairo_surface_t *picture = cairo_image_surface_create_from_png(scratch_path("picture.png"));
    assert_int_equal(cairo_surface_status(picture), CAIRO_STATUS_SUCCESS);
    return pool_own(test_pool(), picture, (GDestroyNotify)cairo_surface_destroy);
}

guint32 picture_colour(cairo_surface_t *picture, Point at)
{
    long x = (long)(at.x * PICTURE_DPI / INCH);
    long y = (long)(at.y * PICTURE_DPI / INCH);
    assert_in_range(x, 0, cairo_image_surface_get_width(picture) - 1);
    assert_in_range(y, 0, cairo_image_surface_get_height(picture) - 1);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(picture);
    return pixels[y * cairo_image_surface_get_width(picture) + x] & 0xFFFFFF;
}

Box pdf_largest_circle(const char *pdf, int page)
{
    const GArray *traces = pdf_traces(pdf, page);
    Box largest = {0};
    for (guint i = 0; i < traces->len; i++) {
        const Trace *trace = &g_array_index(traces, Trace, i);
        if (trace->curved && fabs(trace->bounds.width - trace->bounds.height) < 0.1 &&
            trace->bounds.width > largest.width)
            largest = trace->bounds;
    }
    return largest;
}

static char wash_along(cairo_surface_t *picture, Box wheel, Bearing bearing)
{
    int seen[WASHES] = {0};
    for (int step = 0; step < wheel.width / 2; step++) {
        guint32 colour = picture_colour(picture, point_toward(box_centre(wheel), bearing, step));
        for (int wash = 0; wash < WASHES; wash++)
            seen[wash] += colour == wash_colours[wash];
    }
    int most = 0;
    for (int wash = 1; wash < WASHES; wash++)
        most = seen[wash] > seen[most] ? wash : most;
    return (seen[most] ? "icBbR" : "?????")[most];
}

const char *wheel_washes(const char *pdf, int page, int count)
{
    cairo_surface_t *picture = pdf_picture(pdf, page);
    Box wheel = pdf_largest_circle(pdf, page);
    char *letters = POOL_NEW(test_pool(), char, (size_t)count + 1);
    for (int i = 0; i < count; i++) /* a little to one side, clear of the arrow and the lettering */
        letters[i] = wash_along(picture, wheel, 360.0 * (i + 0.25) / count);
    return letters;
}
