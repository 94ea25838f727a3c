/* The sea and the land: washes, shores, and the cover strewn over them. */
#include "aids/map/cover.h"
#include "aids/map/numbers.h"
#include "aids/map/ways.h"

/* As shares of the grain. */
#define WATERLINE_STEP 0.05
#define SLOPE_HACHURE 0.13
#define SLOPE_SPACING 0.07

#define UNCUT_RADIUS 0.4 /* of a cell: beyond it, an outline may have rounded the corner off */

enum { WATERLINES = 3 };

static void wash(Pen *pen, const Chart *chart, Terrain terrain, Box window)
{
    path_contours(pen, chart->outlines[terrain], window);
    pen_fill(pen, covers[terrain].wash);
}

/* Lines that echo the shore, each further from the last. Each is the rim of a broad stroke along the coast.
 */
static void paint_waterlines(Pen *pen, const Chart *chart, Box window)
{
    const Theme *theme = pen->theme;
    Length hair = theme->strokes[STROKE_HAIR] * fmax(1, sqrt(chart->grain / (20 * MM)));
    path_contours(pen, chart->outlines[TERRAIN_LAND], window);
    for (int line = theme->coloured ? WATERLINES : WATERLINES - 1; line > 0; line--) {
        Length across = 2 * WATERLINE_STEP * chart->grain * pow(line, 1.35);
        pen_colour(pen, deepened(theme, INK_SEA, 0.72 - 0.14 * line));
        cairo_set_line_width(pen->cr, across + hair);
        cairo_stroke_preserve(pen->cr);
        pen_colour(pen, theme->inks[INK_SEA]);
        cairo_set_line_width(pen->cr, across - hair);
        cairo_stroke_preserve(pen->cr);
    }
    cairo_new_path(pen->cr);
}

/* Calls `mark` at even steps along each contour. The steps are counted from its start, so tiles agree. */
static void along_contours(Pen *pen, const Chart *chart, Terrain terrain, Length step, Box window,
                           void (*mark)(Pen *pen, Point at, Bearing outward, Length grain))
{
    const GArray *contours = chart->outlines[terrain];
    for (guint i = 0; i < contours->len; i++) {
        const Contour *contour = &g_array_index(contours, Contour, i);
        const Point *points = (const Point *)contour->points->data;
        guint count = box_overlaps(contour->bounds, window) ? contour->points->len : 0;
        Length ahead = 0;
        for (guint j = 0; j < count; j++) {
            Length length = point_distance(points[j], points[(j + 1) % count]);
            Bearing outward = bearing_between(points[(j + count - 2) % count], points[(j + 3) % count]) - 90;
            while (ahead < length) {
                Point at = point_between(points[j], points[(j + 1) % count], ahead / length);
                Box box = box_around(at, (Size){step, step});
                if (box_overlaps(window, box) && !numbers_meet(chart, box))
                    mark(pen, at, outward, chart->grain);
                ahead += step;
            }
            ahead -= length;
        }
    }
}

static void mark_slope(Pen *pen, Point at, Bearing outward, Length grain)
{
    path_hachure(pen, point_toward(at, outward, -SLOPE_HACHURE * grain), outward, SLOPE_HACHURE * grain);
}

static void mark_danger_line(Pen *pen, Point at, Bearing outward G_GNUC_UNUSED, Length grain)
{
    path_circle(pen, at, fmax(grain / 90, pen->theme->strokes[STROKE_HAIR]));
}

static void paint_water(Pen *pen, const Chart *chart, Box window)
{
    path_box(pen, window);
    pen_fill(pen, INK_SEA);
    paint_waterlines(pen, chart, window);
    if (!scenario_has_terrain(chart->scenario, TERRAIN_SHOAL))
        return;
    wash(pen, chart, TERRAIN_SHOAL, window);
    along_contours(pen, chart, TERRAIN_SHOAL, SLOPE_SPACING * chart->grain, window, mark_danger_line);
    pen_fill_with(pen, deepened(pen->theme, INK_SHOAL, 0.6));
}

/* Until cairo_restore. */
static void clip_to_land(Pen *pen, const Chart *chart, Box window)
{
    cairo_save(pen->cr);
    path_contours(pen, chart->outlines[TERRAIN_LAND], window);
    cairo_clip(pen->cr);
}

