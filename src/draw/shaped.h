/* One line of text as glyphs. */
#pragma once

#include "base/units.h"

#include <pango/pangocairo.h>

/* Text is shaped once at this size, with no hinting, and scaled to any other. */
#define SHAPING_SIZE (100 * PT)

/* Without ligatures each letter can be searched for and spaced; tabular figures line up in columns. */
#define FONT_FEATURES "liga=0,clig=0,tnum=1,lnum=1"

/* Most text is a plain run with a glyph for each character; right-to-left text, joined scripts and text that
 * needs a fallback font keep their pango layout instead. */
typedef struct {
    Length width;
    int count;
    cairo_glyph_t *glyphs;
    cairo_text_cluster_t *clusters;
    PangoLayout *layout; /* NULL for a plain run */
    char *text;          /* as shaped: characters that would break a PDF are replaced */
} Shaped;
