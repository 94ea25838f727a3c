/* The drawings on the key to the movement templates. */
#pragma once

#include "aids/moves/template.h"
#include "draw/pen.h"

typedef struct {
    int points, index;
    int template; /* its number, or 0 */
    Grid grid;
    const Course *course;
} KeyEntry;

Size key_entry_least(const Theme *theme, const KeyEntry *entries,
                     int count); /* that would hold any of them */

/* The largest cell at which every entry's pattern fits an entry of `size`. */
Length key_entry_cell(const Theme *theme, const KeyEntry *entries, int count, Size size);

void key_paint_entry(Pen *pen, Box box, const KeyEntry *entry, Length cell);

/* A cell among its neighbours, each with the name of its direction. */
void key_paint_directions(Pen *pen, Box box, Grid grid);
