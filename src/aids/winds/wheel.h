/* The wheel on a wind card. From the rim inward: points of sail, headings, their steps, the wind's arrow. */
#pragma once

#include "draw/pen.h"
#include "nav/compass.h"

typedef struct {
    Length radius;
    const char *steps[COMPASS_WINDS]; /* what is written inside each heading */
} Wheel;

bool wheel_is_legible(const Theme *theme, const Wheel *wheel);
bool wheel_holds_step(const Theme *theme, const Wheel *wheel, int heading);

void wheel_paint(Pen *pen, const Wheel *wheel, Point centre, int wind);
