#include "aids/dial/top.h"

#include "aids/shapes/sail_sectors.h"
#include "aids/shapes/wind_arrow.h"
#include "draw/paragraph.h"
#include "nav/compass.h"

/* As shares of the radius. */
#define HUB 0.35
#define SPEED_RADIUS 0.07
#define GAP 0.02

#define WIDE_SECTOR 40 /* degrees: enough for a second line of words */

typedef struct {
    TextStyle count, label;
    Length rim, speeds, hub; /* the rim's inner edge, the speeds' centres and the hub's edge */
    Length labels;           /* where the names of the points of sail end */
    Box name, closest;
} Plan;

static TextStyle scaled(const Top *top, const Theme *theme, TextUse use, double share)
{
    double scale = top->radius / (TOP_USUAL_RADIUS * theme->enlargement);
    return text_sized(theme->text[use], floor(4 * theme->text[use].size * share * scale) / 4);
}

static Plan plan_of(const Top *top, const Theme *theme)
{
    Length gap = GAP * top->radius;
    Plan plan = {scaled(top, theme, TEXT_STRONG, 0.75), .hub = HUB * top->radius};
    plan.rim = top->radius - 1.6 * plan.count.size;
    plan.speeds = plan.rim - gap / 2 - SPEED_RADIUS * top->radius;
    plan.labels = top->has_speeds ? plan.speeds - SPEED_RADIUS * top->radius : plan.rim - gap;
    plan.label = text_shrunk(scaled(top, theme, TEXT_STRONG, 1), sail_name(SAIL_CLOSE_HAULED),
                             plan.labels - plan.hub - 1.5 * gap);
    Length clear = top->pin / 2 + gap / 2;
    plan.name = (Box){-0.7 * plan.hub, -0.7 * plan.hub, 1.4 * plan.hub, 0.7 * plan.hub - clear};
    plan.closest = (Box){plan.name.x, clear, plan.name.width, plan.name.height};
    return plan;
}

static Phrase closest_words(const Top *top)
{
    Phrase limit = top->points == COMPASS_WINDS ? say_angle(top->closest * POINT_ANGLE)
                                                : say_count(top->closest, "point", "points");
    return say("Closest %s%s", limit.text, top->has_speeds ? "\nSpeeds in rings" : "");
}

static bool holds(TextStyle style, Box box, const char *text)
{
    style = paragraph_shrunk(style, text, box_size(box));
    return paragraph_height(style, text, box.width) - text_leading(style) + style.size <= box.height;
}

bool top_is_legible(const Top *top, const Theme *theme)
{
    Plan plan = plan_of(top, theme);
    return text_width(plan.label, sail_name(SAIL_CLOSE_HAULED)) <=
               plan.labels - plan.hub - GAP * top->radius &&
           holds(theme->text[TEXT_SMALL], plan.closest, closest_words(top).text);
}

bool top_holds_name(const Top *top, const Theme *theme)
{
    return holds(scaled(top, theme, TEXT_NAME, 0.9), plan_of(top, theme).name, top->name);
}

static Colour tack_colour(const Theme *theme, Tack tack)
{
    return theme->inks[tack == TACK_NONE ? INK_MAIN : tack == TACK_PORT ? INK_PORT : INK_STARBOARD];
}

/* How far each heading is off the wind: in points, or among the twelve winds in degrees. */
static void paint_rim(Pen *pen, const Top *top, const Plan *plan, const SailSector *irons)
{
    path_sector(pen, (Point){0}, plan->rim, top->radius, irons->from, irons->to);
    pen_fill(pen, INK_MAIN);
    for (int i = 0; i < top->points; i++) {
        Bearing bearing = compass_bearing(top->points, i);
        Angle off = sail_angle_off(0, bearing);
        Colour colour =
            off < irons->to ? pen->theme->inks[INK_PAPER] : tack_colour(pen->theme, sail_tack(0, bearing));
        Phrase count = top->points == COMPASS_WINDS ? say_angle(off) : say_number(off / POINT_ANGLE, 0);
        text_draw_on_arc(pen, text_inked(plan->count, colour), (Point){0}, (plan->rim + top->radius) / 2,
                         bearing, true, count.text);
    }
    path_circle(pen, (Point){0}, plan->rim);
    pen_stroke(pen, STROKE_THIN, INK_MAIN);
}

