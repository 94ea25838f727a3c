/* A part that many pages share is recorded once and stored once in a PDF, which is much faster and smaller.
 */
#pragma once

#include "draw/pen.h"

Stamps *stamps_new(void);
void stamps_free(Stamps *stamps);
void stamps_next_page(Stamps *stamps);

/* Calls `paint`, or replays what it drew before under the same `key` and theme. The key must name everything
 * that the drawing depends on, and the drawing must stay inside `box`. */
void pen_stamp(Pen *pen, const char *key, Box box, void (*paint)(Pen *pen, const void *data),
               const void *data);
