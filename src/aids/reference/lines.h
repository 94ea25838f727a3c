/* Lines of type, set and ready to paint, which are the least that is ever moved to another column. */
#pragma once

#include "aids/reference/diagram.h"
#include "draw/text.h"

/* Some text, or a figure with its top left corner there. */
typedef struct {
    const char *text; /* NULL for a figure */
    TextStyle style;
    Point at; /* from the line's top left corner */
    Anchor anchor;
    Figure figure;
} Run;

typedef enum { RULE_NONE, RULE_TITLE, RULE_HEADER, RULE_ROW, RULE_END } Rule;

typedef struct {
    Length height;
    GArray *runs; /* NULL for none */
    Rule rule;    /* along its foot */
    bool shaded;
    bool kept;            /* with the next line, unless that would leave a column empty */
    const GArray *header; /* Lines to repeat above it when it opens a column; may be NULL */
} Line;

/* Both return a line that is good until the next is added. */
Line *lines_add(GArray *lines, Line line);
Line *lines_last(GArray *lines);

Length lines_height(const GArray *lines); /* 0 for NULL */

void line_add_run(Pool *pool, Line *line, Run run); /* copies the text */
void line_paint(Pen *pen, const Line *line, Box box);
