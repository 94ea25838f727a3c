#include "aids/counters/base.h"
#include "aids/counters/tokens.h"

#define ARROW_SHARE 0.15 /* of the marker's size */
#define TENT_ARROW_SHARE 0.7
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

/* `ahead` is the way that its arrow points: up the face if it lies flat, and along the tent if it stands. */
static void paint_arrow(Pen *pen, Box room, Bearing ahead, Colour colour)
{
    Length half = ahead == 0 ? room.height / 2 : room.width * TENT_ARROW_SHARE / 2;
    pen_enter(pen, box_centre(room), ahead);
    counter_paint_bow_mark(pen, (Point){0, -half}, room.height, colour);
    if (ahead != 0) {
        path_line(pen, (Point){0, room.height / 2 - half}, (Point){0, half});
        pen_stroke_with(pen, pen->theme->strokes[STROKE_MEDIUM], theme_legible(pen->theme, colour),
                        DASH_SOLID);
    }
    pen_leave(pen);
}

static void paint_face(Pen *pen, const Piece *piece, Box window, Bearing ahead)
{
    const Theme *theme = pen->theme;
    const Ship *ship = piece->data;
    Emblem emblem = emblem_of(theme, ship);
    Length size = piece->size.width;
    Box box = box_of_size(piece->size);
    Box arrow = box_take_top(&box, size * ARROW_SHARE);
    Box band = box_take_bottom(
        &box, band_depth(theme, ship, size, box.height - emblem_least_size(theme, emblem) / EMBLEM_SHARE));
    cairo_save(pen->cr);
    path_box(pen, window);
    cairo_clip_preserve(pen->cr);
    pen_fill_with(pen, theme_wash(theme, emblem.colour));
    path_box(pen, (Box){-size, band.y, 3 * size, 2 * size});
    Colour ink = name_ground_paint(pen, emblem);
    cairo_restore(pen->cr);
    paint_arrow(pen, arrow, ahead, emblem.colour);
    emblem_paint(pen, emblem, box_centre(box), box.height * EMBLEM_SHARE);
    Size room = {size - 2 * COUNTER_MARGIN, band.height - COUNTER_MARGIN};
    paragraph_draw_fitted(pen, text_inked(counter_name_style(theme, band.height), ink),
                          box_around(box_centre(band), room), AT_CENTRE_MIDDLE, ship->name);
}

static void paint_front(Pen *pen, const Piece *piece, Box window)
{
    paint_face(pen, piece, window, piece->stands ? 90 : 0);
}

static void paint_back(Pen *pen, const Piece *piece, Box window)
{
    paint_face(pen, piece, window, 270);
}

Piece marker_piece(Pool *pool, const Ship *ship, Length size, bool stands)
{
    return (Piece){pool_printf(pool, "%s marker", ship->name),
                   PIECE_CUT_OUT,
                   {size, size},
                   paint_front,
                   stands ? paint_back : NULL,
                   .data = ship,
                   .stands = stands};
}
