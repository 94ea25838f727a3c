/* A topic set in type at one width: a long run of lines, not yet broken into columns and pages. */
#pragma once

#include "aids/reference/topic.h"
#include "draw/text.h"

typedef struct {
    const char *text;
    TextStyle style;
    Point at; /* from the line's top left corner */
    Anchor anchor;
} Run;

typedef enum { RULE_NONE, RULE_TITLE, RULE_HEADER, RULE_ROW, RULE_END } Rule;

typedef struct Line Line;
struct Line {
    Length height;
    LIST_OF(Run) runs;
    Figure figure; /* at its top left corner; it may have no painter */
    Rule rule;     /* along its foot */
    bool shaded;
    bool kept;            /* with the next line, unless that would leave a column empty */
    const GArray *header; /* Lines to repeat above it when it opens a column; may be NULL */
};

typedef struct {
    const Topic *topic;
    Length width;
    GArray *lines;
    GArray *carried_title; /* Lines that open every column after the first */
} Strip;

/* `column` is the size of a whole column, and `size` that of the body text. */
Strip strip_set(const Job *job, const Topic *topic, Size column, Length size);

Length lines_height(const GArray *lines); /* 0 for NULL */
void line_paint(Pen *pen, const Line *line, Box box);
