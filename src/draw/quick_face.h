/* A bundled face read straight from memory, which shapes the Latin, Greek and Cyrillic words of most pages.
 * Starting pango and fontconfig takes longer than drawing such a page, so they wait for text that needs them.
 */
#pragma once

#include "draw/shaped.h"

#include <stdbool.h>

typedef struct QuickFace QuickFace;

/* Such as "SourceSans3-Regular"; NULL if there is none. It lasts as long as the process. */
QuickFace *quick_face(const char *name);

cairo_font_face_t *quick_face_cairo(const QuickFace *face);
double quick_face_cap_height(const QuickFace *face); /* as a share of the size */

/* `shaped` has its text, and room for a glyph to each character. False if the text needs pango. */
bool quick_face_shape(QuickFace *face, Shaped *shaped);
