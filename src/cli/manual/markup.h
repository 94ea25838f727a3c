/* The two notations that the manual is written in. In the text given to them, `backquotes` mark what a user
 * types. */
#pragma once

#include <glib.h>

typedef struct {
    void (*title)(GString *out, const char *summary);
    void (*heading)(GString *out, int level, const char *text); /* 1 or 2 */
    void (*paragraph)(GString *out, const char *text);
    void (*command_line)(GString *out, const char *line);
    void (*table)(GString *out, const char *term_title); /* begins a run of rows */
    void (*row)(GString *out, const char *term, const char *meaning);
} Markup;

extern const Markup roff_markup, markdown_markup;
