#include "aids/map/halo.h"

#define HALO_WIDTH 0.3 /* in ems, half of it outside the letters */

/* Text that is not a plain run of its own glyphs gets a tablet instead. */
void halo_paint(Pen *pen, TextStyle style, Point middle, const char *text)
{
    Length width = text_width(style, text);
    const Shaped *shaped = face_shape(style.face, text);
    if (shaped->layout || style.capitals || style.tracking != 0) {
        path_rounded_box(pen, box_around(middle, (Size){width + HALO_WIDTH * style.size, style.size}),
                         style.size / 4);
        pen_fill(pen, INK_PAPER);
        return;
    }
    pen_enter(pen, point_add(middle, (Point){-width / 2, text_cap_height(style) / 2}), 0);
    cairo_scale(pen->cr, style.size / SHAPING_SIZE, style.size / SHAPING_SIZE);
    cairo_set_font_face(pen->cr, face_cairo(style.face));
    cairo_set_font_size(pen->cr, SHAPING_SIZE);
    cairo_glyph_path(pen->cr, shaped->glyphs, shaped->count);
    pen_stroke_with(pen, HALO_WIDTH * SHAPING_SIZE, pen->theme->inks[INK_PAPER], DASH_SOLID);
    pen_leave(pen);
}
