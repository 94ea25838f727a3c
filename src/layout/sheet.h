/* A layout filled with one subject's facts and run over as many pages as it needs. */
#pragma once

#include "layout/layout.h"

typedef struct {
    int pages;
    Size size;            /* of each */
    const GArray *parts;  /* what stands where */
    const Block *puzzled; /* a track whose `boxes` came to no whole number; NULL if all is well */
} Sheet;

Size sheet_size(const Layout *layout, Size room); /* given the room on a page */

/* Measures only. The result lives in the facts' pool. */
const Sheet *sheet_set(const Layout *layout, const Theme *theme, const Facts *facts, Size size);

void sheet_paint(Pen *pen, const Sheet *sheet, int page); /* pages count from 0 */
