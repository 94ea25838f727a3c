#include "aids/shapes/star.h"

Ink star_ink(Rank rank)
{
    static const Ink inks[] = {INK_PRINCIPAL_WIND, INK_PRINCIPAL_WIND, INK_HALF_WIND, INK_QUARTER_WIND};
    return inks[rank];
}

void star_paint(Pen *pen, Point centre, Length radius, int points)
{
    for (int i = 0; i < points; i++)
        pen_line(pen, centre, point_toward(centre, compass_bearing(points, i), radius), STROKE_THIN,
                 star_ink(compass_rank(points, i)));
}

void star_paint_lily(Pen *pen, Point foot, Length height, Ink ink)
{
    path_arrowhead(pen, point_toward(foot, 0, height), 0, height);
    pen_fill(pen, ink);
}
