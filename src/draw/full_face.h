/* A face through pango, which takes any font file and any script, and falls back on the system's fonts. */
#pragma once

#include "base/pool.h"
#include "draw/shaped.h"

#include <stdbool.h>

/* What all the faces of a run share. */
typedef struct {
    Pool *pool;
    GPtrArray *paths;          /* of the faces that are open */
    PangoContext *with_system; /* made on first need: loading the system's fonts is slow */
    GArray *missing;           /* the gunichars that no font has */
} Fallback;

typedef struct {
    Fallback *fallback;
    PangoFontDescription *description;
    PangoContext *alone; /* knows this face only */
    PangoFont *font;     /* NULL if the file could not be loaded, and then all its text falls back */
} FullFace;

FullFace *full_face_open(Fallback *fallback, const char *path);

cairo_font_face_t *full_face_cairo(const FullFace *face);
double full_face_cap_height(const FullFace *face); /* as a share of the size */

/* `shaped` has its text, and room for a glyph to each character. */
void full_face_shape(const FullFace *face, Shaped *shaped);
