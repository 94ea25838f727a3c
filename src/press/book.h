/* Pieces imposed on pages. A placement has a position and a turn but no scale, so nothing can be shrunk. */
#pragma once

#include "draw/piece.h"
#include "press/print.h"

/* The pieces of one aid, and how they are to be printed. */
typedef struct {
    const char *name, *title; /* "winds", "Wind cards" */
    const char *advice;       /* what to print it on */
    Print print;
    const Theme *theme;
    Length cell;
    const Piece *pieces;
    size_t count;
    Place place; /* what asked for it */
} Section;

typedef struct {
    const Piece *piece;
    bool back;
    Box window; /* the part of the piece that shows */
    Box box;    /* where that part lies on the page */
    int quarter_turns;
} Placement;

typedef struct {
    const Section *section;
    Size size;
    GArray *placements;
} Page;

typedef struct {
    const char *title;
    GArray *pages;
} Book;

/* NULL after an error. */
const Book *book_impose(Pool *pool, Diags *diags, const char *title, const Section *sections, size_t count);
