/* A part that many pages share is recorded once and stored once in a PDF, which is much faster and smaller.
 */
#pragma once

#include "draw/pen.h"

Stamps *stamps_new(void); /* for one PDF surface */
void stamps_free(Stamps *stamps);
void stamps_next_page(Stamps *stamps);

typedef void PaintStamp(Pen *pen, const void *data);

/* Calls `paint`, or replays what it drew before under the same `key`, box and theme. The key must name
 * everything else that the drawing depends on, and the drawing must stay inside `box`. It may hold stamps. */
void pen_stamp(Pen *pen, const char *key, Box box, PaintStamp *paint, const void *data);
void pen_stamp_bytes(Pen *pen, const void *key, size_t key_size, Box box, PaintStamp *paint,
                     const void *data);
