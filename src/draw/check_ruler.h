/* The rulers by which a user checks that a print is true to size. */
#pragma once

#include "draw/pen.h"

/* The true lengths of the two rulers on the calibration page. */
#define CALIBRATION_ACROSS (150 * MM)
#define CALIBRATION_DOWN (200 * MM)

/* A numbered ruler running right from `zero`, with millimetres above its line and inches below. */
void check_ruler_paint(Pen *pen, Point zero, Length length);
#define CHECK_RULER_HALF_HEIGHT (9 * MM)

/* A small one for a footer, whose two scales are named at their right ends. */
void check_ruler_paint_small(Pen *pen, TextStyle style, Point zero, int inches);
#define CHECK_RULER_NAME_WIDTH (10 * MM)
