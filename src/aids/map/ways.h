/* How roads, rivers, crests and booms are drawn, on the map and in its key. `grain` sets their widths. */
#pragma once

#include "aids/map/chart.h"

#define BRIDGE_REACH 0.2 /* from its middle, as a share of the grain */

void ways_lay(Pool *pool, Chart *chart);

/* Each strokes the current path. */
void road_stroke(Pen *pen, Length grain);
void section_line_stroke(Pen *pen, Length grain);
void river_stroke(Pen *pen, Length grain);
void river_mouth_stroke(Pen *pen, Length grain); /* breaks the line of the coast */

/* Each draws one side's length. */
void crest_paint(Pen *pen, Point from, Point to, Length grain);
void boom_paint(Pen *pen, Point from, Point to, Length grain);

/* A stroke of the pen that starts broad at `top` and thins to nothing downhill. Adds it to the path. */
void path_hachure(Pen *pen, Point top, Bearing downhill, Length length);

/* Everything but the rivers, which lie under the coast. */
void ways_paint(Pen *pen, const Chart *chart, Box window);
