/* Reads written files back with other programs, poppler and librsvg, so that tests measure what a printer
 * would get. Files are named within the scratch folder, pages count from 1, and results are Lengths from the
 * page's top left corner. */
#pragma once

#include "support/support.h"

typedef struct {
    const char *text;
    Box box;
} Word;

/* One connected run of a stroked or filled path. A curve gives only its end points, but all of it is in
 * `bounds`. */
typedef struct {
    const Point *points;
    int count;
    bool stroked, closed, curved;
    Box bounds;
} Trace;

int pdf_pages(const char *pdf);
Size pdf_page_size(const char *pdf, int page);
const char *pdf_text(const char *pdf, int page); /* in the order drawn; page 0 is all of them */
const GArray *pdf_words(const char *pdf, int page);
const Word *word_find(const GArray *words, const char *text); /* the first, or NULL */
const GArray *pdf_traces(const char *pdf, int page);          /* all but the glyphs */

const char *svg_as_pdf(const char *svg); /* converted by librsvg; returns the new file's name */
