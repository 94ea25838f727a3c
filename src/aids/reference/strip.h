/* A topic set in type at one width: a long run of lines, not yet broken into columns and pages. */
#pragma once

#include "aids/reference/lines.h"
#include "aids/reference/topic.h"

typedef struct {
    const Topic *topic;
    Length width;
    GArray *lines;
    GArray *carried_title; /* Lines that open every column after the first */
} Strip;

/* `column` is the size of a whole column, and `size` that of the body text. */
Strip strip_set(const Job *job, const Topic *topic, Size column, Length size);