static void paint_rivers(Pen *pen, const Chart *chart, Box window)
{
    path_contours(pen, chart->rivers, window);
    if (pen->theme->coloured)
        river_mouth_stroke(pen, chart->grain);
    cairo_new_path(pen->cr);
    clip_to_land(pen, chart, window);
    path_contours(pen, chart->rivers, window);
    river_stroke(pen, chart->grain);
    cairo_restore(pen->cr);
}

static void paint_land(Pen *pen, const Chart *chart, Box window)
{
    const Theme *theme = pen->theme;
    wash(pen, chart, TERRAIN_LAND, window);
    clip_to_land(pen, chart, window);
    for (Terrain terrain = TERRAIN_WOODS; terrain < TERRAIN_COUNT; terrain++) {
        path_contours(pen, chart->outlines[terrain], window);
        pen_colour(pen, theme->inks[covers[terrain].wash]);
        cairo_fill_preserve(pen->cr);
        if (terrain == TERRAIN_HILL)
            cairo_new_path(pen->cr);
        pen_stroke_with(pen, theme->strokes[STROKE_HAIR], deepened(theme, covers[terrain].wash, 0.3),
                        DASH_SOLID);
    }
    along_contours(pen, chart, TERRAIN_HILL, SLOPE_SPACING * chart->grain, window, mark_slope);
    pen_fill_with(pen, deepened(theme, INK_HILL, 0.45));
    cairo_restore(pen->cr);
    path_contours(pen, chart->outlines[TERRAIN_LAND], window);
    sketch_stroke((Sketch){pen, {0}, chart->grain / 8}, theme->coloured ? STROKE_MEDIUM : STROKE_BOLD,
                  theme->inks[INK_MAIN]);
}

static bool lies_within(const Chart *chart, Terrain terrain, Point at, Length margin)
{
    enum { PROBES = 6 };
    Point centre = board_centre(&chart->board, board_spot_at(&chart->board, at));
    margin += fmax(0, point_distance(at, centre) - UNCUT_RADIUS * chart->board.grid.cell);
    for (int probe = 0; probe <= PROBES; probe++) {
        Point point = probe ? point_toward(at, 360.0 * probe / PROBES, margin) : at;
        if (scenario_terrain(chart->scenario, board_spot_at(&chart->board, point)) != terrain)
            return false;
    }
    return true;
}

/* On a jittered lattice that covers the whole map, so a forest has no seams between its cells or its tiles.
 */
static void strew(Pen *pen, const Chart *chart, Terrain terrain, Box window)
{
    const Cover *cover = &covers[terrain];
    Size step = {cover->spacing * chart->grain, cover->spacing * chart->grain * 0.8};
    Length radius = cover->radius * chart->grain;
    Length margin = cover->margin * fmin(chart->grain, chart->board.grid.cell);
    Point low = point_subtract((Point){window.x, window.y}, chart->board.origin);
    for (int row = (int)(low.y / step.height) - 1; row * step.height <= low.y + window.height; row++) {
        for (int column = (int)(low.x / step.width) - 1; column * step.width <= low.x + window.width;
             column++) {
            Point at = {(column + (row & 1) / 2.0 + cover->jitter * (chance(column, row, 1) - 0.5)) *
                            step.width,
                        (row + cover->jitter * (chance(column, row, 2) - 0.5)) * step.height};
            at = point_add(at, chart->board.origin);
            Box box = box_around(at, (Size){1.4 * radius, 1.4 * radius});
            if (chance(column, row, 3) < cover->density && lies_within(chart, terrain, at, margin) &&
                !chart_is_crowded(chart, box) && !numbers_meet(chart, box_inset(box, -0.25 * radius)))
                cover->paint((Sketch){pen, at, radius}, chance(column, row, 4));
        }
    }
}

void landscape_paint(Pen *pen, const Chart *chart, Box window)
{
    paint_water(pen, chart, window);
    if (scenario_has_terrain(chart->scenario, TERRAIN_SHOAL))
        strew(pen, chart, TERRAIN_SHOAL, window);
    paint_land(pen, chart, window);
    if (chart->rivers->len)
        paint_rivers(pen, chart, window);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (terrain != TERRAIN_SHOAL && scenario_has_terrain(chart->scenario, terrain))
            strew(pen, chart, terrain, window);
    }
}
