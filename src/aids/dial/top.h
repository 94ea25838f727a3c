/* The dial's upper disc, which turns to the wind. */
#pragma once

#include "draw/pen.h"
#include "nav/sail.h"

#define TOP_USUAL_RADIUS (41 * MM) /* six to a page, before a theme enlarges it */

typedef struct {
    int points, closest;
    Length radius, pin; /* the pin by its diameter */
    const char *name;
    Colour colour;
    bool has_speeds;                /* rings for them, which are left empty where there is none to print */
    const char *speeds[SAIL_COUNT]; /* each may be NULL */
} Top;

bool top_is_legible(const Top *top, const Theme *theme);
bool top_holds_name(const Top *top, const Theme *theme);

void top_paint(Pen *pen, const Top *top); /* about the origin, with the wind from above */
