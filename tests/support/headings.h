/* The rules' tables of headings, and a reading of their patterns that shares no code with the program. */
#pragma once

#include "support/support.h"

typedef enum { ON_VERTICAL, ON_HORIZONTAL, ON_SQUARES, SURFACES } Surface;

typedef struct {
    const char *letters;
    Bearing bearing;
    const char *patterns[SURFACES]; /* the winds have none on squares */
} Heading;

extern const Heading expected_points[32], expected_winds[12];

/* From the origin to the marker, in cells, with y running south. */
typedef struct {
    int steps;
    Point stops[32];
} Walk;

Walk expected_walk(const char *notation, Surface surface); /* counts are of one digit */

Angle angle_apart(Point direction, Bearing bearing);
