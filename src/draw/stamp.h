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

/* Keys can run to kilobytes, so only 128 bits of each are kept. Start from zeros. */
typedef struct {
    guint64 halves[2];
} StampKey;

StampKey stamp_key_add(StampKey key, const void *bytes, size_t size); /* the bytes must hold no padding */
void pen_stamp_keyed(Pen *pen, StampKey key, Box box, PaintStamp *paint, const void *data);
