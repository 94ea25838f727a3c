/* For measuring a turning gauge, arc or ruler in a written file. */
#pragma once

#include "support/readback.h"

/* A single gauge on a page that fits it. Places are from the top left corner of the box round its edge. */
typedef struct {
    Size size;
    const Trace *edge;
    GArray *traces, *words;
    const char *text;
} PrintedGauge;

PrintedGauge gauge_print(const char *arguments);

/* Whether a stroked straight line of two points ends at `point`, to a twentieth of a millimetre. */
bool gauge_has_line_to(const PrintedGauge *gauge, Point point);
bool gauge_edge_passes(const PrintedGauge *gauge, Point point);
const Trace *gauge_closed_shape(const PrintedGauge *gauge, Point centre,
                                Size size); /* NULL if there is none */

/* The words whose middles are within `distance` of `point`, joined by spaces. */
const char *gauge_words_near(const PrintedGauge *gauge, Point point, Length distance);

Point in_mm(double x, double y);
