/* The small drawings that explain a rule, made for the table's own grid and patterns. */
#pragma once

#include "aids/aid.h"

typedef struct {
    void (*paint)(Pen *pen, Box box, const void *data);
    const void *data;
    Size size;
} Figure;

typedef enum {
    DIAGRAM_NONE,
    DIAGRAM_POINTS_OF_SAIL,
    DIAGRAM_DIRECTIONS,
    DIAGRAM_MARKER,
    DIAGRAM_TWO_HEX_UNIT
} DiagramKind;

/* As wide as the room, and no taller than it needs to be. It has no painter if its lettering cannot fit.
 * It is `on` that grid, or for GRID_NONE on the table's own. */
Figure diagram_figure(const Job *job, DiagramKind kind, GridKind on, Size room);

Figure sail_diagram_figure(const Job *job, Size room);
