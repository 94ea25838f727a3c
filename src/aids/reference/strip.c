#include "aids/reference/strip.h"

#include "aids/reference/columns.h"
#include "draw/paragraph.h"

/* In ems of the text concerned. */
#define ROW_PADDING 0.085
#define WRAPPED_ROW_PADDING 0.2
#define HEADER_PADDING 0.3
#define PARAGRAPH_SPACE 0.4
#define UNDER_TITLE 0.12

#define DIAGRAM_MOST_SHARE 0.7 /* of a column's height */

enum { LEAST_ROWS_TOGETHER = 2, ROWS_IN_A_GROUP = 4 };

typedef struct {
    const Job *job;
    Pool *pool;
    Size column;
    Length size;
} Setter;

static Line *last_line(GArray *lines)
{
    return &g_array_index(lines, Line, lines->len - 1);
}

static Line *add_line(GArray *lines, Line line)
{
    g_array_append_val(lines, line);
    return last_line(lines);
}

Length lines_height(const GArray *lines)
{
    Length height = 0;
    for (guint i = 0; lines && i < lines->len; i++)
        height += g_array_index(lines, Line, i).height;
    return height;
}

static TextStyle style_for(const Setter *setter, TextUse use)
{
    const TextStyle *styles = setter->job->theme->text;
    return text_sized(styles[use], styles[use].size * setter->size / styles[TEXT_BODY].size);
}

/* Neither its first line nor its last is left alone in a column. */
static void set_paragraph(const Setter *setter, GArray *lines, TextStyle style, const char *text,
                          Length above)
{
    g_autoptr(GPtrArray) wrapped = paragraph_lines(style, text, setter->column.width);
    for (guint i = 0; i < wrapped->len; i++) {
        Length top = i == 0 ? above : 0;
        Run run = {
            pool_text(setter->pool, wrapped->pdata[i]), style, {0, top + text_leading(style) / 2}, AT_MIDDLE};
        add_line(lines, (Line){top + text_leading(style),
                               {1, pool_copy(setter->pool, &run, sizeof run)},
                               .kept = i + 1 < wrapped->len && (i == 0 || i + 2 == wrapped->len)});
    }
}

static void set_paragraphs(const Setter *setter, GArray *lines, TextUse use, Texts texts)
{
    TextStyle style = style_for(setter, use);
    for (size_t i = 0; i < texts.count; i++)
        set_paragraph(setter, lines, style, texts.items[i] ? texts.items[i] : "",
                      PARAGRAPH_SPACE * setter->size);
}

static GArray *set_title(const Setter *setter, const char *title)
{
    GArray *lines = pool_array(setter->pool, sizeof(Line));
    TextStyle style = style_for(setter, TEXT_HEADING);
    set_paragraph(setter, lines, style, title, 0);
    add_line(lines, (Line){UNDER_TITLE * style.size, .rule = RULE_TITLE});
    for (guint i = 0; i < lines->len; i++)
        g_array_index(lines, Line, i).kept = true;
    return lines;
}

static void set_diagram(const Setter *setter, GArray *lines, const Topic *topic)
{
    Size room = {setter->column.width, setter->column.height * DIAGRAM_MOST_SHARE};
    Figure figure = diagram_figure(setter->job, topic->diagram, room);
    if (figure.paint) {
        add_line(lines, (Line){PARAGRAPH_SPACE * setter->size, .kept = true});
        add_line(lines, (Line){figure.size.height, .figure = figure});
        return;
    }
    diag_note(setter->job->reader->diags, setter->job->place, "the diagram of \"%s\" is left out",
              topic->title);
    diag_hint(setter->job->reader->diags, "it needs a larger card or page");
}

typedef struct {
    TextStyle first, others;
    Length padding, wrapped_padding;
    bool hangs_from_top; /* cells of fewer lines than the row; else they stand on its foot */
} RowStyle;

static GPtrArray *wrap_cells(const GArray *columns, const GPtrArray *cells, RowStyle style, guint *depth)
{
    GPtrArray *wrapped = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    *depth = 1;
    for (guint i = 0; i < columns->len; i++) {
        const Column *column = &g_array_index(columns, Column, i);
        GPtrArray *cell = paragraph_lines(i == 0 ? style.first : style.others, cells_at(cells, column->index),
                                          column->width);
        *depth = MAX(*depth, cell->len);
        g_ptr_array_add(wrapped, cell);
    }
    return wrapped;
}

/* A row is a Line for each line of its deepest cell, so that even one taller than a page can be carried on.
 */
static void set_row(const Setter *setter, GArray *lines, const GArray *columns, const GPtrArray *cells,
                    RowStyle style, Line pattern)
{
    guint depth = 0;
    g_autoptr(GPtrArray) wrapped = wrap_cells(columns, cells, style, &depth);
    Length padding = depth > 1 ? style.wrapped_padding : style.padding;
    Length leading = text_leading(style.others);
    for (guint level = 0; level < depth; level++) {
        Length top = level == 0 ? padding : 0;
        bool is_last = level + 1 == depth;
        Line *line = add_line(lines, pattern);
        line->height = top + leading + (is_last ? padding : 0);
        line->kept |= !is_last;
        line->figure = level == 0 ? pattern.figure : (Figure){0};
        line->rule = is_last ? pattern.rule : RULE_NONE;
        line->runs.items = POOL_NEW(setter->pool, Run, columns->len);
        for (guint i = 0; i < columns->len; i++) {
            const Column *column = &g_array_index(columns, Column, i);
            const GPtrArray *cell = wrapped->pdata[i];
            guint skipped = style.hangs_from_top ? 0 : depth - cell->len;
            if (level >= skipped && level - skipped < cell->len)
                line->runs.items[line->runs.count++] =
                    (Run){pool_text(setter->pool, cell->pdata[level - skipped]),
                          i == 0 ? style.first : style.others,
                          {column->x + (column->figures ? column->width : 0), top + leading / 2},
                          AT_MIDDLE | (column->figures ? AT_RIGHT : AT_LEFT)};
        }
    }
}