static void paint_irons(Pen *pen, const Top *top, const Plan *plan, const SailSector *irons)
{
    Length gap = GAP * top->radius;
    Length length = plan->rim - plan->hub - 2 * gap;
    wind_arrow_paint(pen, (Point){0, gap - plan->rim}, (Point){0, -plan->hub - gap}, INK_ACCENT);
    Length middle = (plan->hub + plan->rim) / 2 + 2 * gap;
    Angle beside_arrow = 0.1 * length / radians(middle);
    for (int side = -1; side <= 1; side += 2)
        text_draw_on_ray(pen, plan->label, (Point){0}, middle, side * (irons->to + beside_arrow) / 2,
                         sail_name(SAIL_IN_IRONS));
}

static void paint_speed(Pen *pen, const Top *top, Point centre, const char *speed)
{
    Length radius = SPEED_RADIUS * top->radius;
    path_circle(pen, centre, radius);
    pen_fill_and_stroke(pen, pen->theme->inks[INK_PAPER], STROKE_THIN, INK_MAIN);
    if (speed)
        text_draw(pen, text_shrunk(scaled(top, pen->theme, TEXT_FIGURE, 0.95), speed, 1.65 * radius), centre,
                  AT_CENTRE_MIDDLE, speed);
}

static void paint_sector(Pen *pen, const Top *top, const Plan *plan, const SailSector *sector)
{
    Bearing middle = sail_sector_middle(sector);
    bool names_tack = sector->tack != TACK_NONE && sector->to - sector->from > WIDE_SECTOR;
    Length half_line = names_tack ? text_leading(plan->label) / 2 : 0;
    pen_enter(pen, point_toward((Point){0}, middle, (plan->hub + plan->labels) / 2),
              middle <= 180 ? middle - 90 : middle + 90);
    text_draw(pen, plan->label, (Point){0, -half_line}, AT_CENTRE_MIDDLE, sail_name(sector->point));
    if (names_tack) {
        TextStyle style = text_shrunk(plan->count, "Starboard tack", text_width(plan->label, "Close-hauled"));
        text_draw(pen, text_inked(style, tack_colour(pen->theme, sector->tack)), (Point){0, half_line},
                  AT_CENTRE_MIDDLE, sector->tack == TACK_PORT ? "Port tack" : "Starboard tack");
    }
    pen_leave(pen);
    if (top->has_speeds)
        paint_speed(pen, top, point_toward((Point){0}, middle, plan->speeds), top->speeds[sector->point]);
}

static void paint_hub(Pen *pen, const Top *top, const Plan *plan)
{
    const Theme *theme = pen->theme;
    path_circle(pen, (Point){0}, plan->hub);
    pen_fill(pen, INK_PAPER);
    path_circle(pen, (Point){0}, plan->hub);
    pen_stroke_with(pen, theme->strokes[STROKE_BOLD], top->colour, DASH_SOLID);
    paragraph_draw_fitted(pen, scaled(top, theme, TEXT_NAME, 0.9), plan->name, AT_CENTRE_MIDDLE, top->name);
    paragraph_draw_fitted(pen, scaled(top, theme, TEXT_SMALL, 1), plan->closest, AT_CENTRE_MIDDLE,
                          closest_words(top).text);
}

void top_paint(Pen *pen, const Top *top)
{
    Plan plan = plan_of(top, pen->theme);
    SailSectors sectors = sail_sectors(top->points, top->closest);
    sail_sectors_paint(pen, &sectors, 0, plan.hub, top->radius);
    paint_rim(pen, top, &plan, &sectors.items[0]);
    paint_irons(pen, top, &plan, &sectors.items[0]);
    for (int i = 1; i < sectors.count; i++)
        paint_sector(pen, top, &plan, &sectors.items[i]);
    paint_hub(pen, top, &plan);
}
