#include "aids/reference/lines.h"

Line *lines_last(GArray *lines)
{
    return &g_array_index(lines, Line, lines->len - 1);
}

Line *lines_add(GArray *lines, Line line)
{
    g_array_append_val(lines, line);
    return lines_last(lines);
}

Length lines_height(const GArray *lines)
{
    Length height = 0;
    for (guint i = 0; lines && i < lines->len; i++)
        height += g_array_index(lines, Line, i).height;
    return height;
}

void line_add_run(Pool *pool, Line *line, Run run)
{
    if (!line->runs)
        line->runs = pool_array(pool, sizeof(Run));
    if (run.text)
        run.text = pool_text(pool, run.text);
    g_array_append_val(line->runs, run);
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
    for (guint i = 0; line->runs && i < line->runs->len; i++) {
        const Run *run = &g_array_index(line->runs, Run, i);
        Point at = point_add((Point){box.x, box.y}, run->at);
        if (run->text)
            text_draw(pen, run->style, at, run->anchor, run->text);
        else
            run->figure.paint(pen, (Box){at.x, at.y, run->figure.size.width, run->figure.size.height},
                              run->figure.data);
    }
    if (line->rule)
        pen_line(pen, (Point){box.x, box.y + box.height}, (Point){box.x + box.width, box.y + box.height},
                 rules[line->rule].stroke, rules[line->rule].ink);
}
