/* A chequered bar under the grid, in round distances on the ground, or in cells if there is no ground scale.
 */
#include "aids/overlay/overlay.h"

#define STRIP_HEIGHT (12 * MM)
#define STRIP_LEAST_WIDTH (70 * MM)
#define LONGEST_BAR (130 * MM)
#define BAR_HEIGHT (1.8 * MM)
#define GAP (1.2 * MM)

typedef struct {
    Length on_paper;
    const char *one, *many;
} BarUnit;

Size overlay_scale_bar_least(const Theme *theme)
{
    return (Size){STRIP_LEAST_WIDTH * theme->enlargement, STRIP_HEIGHT * theme->enlargement};
}

static bool is_round(double value)
{
    return value >= 0.5 && fabs(2 * value - round(2 * value)) < 1e-6;
}

/* The unit in which the user most likely thinks of a cell. */
static BarUnit bar_unit(const Table *table)
{
    static const struct {
        Length size, least;
        const char *name;
    } units[] = {{NAUTICAL_MILE, 0, "nmi"}, {1760 * YARD, 0, "mi"}, {1000 * METRE, 0, "km"},
                 {YARD, 100 * YARD, "yd"},  {FOOT, 0, "ft"},        {METRE, 0, "m"}};
    if (table->ground_scale <= 0)
        return table->grid.kind == GRID_HEX ? (BarUnit){table->grid.cell, "hex", "hexes"}
                                            : (BarUnit){table->grid.cell, "square", "squares"};
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(units) && (table->cell_ground < units[i].least - LENGTH_EPSILON ||
                                           !is_round(table->cell_ground / units[i].size)))
        i++;
    return (BarUnit){units[i].size / table->ground_scale, units[i].name, units[i].name};
}

/* The least of 1, 2, 5, 10, 20… that goes into `most` no more than five times. */
static double round_step(double most)
{
    double power = pow(10, floor(log10(most / 6)));
    if (most < 12 * power)
        return 2 * power;
    return most < 30 * power ? 5 * power : 10 * power;
}

static void paint_chequers(Pen *pen, Box bar, int steps)
{
    Length step = bar.width / steps;
    for (int i = 0; i < steps; i++)
        path_box(pen, (Box){bar.x + i * step, bar.y + (i % 2 ? bar.height / 2 : 0), step, bar.height / 2});
    pen_fill(pen, INK_MAIN);
    path_box(pen, bar);
    for (int i = 0; i <= steps; i++)
        path_line(pen, (Point){bar.x + i * step, bar.y - GAP / 2},
                  (Point){bar.x + i * step, bar.y + bar.height});
    pen_stroke(pen, STROKE_HAIR, INK_MAIN);
}

void overlay_paint_scale_bar(Pen *pen, const Overlay *overlay)
{
    TextStyle figures = text_inked(pen->theme->text[TEXT_SMALL], pen->theme->inks[INK_MAIN]);
    TextStyle words = text_inked(pen->theme->text[TEXT_ITALIC], pen->theme->inks[INK_MAIN]);
    BarUnit unit = bar_unit(overlay->table);
    Box strip = overlay->scale_bar;
    Length beside = 2 * GAP + text_width(words, unit.many);
    double most = fmin(LONGEST_BAR, strip.width - 2 * beside - 4 * GAP) / unit.on_paper + 1e-9;
    double step = round_step(most);
    int steps = (int)floor(most / step);
    Box bar = box_around((Point){box_centre(strip).x, strip.y + strip.height - GAP - BAR_HEIGHT / 2},
                         (Size){steps * step * unit.on_paper, BAR_HEIGHT});
    paint_chequers(pen, bar, steps);
    for (int i = 0; i <= steps; i++)
        text_draw(pen, figures, (Point){bar.x + i * bar.width / steps, bar.y - GAP}, AT_CENTRE,
                  say_number(i * step, 4).text);
    text_draw(pen, words, (Point){bar.x + bar.width + 2 * GAP, bar.y + bar.height + GAP / 4}, AT_LEFT,
              fabs(steps * step - 1) < 1e-9 ? unit.one : unit.many);
}
