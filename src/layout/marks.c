#include "layout/marks.h"

#include "draw/stamp.h"

#include <string.h>

#define OVERHANG (3 * MM) /* of strokes and tall letters, past a block's edge */
#define CROSS_INSET 0.16  /* as a share of its box */

static bool is_stroked(const Mark *mark)
{
    return mark->kind >= MARK_LINE && mark->kind <= MARK_CROSSES;
}

static bool is_wash(const Mark *mark)
{
    return mark->kind == MARK_WASH;
}

static bool same_ink(const Mark *a, const Mark *b)
{
    return a->size == b->size && a->colour.red == b->colour.red && a->colour.green == b->colour.green &&
           a->colour.blue == b->colour.blue && a->colour.alpha == b->colour.alpha;
}

static void path_diagonal(Pen *pen, Box box)
{
    path_line(pen, (Point){box.x, box.y}, (Point){box.x + box.width, box.y + box.height});
}

static void path_mark(Pen *pen, const Mark *mark)
{
    Box box = mark->box;
    if (mark->kind == MARK_LINE)
        path_diagonal(pen, box);
    else if (mark->kind == MARK_WASH || mark->kind == MARK_FRAME)
        path_box(pen, box);
    for (int i = 0; i < mark->count; i++) {
        Box cell = {box.x + i * box.width / mark->count, box.y, box.width / mark->count, box.height};
        if (mark->kind == MARK_DIVIDERS && i > 0) {
            path_diagonal(pen, (Box){cell.x, cell.y, 0, cell.height});
        } else if (mark->kind == MARK_CROSSES) {
            cell = box_inset(cell, cell.width * CROSS_INSET);
            path_diagonal(pen, cell);
            path_diagonal(pen, (Box){cell.x + cell.width, cell.y, -cell.width, cell.height});
        }
    }
}

/* All the marks of one ink go in one path: it is faster, and washes that meet show no seam. */
static void paint_paths(Pen *pen, const Mark *marks, guint count, bool (*wanted)(const Mark *))
{
    g_autofree bool *done = g_new0(bool, count);
    for (guint first = 0; first < count; first++) {
        if (done[first] || !wanted(&marks[first]))
            continue;
        for (guint i = first; i < count; i++) {
            if (wanted(&marks[i]) && same_ink(&marks[i], &marks[first])) {
                path_mark(pen, &marks[i]);
                done[i] = true;
            }
        }
        if (is_wash(&marks[first]))
            pen_fill_with(pen, marks[first].colour);
        else
            pen_stroke_with(pen, marks[first].size, marks[first].colour, DASH_SOLID);
    }
}

/* The marks that are particular to one sheet, or else the rest. */
typedef struct {
    const Mark *marks;
    guint count;
    bool particular;
} Layer;

static void paint_layer(Pen *pen, const void *data)
{
    const Layer *layer = data;
    g_autoptr(GArray) array = g_array_sized_new(FALSE, FALSE, sizeof(Mark), layer->count);
    for (guint i = 0; i < layer->count; i++) {
        if (layer->marks[i].particular == layer->particular)
            g_array_append_vals(array, &layer->marks[i], 1);
    }
    const Mark *marks = (const Mark *)(const void *)array->data;
    paint_paths(pen, marks, array->len, is_wash);
    for (guint i = 0; i < array->len; i++) {
        if (marks[i].kind == MARK_PICTURE)
            marks[i].picture->paint(pen, marks[i].box, marks[i].picture->data);
    }
    cairo_set_line_join(pen->cr,
                        CAIRO_LINE_JOIN_MITER); /* cairo works out every round corner, even for a PDF */
    paint_paths(pen, marks, array->len, is_stroked);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < array->len; i++) {
        const Mark *mark = &marks[i];
        TextStyle style = {mark->face, mark->size, mark->size, mark->colour, mark->tracking, mark->capitals};
        if (mark->kind == MARK_TEXT)
            text_draw(pen, style, (Point){mark->box.x, mark->box.y}, (Anchor)mark->anchor, mark->text);
    }
}

void marks_paint(Pen *pen, const GArray *marks, Size size)
{
    g_autoptr(GString) key = g_string_sized_new(marks->len * sizeof(Mark));
    Layer common = {(const Mark *)(const void *)marks->data, marks->len, false};
    bool any_particular = false;
    for (guint i = 0; i < common.count; i++) {
        const Mark *mark = &common.marks[i];
        any_particular |= mark->particular;
        if (!mark->particular)
            g_string_append_len(key, (const char *)mark, offsetof(Mark, text));
        if (!mark->particular && mark->text)
            g_string_append_len(key, mark->text, (gssize)strlen(mark->text) + 1);
    }
    if (key->len > 0)
        pen_stamp_bytes(pen, key->str, key->len, box_inset(box_of_size(size), -OVERHANG), paint_layer,
                        &common);
    if (any_particular)
        paint_layer(pen, &(Layer){common.marks, common.count, true});
}