static const GArray *set_header(const Setter *setter, const Topic *topic, const GArray *columns,
                                TextStyle style)
{
    GArray *header = pool_array(setter->pool, sizeof(Line));
    Length padding = HEADER_PADDING * style.size;
    if (topic->headings->len)
        set_row(setter, header, columns, topic->headings, (RowStyle){style, style, padding, padding},
                (Line){.rule = RULE_HEADER, .kept = true});
    return header;
}

/* Bands of colour lead the eye along the rows. Where there is none, rules do: under each row of words, and
 * under each few rows of a headed table. */
static Rule rule_under(const Setter *setter, const Topic *topic, guint row)
{
    if (row + 1 == topic->rows->len)
        return RULE_END;
    bool ends_group = !topic->headings->len || (row + 1) % ROWS_IN_A_GROUP == 0;
    return !setter->job->theme->coloured && ends_group ? RULE_ROW : RULE_NONE;
}

static void set_table(const Setter *setter, GArray *lines, const Topic *topic, const GArray *columns,
                      TableStyle style)
{
    Length em = style.cell.size;
    const GArray *header = set_header(setter, topic, columns, style.heading);
    RowStyle row_style = {style.key, style.cell, (header->len ? ROW_PADDING : WRAPPED_ROW_PADDING) * em,
                          WRAPPED_ROW_PADDING * em, true};
    add_line(lines, (Line){PARAGRAPH_SPACE * em / 2, .kept = true});
    g_array_append_vals(lines, header->data, header->len);
    for (guint i = 0; i < topic->rows->len; i++) {
        guint after = topic->rows->len - 1 - i;
        set_row(setter, lines, columns, topic->rows->pdata[i], row_style,
                (Line){.rule = rule_under(setter, topic, i),
                       .shaded = i % 2 == 1,
                       .kept = after > 0 && (i + 1 < LEAST_ROWS_TOGETHER || after < LEAST_ROWS_TOGETHER),
                       .header = header});
    }
}

static Size symbol_size(const Topic *topic)
{
    return topic->symbols ? g_array_index(topic->symbols, Figure, 0).size : (Size){0};
}

/* A key has neither rules nor shading: its symbols mark the rows. */
static void set_key(const Setter *setter, GArray *lines, const Topic *topic, GArray *columns,
                    TableStyle style)
{
    Size symbol = symbol_size(topic);
    Length padding = fmax(0, (symbol.height - text_leading(style.cell)) / 2);
    for (guint i = 0; i < columns->len; i++)
        g_array_index(columns, Column, i).x += symbol.width;
    add_line(lines, (Line){PARAGRAPH_SPACE * style.cell.size / 2, .kept = true});
    for (guint i = 0; i < topic->rows->len; i++)
        set_row(setter, lines, columns, topic->rows->pdata[i],
                (RowStyle){columns->len > 1 ? style.key : style.cell, style.cell, padding, padding, true},
                (Line){.figure = g_array_index(topic->symbols, Figure, i)});
}

Strip strip_set(const Job *job, const Topic *topic, Size column, Length size)
{
    Setter setter = {job, job->reader->pool, column, size};
    GArray *lines = set_title(&setter, topic->title);
    set_paragraphs(&setter, lines, TEXT_BODY, topic->text);
    if (topic->diagram)
        set_diagram(&setter, lines, topic);
    TableStyle style = table_style(job->theme, size);
    g_autoptr(GPtrArray) parts =
        columns_fit(topic, job->theme, column.width - symbol_size(topic).width, &style);
    for (guint i = 0; i < parts->len; i++) {
        if (topic->symbols)
            set_key(&setter, lines, topic, parts->pdata[i], style);
        else
            set_table(&setter, lines, topic, parts->pdata[i], style);
    }
    last_line(lines)->kept = topic->notes.count > 0;
    set_paragraphs(&setter, lines, TEXT_SMALL, topic->notes);
    return (Strip){topic, column.width, lines,
                   set_title(&setter, pool_printf(setter.pool, "%s, continued", topic->title))};
}

void line_paint(Pen *pen, const Line *line, Box box)
{
    static const struct {
        Stroke stroke;
        Ink ink;
    } rules[] = {[RULE_TITLE] = {STROKE_MEDIUM, INK_ACCENT},
                 [RULE_HEADER] = {STROKE_THIN, INK_SOFT},
                 [RULE_ROW] = {STROKE_HAIR, INK_FAINT},
                 [RULE_END] = {STROKE_HAIR, INK_SOFT}};
    if (line->figure.paint)
        line->figure.paint(pen, (Box){box.x, box.y, line->figure.size.width, line->figure.size.height},
                           line->figure.data);
    for (size_t i = 0; i < line->runs.count; i++) {
        const Run *run = &line->runs.items[i];
        text_draw(pen, run->style, point_add((Point){box.x, box.y}, run->at), run->anchor, run->text);
    }
    if (line->rule)
        pen_line(pen, (Point){box.x, box.y + box.height}, (Point){box.x + box.width, box.y + box.height},
                 rules[line->rule].stroke, rules[line->rule].ink);
}
