/* The printed roster: a table of rows, measured once and painted a page at a time. */
#pragma once

#include "aids/roster/listed.h"
#include "draw/paragraph.h"
#include "draw/piece.h"

#define CELL_PADDING (1.1 * MM) /* on each side of a cell's text */
#define ROW_PADDING (1.1 * MM)  /* above and below it */

typedef enum { ROW_HEADINGS, ROW_GROUP, ROW_SHIP, ROW_TOTAL } RowKind;

/* A row taller than a page is cut between its lines, so it may be several of these. */
typedef struct {
    RowKind kind;
    const Group *group;
    Listed listed;
    int first_line, lines;
    bool continued; /* a group's heading, repeated on a later page */
    Length y, height;
} Row;

typedef struct {
    const Theme *theme;
    const char *title, *subtitle;
    ColumnList columns;
    const GArray *groups;
    Group all;
    bool totals;

    /* Filled in by ledger_fit. */
    Size page;
    double text_share; /* of the theme's sizes */
    Length *widths;
    Length longest_hull, broadest_hull, emblem_size;

    /* Filled in by ledger_paginate. */
    GArray *rows;
    GArray *page_starts; /* the index of each page's first row, and one past the last page's last */
} Ledger;

/* Chooses the page's direction, the size of text and the columns' widths. False if they cannot be made to
 * fit. */
bool ledger_fit(Pool *pool, Ledger *ledger, Size room);
void ledger_paginate(Pool *pool, Ledger *ledger);
void ledger_paint(Pen *pen, const Piece *piece, Box window);

/* For measuring and painting alike. */
typedef struct {
    Wording words;
    TextStyle style, aside_style;
} Styled;

Styled ledger_cell(Pool *pool, const Ledger *ledger, const Row *row, size_t column);
Length ledger_leading(const Ledger *ledger, RowKind kind);
Length ledger_indent(const Ledger *ledger, size_t column); /* from its left edge to its text */
Length ledger_title_height(const Ledger *ledger, bool first_page);
