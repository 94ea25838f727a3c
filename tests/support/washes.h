/* Reads the points of sail off a printed wheel by their colours, as poppler renders them. */
#pragma once

#include "support/readback.h"

#include <cairo.h>

/* Writes a theme in which each wash is a pure colour, and returns its path. */
const char *washes_theme(void);

cairo_surface_t *pdf_picture(const char *pdf, int page);
guint32 picture_colour(cairo_surface_t *picture, Point at); /* 0xRRGGBB */

Box pdf_largest_circle(const char *pdf, int page);

/* A letter for each of `count` headings, clockwise from the top of the page: i in irons, c close-hauled,
 * B beam reach, b broad reach, R running. It is the wash most seen along that heading's radius. */
const char *wheel_washes(const char *pdf, int page, int count);
