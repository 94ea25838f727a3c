#include "support/gauges.h"

#define WITHIN (0.05 * MM)

static const Trace *largest_outline(const GArray *traces)
{
    const Trace *largest = NULL;
    for (guint i = 0; i < traces->len; i++) {
        const Trace *trace = &g_array_index(traces, Trace, i);
        if (trace->stroked && trace->closed &&
            (!largest ||
             trace->bounds.width * trace->bounds.height >= largest->bounds.width * largest->bounds.height))
            largest = trace;
    }
    assert_non_null(largest);
    return largest;
}

static Box shifted(Box box, Point origin)
{
    return (Box){box.x - origin.x, box.y - origin.y, box.width, box.height};
}

PrintedGauge gauge_print(const char *arguments)
{
    shell_ok("sailloft %s --paper fit -o gauge.pdf", arguments);
    assert_int_equal(pdf_pages("gauge.pdf"), 1);
    PrintedGauge gauge = {.traces = (GArray *)pdf_traces("gauge.pdf", 1),
                          (GArray *)pdf_words("gauge.pdf", 1),
                          pdf_text("gauge.pdf", 1)};
    gauge.edge = largest_outline(gauge.traces);
    gauge.size = box_size(gauge.edge->bounds);
    Point origin = {gauge.edge->bounds.x, gauge.edge->bounds.y};
    for (guint i = 0; i < gauge.traces->len; i++) {
        Trace *trace = &g_array_index(gauge.traces, Trace, i);
        Point *points = POOL_NEW(test_pool(), Point, trace->count);
        for (int j = 0; j < trace->count; j++)
            points[j] = point_subtract(trace->points[j], origin);
        trace->points = points;
        trace->bounds = shifted(trace->bounds, origin);
    }
    for (guint i = 0; i < gauge.words->len; i++)
        g_array_index(gauge.words, Word, i).box = shifted(g_array_index(gauge.words, Word, i).box, origin);
    return gauge;
}

bool gauge_has_line_to(const PrintedGauge *gauge, Point point)
{
    for (guint i = 0; i < gauge->traces->len; i++) {
        const Trace *trace = &g_array_index(gauge->traces, Trace, i);
        if (trace->stroked && trace->count == 2 &&
            fmin(point_distance(trace->points[0], point), point_distance(trace->points[1], point)) < WITHIN)
            return true;
    }
    return false;
}

bool gauge_edge_passes(const PrintedGauge *gauge, Point point)
{
    for (int i = 0; i < gauge->edge->count; i++) {
        Point from = gauge->edge->points[i];
        Point to = gauge->edge->points[(i + 1) % gauge->edge->count];
        Point along = point_subtract(to, from);
        Point off = point_subtract(point, from);
        double share =
            (off.x * along.x + off.y * along.y) / fmax(along.x * along.x + along.y * along.y, LENGTH_EPSILON);
        if (point_distance(point_between(from, to, CLAMP(share, 0, 1)), point) < WITHIN)
            return true;
    }
    return false;
}

const Trace *gauge_closed_shape(const PrintedGauge *gauge, Point centre, Size size)
{
    for (guint i = 0; i < gauge->traces->len; i++) {
        const Trace *trace = &g_array_index(gauge->traces, Trace, i);
        if (trace->closed && point_distance(box_centre(trace->bounds), centre) < WITHIN &&
            fabs(trace->bounds.width - size.width) < WITHIN &&
            fabs(trace->bounds.height - size.height) < WITHIN)
            return trace;
    }
    return NULL;
}

const char *gauge_words_near(const PrintedGauge *gauge, Point point, Length distance)
{
    GString *near = g_string_new(NULL);
    for (guint i = 0; i < gauge->words->len; i++) {
        const Word *word = &g_array_index(gauge->words, Word, i);
        if (point_distance(box_centre(word->box), point) < distance)
            g_string_append_printf(near, "%s%s", near->len ? " " : "", word->text);
    }
    return pool_take(test_pool(), g_string_free(near, FALSE));
}

Point in_mm(double x, double y)
{
    return (Point){x * MM, y * MM};
}
