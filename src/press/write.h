/* The three back ends. */
#pragma once

#include "press/book.h"

#include <stdio.h>

/* Paints page `index` on a context whose units are points. */
void page_paint(cairo_t *cr, Stamps *stamps, const Book *book, size_t index);

/* A failed write is left for the stream's error flag to tell. */
cairo_status_t write_pdf(const Book *book, FILE *stream);
cairo_status_t write_svg(const Book *book, size_t index, FILE *stream);
