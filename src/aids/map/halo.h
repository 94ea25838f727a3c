#pragma once

#include "draw/text.h"

/* Clears a margin of paper round the letters of a line, to be drawn after it with AT_CENTRE_MIDDLE, so that
 * they can be read over whatever lies under them. */
void halo_paint(Pen *pen, TextStyle style, Point middle, const char *text);
