/* Typefaces, and text shaped in them. Shaping is the slow part of drawing, so its results are kept. */
#pragma once

#include "base/pool.h"
#include "draw/shaped.h"

#include <stdbool.h>

typedef struct Fonts Fonts;
typedef struct Face Face;

Fonts *fonts_new(Pool *pool);

/* A bundled face such as "SourceSans3-Regular", or the path of a font file. NULL if it cannot be loaded. */
Face *fonts_face(Fonts *fonts, const char *name);

/* What these give is valid until the next call. */
const Shaped *face_shape(Face *face, const char *text);
const Shaped *face_shape_capitals(Face *face, const char *text);

cairo_font_face_t *face_cairo(Face *face);
double face_cap_height(Face *face); /* as a share of the size */

/* The gunichars shaped so far that no font has, bundled or on the system. They print as boxes. */
const GArray *fonts_missing(const Fonts *fonts);

/* Valid UTF-8 on one line, without the characters that make cairo give up on a PDF. Free it. */
char *fonts_printable(const char *text);

const cairo_font_options_t *fonts_unhinted(void);
