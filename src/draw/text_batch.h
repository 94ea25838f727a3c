/* Many short ASCII labels in one style, drawn by a single call to cairo. Each character is shaped once, so
 * there is no kerning. */
#pragma once

#include "draw/text.h"

typedef struct TextBatch TextBatch;

TextBatch *text_batch_new(Pen *pen, TextStyle style);
Length text_batch_width(TextBatch *batch, const char *text);
void text_batch_add(TextBatch *batch, Point baseline_start, const char *text);
void text_batch_finish(TextBatch *batch); /* draws and frees it */
