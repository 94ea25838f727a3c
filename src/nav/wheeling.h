/* A line that wheels pivots on one front corner, and has moved as far as the other corner's arc. A ship on a
 * turning circle is the same sum, with the circle's radius for the frontage. */
#pragma once

#include "base/geometry.h"

Length wheeling_distance(Length frontage, Angle wheel);
Angle wheeling_angle(Length frontage, Length distance);
int wheeling_steps(Length frontage, Angle wheel, Length step); /* the whole steps in it */
