/* The numbers of a chart's cells. */
#pragma once

#include "aids/map/chart.h"

/* Where the numbers are too large for the cells, only some cells have one. */
void numbers_choose(const Theme *theme, Chart *chart);

bool numbers_meet(const Chart *chart, Box box); /* whether something drawn there would spoil one */
void numbers_paint(Pen *pen, const Chart *chart, Box window);
