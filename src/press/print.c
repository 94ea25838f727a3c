#include "press/print.h"

#include "base/limits.h"
#include "base/names.h"
#include "input/bind.h"

#define FOOTER_HEIGHT (9 * MM)

const Paper papers[] = {
    {"a4", {210 * MM, 297 * MM}},       {"letter", {8.5 * INCH, 11 * INCH}},
    {"legal", {8.5 * INCH, 14 * INCH}}, {"tabloid", {11 * INCH, 17 * INCH}},
    {"a5", {148 * MM, 210 * MM}},       {"a3", {297 * MM, 420 * MM}},
    {"a2", {420 * MM, 594 * MM}},       {"a1", {594 * MM, 841 * MM}},
    {"a0", {841 * MM, 1189 * MM}},      {NULL},
};

static bool parse_paper(Scalar *scalar, void *value)
{
    Paper *paper = value;
    if (name_equal(scalar->text, "fit")) {
        *paper = (Paper){"fit", papers[0].size, true};
        return true;
    }
    for (const Paper *known = papers; known->name; known++) {
        if (name_equal(scalar->text, known->name)) {
            *paper = *known;
            return true;
        }
    }
    return size_parse(scalar->text, &paper->size, &scalar->why);
}
static const FieldType paper_type = {"PAPER", sizeof(Paper), parse_paper};

static const Field print_fields[] = {
    {FIELD(Print, paper), &paper_type,
     "a name from `sailloft list papers`, a size such as 210x297mm, or fit; Letter or A4 by your locale",
     "a4"},
    {FIELD(Print, margin), &length_type, "the blank edge of the paper", "8mm", 0, 100 * MM},
    {FIELD(Print, theme), &text_type, "chart, mono, clear, or a theme file of your own", "chart"},
    {FIELD(Print, format), &choice_type,
     "the kind of file, if the ending of -o does not say; csv and json are for the roster", "pdf",
     CHOICES("pdf", "svg", "png", "csv", "json")},
    {FIELD(Print, duplex), &choice_type,
     "how backs are printed: on the next page to feed by hand, by a two-sided printer, joined on to fold "
     "over, or not at all",
     "manual",
     CHOICES("manual", "long_edge|long", "short_edge|short", "fold|fold_over", "none|fronts|fronts_only")},
    {FIELD(Print, bleed), &length_type, "how far a piece's ground runs past its cut line", "0mm", 0, 10 * MM},
    {FIELD(Print, gutter), &length_type, "the gap between pieces; with none they share cuts", "0mm", 0,
     50 * MM},
    {FIELD(Print, overlap), &length_type, "the strip that neighbouring tiles both print", "10mm", 0, 50 * MM},
    {FIELD(Print, copies), &integer_type, "how many of each piece", "1", 1, 1000},
    {FIELD(Print, dpi), &number_type, "pixels to the inch in a PNG", "300", 10, 2400},
    {FIELD(Print, cell_pixels), &integer_type,
     "for virtual tabletops: a PNG of each piece, with a clear ground, no margin and so many pixels across a "
     "cell",
     NULL, 8, 2000},
    {FIELD(Print, cut_layer), &flag_type,
     "for cutting machines: cut lines as red hairlines, in an SVG on a layer of their own"},
    {FIELD(Print, split), &flag_type, "write a file for each aid of a kit"},
    {FIELD(Print, contents), &flag_type, "open a kit with a page of contents and printing advice", "yes"},
    {FIELD(Print, printer), &text_type,
     "a printer file with the readings from `sailloft calibrate`, by name or path, or none"},
    {FIELD(Print, measured_across), &length_type, "what the calibration page's 150 mm ruler measures", NULL,
     0.9 * CALIBRATION_ACROSS, 1.1 * CALIBRATION_ACROSS},
    {FIELD(Print, measured_down), &length_type, "what the calibration page's 200 mm ruler measures", NULL,
     0.9 * CALIBRATION_DOWN, 1.1 * CALIBRATION_DOWN},
    {FIELD(Print, back_right), &length_type,
     "moves backs to the right, as seen on the back; negative for left", NULL, -10 * MM, 10 * MM},
    {FIELD(Print, back_down), &length_type, "moves backs down, as seen on the back; negative for up", NULL,
     -10 * MM, 10 * MM},
    {0},
};
const Shape print_shape = {"print", sizeof(Print), print_fields};

bool print_read(Reader *reader, const Node *options, Print *print)
{
    return bind_record(reader, &print_shape, options, print);
}
bool print_is_bare(const Print *print)
{
    return print->cell_pixels || (print->paper.fit && print->margin == 0);
}

Box print_room(const Print *print, Size page)
{
    if (print_is_bare(print))
        return box_of_size(page);
    Box room = box_inset(box_of_size(page), print->margin);
    box_take_bottom(&room, FOOTER_HEIGHT);
    return room;
}

Size print_page_around(const Print *print, Size room)
{
    return print_is_bare(print)
               ? room
               : (Size){room.width + 2 * print->margin, room.height + 2 * print->margin + FOOTER_HEIGHT};
}
