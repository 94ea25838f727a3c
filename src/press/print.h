/* The options under `print:`: the paper, and how pieces are put on it. */
#pragma once

#include "input/field.h"

typedef struct {
    const char *name; /* NULL for a size of the user's own */
    Size size;        /* upright */
    bool fit;         /* each page grows to its piece; `size` is then only the room offered to aids */
} Paper;

typedef enum { FORMAT_PDF, FORMAT_SVG, FORMAT_PNG, FORMAT_CSV, FORMAT_JSON, FORMAT_TEXT } Format;
typedef enum { DUPLEX_MANUAL, DUPLEX_LONG_EDGE, DUPLEX_SHORT_EDGE, DUPLEX_FOLD, DUPLEX_NONE } Duplex;

typedef struct {
    const Node *given;
    Paper paper;
    Length margin;
    const char *theme;
    Format format;
    Duplex duplex;
    Length bleed, gutter, overlap;
    int copies;
    double dpi;
    int cell_pixels;
    bool cut_layer, split, contents;
    const char *printer;
    Length measured_across, measured_down, back_right, back_down;
} Print;

/* The true lengths of the two rulers on the calibration page. */
#define CALIBRATION_ACROSS (150 * MM)
#define CALIBRATION_DOWN (200 * MM)

extern const Shape print_shape;
extern const Paper papers[]; /* ended by one with no name */

/* Binds the merged `print:` options, over the printer file that they name. False after an error. */
bool print_read(Reader *reader, const Node *options, Print *print);

/* A page with no margin, footer or marks: an image for a screen or for another program. */
bool print_is_bare(const Print *print);

/* The part of a page that pieces may use: inside the margins and above the footer. */
Box print_room(const Print *print, Size page);
Size print_page_around(const Print *print, Size room); /* the inverse */
