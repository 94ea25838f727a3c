#include "aids/counters/base.h"
#include "aids/counters/tokens.h"

#define ARROW_SHARE 0.15 /* of the marker's size */
#define BAND_SHARE 0.28
#define EMBLEM_SHARE 0.9 /* of the room between them */

/* Her name takes what depth it needs, as long as her emblem keeps its number. */
static Length band_depth(const Theme *theme, const Ship *ship, Length size, Length deepest)
{
    Length band = fmax(size * BAND_SHARE, counter_band_for(theme, 1));
    for (int lines = 2; counter_band_for(theme, lines) <= deepest; lines++) {
        if (text_fits_whole(theme->text[TEXT_NAME], ship->name,
                            (Size){size - 2 * COUNTER_MARGIN, band - COUNTER_MARGIN}))
            break;
        band = fmax(band, counter_band_for(theme, lines));
    }
    return band;
}

static void paint_marker(Pen *pen, const Piece *piece, Box window)
{
    const Theme *theme = pen->theme;
    const Ship *ship = piece->data;
    Emblem emblem = emblem_of(theme, ship);
    Length size = piece->size.width;
    Box box = box_of_size(piece->size);
    Box arrow = box_take_top(&box, piece->stands ? COUNTER_MARGIN : size * ARROW_SHARE);
    Box band = box_take_bottom(
        &box, band_depth(theme, ship, size, box.height - emblem_least_size(theme, emblem) / EMBLEM_SHARE));
    cairo_save(pen->cr);
    path_box(pen, window);
    cairo_clip_preserve(pen->cr);
    pen_fill_with(pen, theme_wash(theme, emblem.colour));
    path_box(pen, (Box){-size, band.y, 3 * size, 2 * size});
    Colour ink = name_ground_paint(pen, emblem);
    cairo_restore(pen->cr);
    if (!piece->stands)
        counter_paint_bow_mark(pen, (Point){size / 2, 0}, arrow.height, emblem.colour);
    emblem_paint(pen, emblem, box_centre(box), box.height * EMBLEM_SHARE);
    Size room = {size - 2 * COUNTER_MARGIN, band.height - COUNTER_MARGIN};
    paragraph_draw_fitted(pen, text_inked(counter_name_style(theme, band.height), ink),
                          box_around(box_centre(band), room), AT_CENTRE_MIDDLE, ship->name);
}

Piece marker_piece(Pool *pool, const Ship *ship, Length size, bool stands)
{
    return (Piece){pool_printf(pool, "%s marker", ship->name),
                   PIECE_CUT_OUT,
                   {size, size},
                   paint_marker,
                   stands ? paint_marker : NULL,
                   .data = ship,
                   .stands = stands};
}
