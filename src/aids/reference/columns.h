/* How wide the columns of a table are, and which way each is aligned. */
#pragma once

#include "aids/reference/topic.h"

typedef struct {
    TextStyle heading, key, cell; /* `key` is for the first column */
} TableStyle;

typedef struct {
    guint index;           /* among the topic's columns */
    bool figures;          /* aligned right */
    Length least, natural; /* with its words whole, and with no cell wrapped */
    Length x, width;
} Column;

TableStyle table_style(const Theme *theme, Length size);

/* The width in which a table reads easily, at the size of its cells. */
Length columns_wanted_width(const Topic *topic, TableStyle style);

/* Fits the table to `width`, shrinking `style` if it must. One that is still too wide is cut into parts, each
 * of which repeats the first column. Returns the parts, as GArrays of Column. Unref it. */
GPtrArray *columns_fit(const Topic *topic, const Theme *theme, Length width, TableStyle *style);
