#pragma once

/* Pango reads fonts only from files. This gives a bundled face, such as "SourceSans3-Regular", a path that
 * lasts as long as the process. NULL if there is no such face, or nowhere to put it. */
const char *font_file_for_bundled(const char *name);
