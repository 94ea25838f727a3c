#include "aids/reference/columns.h"

#include "draw/text.h"

#include <string.h>

/* In ems of the cells' text. */
#define EDGE 0.35
#define GAP 0.65
#define LONGEST_WHOLE_WORD 9.0
#define EASY_MEASURE 9.0
#define WIDEST_GAP_IN_PROSE 1.3

#define PLENTY 0.9 /* the share of the width that a roomy table fills */
#define SHRINK_STEP (0.5 * PT)

/* Headings that cannot shrink with the cells give up their capitals instead. */
TableStyle table_style(const Theme *theme, Length size)
{
    TextStyle label = theme->text[TEXT_LABEL];
    Length in_step = label.size * size / theme->text[TEXT_BODY].size;
    if (in_step < label.smallest - SHRINK_STEP) {
        label.capitals = false;
        label.tracking = 0;
    }
    return (TableStyle){text_sized(label, in_step), text_sized(theme->text[TEXT_STRONG], size),
                        text_sized(theme->text[TEXT_BODY], size)};
}

static Length widest_part(TextStyle style, const char *text, const char *separators)
{
    g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);
    Length widest = 0;
    for (char **part = parts; *part; part++)
        widest = fmax(widest, text_width(style, *part));
    return widest;
}

/* 12,300 and 57′ 6″ and 1–2 are figures, and so is 6 in; 4A1B is not. */
static bool is_figure(const char *text)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_isalpha(g_utf8_get_char(at)))
            return at > text && at[-1] == ' ' && strlen(at) <= 2 && g_ascii_islower(*at);
    }
    return true;
}

static Column measure_column(const Topic *topic, TableStyle style, guint index)
{
    TextStyle text = index == 0 ? style.key : style.cell;
    Column column = {index, true, widest_part(style.heading, cells_at(topic->headings, index), " \n")};
    for (guint i = 0; i < topic->rows->len; i++) {
        const char *cell = cells_at(topic->rows->pdata[i], index);
        column.figures &= is_figure(cell);
        column.least = fmax(column.least, widest_part(text, cell, is_figure(cell) ? "\n" : " \n"));
        column.natural = fmax(column.natural, widest_part(text, cell, "\n"));
    }
    column.natural = fmax(fmax(column.natural, column.least), text.size);
    column.least = CLAMP(column.least, text.size, LONGEST_WHOLE_WORD * text.size);
    return column;
}

static GArray *measure(const Topic *topic, TableStyle style)
{
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(Column));
    for (guint i = 0, count = topic_column_count(topic); i < count; i++) {
        Column column = measure_column(topic, style, i);
        g_array_append_val(columns, column);
    }
    return columns;
}

/* The table's width when its cells wrap at `measure`. */
static Length width_at(const GArray *columns, Length em, Length measure)
{
    Length width = (2 * EDGE - GAP) * em;
    for (guint i = 0; i < columns->len; i++) {
        const Column *column = &g_array_index(columns, Column, i);
        width += CLAMP(measure, column->least, column->natural) + GAP * em;
    }
    return width;
}

Length columns_wanted_width(const Topic *topic, TableStyle style)
{
    g_autoptr(GArray) columns = measure(topic, style);
    return width_at(columns, style.cell.size, EASY_MEASURE * style.cell.size);
}

static Length widest_measure(const GArray *columns, Length em, Length width)
{
    Length low = 0;
    Length high = width;
    while (high - low > LENGTH_EPSILON) {
        Length middle = (low + high) / 2;
        *(width_at(columns, em, middle) <= width ? &low : &high) = middle;
    }
    return low;
}

/* Spare room goes between the columns; but words are easier to follow from close by, so a last column of
 * them takes most of it. */
static void spread(GArray *columns, Length em, Length width)
{
    Length measure = widest_measure(columns, em, width);
    Length spare = width - width_at(columns, em, measure);
    Column *last = &g_array_index(columns, Column, columns->len - 1);
    Length squeeze = fmin(spare, 0) / columns->len;
    Length gap = GAP * em + fmax(spare, 0) / MAX(1, columns->len - 1);
    if (!last->figures && columns->len <= 2)
        gap = fmin(gap, WIDEST_GAP_IN_PROSE * em);
    Length x = EDGE * em;
    for (guint i = 0; i < columns->len; i++) {
        Column *column = &g_array_index(columns, Column, i);
        column->x = x;
        column->width = fmax(CLAMP(measure, column->least, column->natural) + squeeze, em);
        x += column->width + gap;
    }
    last->width = width - EDGE * em - last->x;
}

/* Headings wrap before cells do, but not when there is plenty of room for both. */
static void unwrap_headings(GArray *columns, const Topic *topic, TableStyle style, Length width)
{
    g_autoptr(GArray) wider = g_array_copy(columns);
    for (guint i = 0; i < wider->len; i++) {
        Column *column = &g_array_index(wider, Column, i);
        column->natural =
            fmax(column->natural, widest_part(style.heading, cells_at(topic->headings, i), "\n"));
    }
    if (wider->len && width_at(wider, style.cell.size, width) <= PLENTY * width)
        memcpy(columns->data, wider->data, wider->len * sizeof(Column));
}

static GPtrArray *cut_into_parts(const GArray *columns, Length em, Length width)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint next = 1; next < columns->len || parts->len < MIN(columns->len, 1);) {
        GArray *part = g_array_new(FALSE, FALSE, sizeof(Column));
        g_array_append_vals(part, columns->data, 1);
        for (; next < columns->len; next++) {
            g_array_append_val(part, g_array_index(columns, Column, next));
            if (part->len > 2 && width_at(part, em, 0) > width) {
                g_array_set_size(part, part->len - 1);
                break;
            }
        }
        spread(part, em, width);
        g_ptr_array_add(parts, part);
    }
    return parts;
}

GPtrArray *columns_fit(const Topic *topic, const Theme *theme, Length width, TableStyle *style)
{
    for (TableStyle tried = *style;; tried = table_style(theme, tried.cell.size - SHRINK_STEP)) {
        g_autoptr(GArray) columns = measure(topic, tried);
        if (width_at(columns, tried.cell.size, 0) <= width) {
            *style = tried;
            unwrap_headings(columns, topic, tried, width);
            return cut_into_parts(columns, tried.cell.size, width);
        }
        if (tried.cell.size <= tried.cell.smallest)
            break;
    }
    g_autoptr(GArray) columns = measure(topic, *style);
    return cut_into_parts(columns, style->cell.size, width);
}
