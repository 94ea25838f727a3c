/* Scenario maps: a handout reduced to one page, or the playing surface at true size. */
#include "aids/map/chart.h"
#include "aids/map/heading.h"
#include "aids/map/legend.h"
#include "aids/reference/flow.h"

#define LEGEND_COLUMN (56 * MM)
#define LEGEND_GUTTER (5 * MM)
#define LEGEND_GAP (3.5 * MM)
#define LEGEND_TEXT_STEP (1 * PT) /* smaller than the body text, or larger */
#define LEGEND_MOST_SHARE 0.45    /* of a page that it shares with the map */

#define SIDEWAYS_GAIN 1.12

/* A legend gets a page of its own if sharing one would make the cells both smaller than this, and much
 * smaller than they could be. */
#define READABLE_CELL (8 * MM)
#define MUCH_SMALLER 0.8

typedef struct {
    const Node *given;
    const Node *maps;
    bool true_size, forces;
} MapOptions;

static const Field fields[] = {
    {FIELD(MapOptions, maps), &text_type, "the maps to print, by name; without it, all of them",
     .form = FIELD_LIST, .deferred = true, .aliases = "map"},
    {FIELD(MapOptions, true_size), &flag_type,
     "print at the size of the table's cells, on as many sheets as that takes, not as a one-page handout"},
    {FIELD(MapOptions, forces), &flag_type, "show the ships and units where they start", "yes"},
    {0},
};
static const Shape options_shape = {"map", sizeof(MapOptions), fields};

typedef struct {
    const Job *job;
    const Scenario *scenario;
    const GPtrArray *topics;
    Length text_size; /* of the legend */
} Work;

/* One way to divide a page. */
typedef struct {
    Size page;
    Box map; /* with its border */
    Length cell;
    Frame legend;
    const Strip *strips; /* NULL if the legend is on a page of its own */
} Arrangement;

typedef struct {
    Heading heading;
    const Chart *chart;   /* NULL on a page of legend alone */
    const GArray *legend; /* NULL on a page of map alone */
} Sheet;

static void paint_sheet(Pen *pen, const Piece *piece, Box window)
{
    const Sheet *sheet = piece->data;
    Box head = {0, 0, piece->size.width, heading_height(pen->theme, piece->size.width)};
    if (box_overlaps(head, window))
        heading_paint(pen, &sheet->heading, head);
    if (sheet->chart)
        chart_paint(pen, sheet->chart, window);
    if (sheet->legend)
        flow_paint(pen, sheet->legend);
}

static Box under_heading(const Work *work, Size page)
{
    Box body = box_of_size(page);
    box_take_top(&body, heading_height(work->job->theme, page.width));
    return body;
}

static const Strip *set_legend(const Work *work, Frame frame)
{
    const Theme *theme = work->job->theme;
    int columns = MAX(
        1, (int)((frame.body.width + LEGEND_GUTTER) / (LEGEND_COLUMN * theme->enlargement + LEGEND_GUTTER) +
                 1e-6));
    Size column = {frame_column_width(frame, columns), frame.body.height};

    Strip *strips = POOL_NEW(work->job->reader->pool, Strip, work->topics->len);
    for (guint i = 0; i < work->topics->len; i++)
        strips[i] = strip_set(work->job, work->topics->pdata[i], column, work->text_size);
    return strips;
}

static Size bordered_size(const Work *work, Length cell)
{
    Board board = work->scenario->board;
    board.grid.cell = cell;
    return box_size(box_inset(board_box(&board), -chart_border(work->job->theme)));
}

/* As large as `room` allows, but never above true size; centred across it and at its top. */
static Arrangement with_map_in(const Work *work, Arrangement plan, Box room)
{
    const Board *board = &work->scenario->board;
    Box inside = box_inset(room, chart_border(work->job->theme));
    Box whole = board_box(board);
    plan.cell = board->grid.cell * fmin(1, fmin(inside.width / whole.width, inside.height / whole.height));
    Size size = bordered_size(work, plan.cell);
    plan.map = (Box){room.x + (room.width - size.width) / 2, room.y, size.width, size.height};
    return plan;
}

static Arrangement map_alone(const Work *work, Size page)
{
    return with_map_in(work, (Arrangement){page}, under_heading(work, page));
}

/* These two give a cell of 0 if the legend does not fit. */
static Arrangement legend_below(const Work *work, Size page)
{
    Box body = under_heading(work, page);
    Arrangement plan = {page, .legend = {body, LEGEND_GUTTER, LEGEND_GAP}};
    plan.legend.body.height *= LEGEND_MOST_SHARE;
    plan.strips = set_legend(work, plan.legend);
    Length height = flow_height(plan.legend, plan.strips, work->topics->len);
    if (height == 0)
        return plan;
    box_take_bottom(&body, height + LEGEND_GAP);
    plan = with_map_in(work, plan, body);
    plan.legend.body.y = plan.map.y + plan.map.height + LEGEND_GAP;
    return plan;
}

static Arrangement legend_beside(const Work *work, Size page, int columns)
{
    Box body = under_heading(work, page);
    Length width = columns * (LEGEND_COLUMN * work->job->theme->enlargement + LEGEND_GUTTER);
    Arrangement plan = {page};
    if (width > LEGEND_MOST_SHARE * page.width)
        return plan;
    plan.legend = (Frame){box_take_right(&body, width - LEGEND_GUTTER), LEGEND_GUTTER, LEGEND_GAP};
    plan.strips = set_legend(work, plan.legend);
    box_take_right(&body, LEGEND_GUTTER);
    return flow_height(plan.legend, plan.strips, work->topics->len) > 0 ? with_map_in(work, plan, body)
                                                                        : plan;
}

/* An upright page is easier to file and to read on a screen, so a sideways one must be clearly better. */
static Arrangement better(Arrangement upright, Arrangement sideways)
{
    return sideways.cell > SIDEWAYS_GAIN * upright.cell ? sideways : upright;
}

static Arrangement arrange_handout(const Work *work)
{
    Size upright = work->job->room;
    Size sideways = size_turned(upright);
    Arrangement alone = better(map_alone(work, upright), map_alone(work, sideways));
    Arrangement wide = legend_below(work, sideways);
    for (int columns = 1; columns <= 2; columns++) {
        Arrangement beside = legend_beside(work, sideways, columns);
        wide = beside.cell > wide.cell ? beside : wide;
    }
    Arrangement shared = better(legend_below(work, upright), wide);
    return shared.cell < fmin(READABLE_CELL, MUCH_SMALLER * alone.cell) ? alone : shared;
}

/* With the largest lettering that takes nothing from the map. */
static Arrangement arrange_best_handout(Work work)
{
    TextStyle body = work.job->theme->text[TEXT_BODY];
    work.text_size = text_sized(body, body.size - LEGEND_TEXT_STEP).size;
    Arrangement best = arrange_handout(&work);
    for (int step = 0; step <= 1; step++) {
        work.text_size = body.size + step * LEGEND_TEXT_STEP;
        Arrangement roomier = arrange_handout(&work);
        if (best.strips && roomier.strips && roomier.cell > best.cell - LENGTH_EPSILON &&
            roomier.page.width == best.page.width)
            best = roomier;
    }
    return best;
}

/* The playing surface has only its heading with it, since every further inch would cost a row of sheets. */
static Arrangement arrange_true_size(const Work *work)
{
    Length cell = work->scenario->board.grid.cell;
    Size map = bordered_size(work, cell);
    Length width = fmax(map.width, work->job->room.width);
    Length top = heading_height(work->job->theme, width);
    return (Arrangement){
        {width, top + map.height}, {(width - map.width) / 2, top, map.width, map.height}, cell};
}

static void add_sheet(Job *job, Sheet sheet, Size size)
{
    bool reduced = sheet.chart && sheet.chart->board.grid.cell < job->table->grid.cell;
    const char *caption =
        reduced ? "reduced" : pool_text(job->reader->pool, table_say_grid(job->table->grid).text);
    job_add(job, (Piece){sheet.heading.scenario->title, PIECE_PAGE, size, paint_sheet,
                         .data = pool_copy(job->reader->pool, &sheet, sizeof sheet),
                         .caption = sheet.chart ? caption : NULL, .bookmarked = sheet.chart != NULL});
}

static void add_sheets(Job *job, const Work *work, Arrangement plan, bool forces)
{
    Box frame = box_inset(plan.map, chart_border(job->theme));
    Sheet sheet = {heading_of(job, work->scenario, plan.cell),
                   chart_new(job, work->scenario, plan.cell, (Point){frame.x, frame.y}, forces)};
    if (!plan.strips) {
        add_sheet(job, sheet, plan.page);
        sheet.chart = NULL;
        plan.page = job->room;
        plan.legend = (Frame){under_heading(work, plan.page), LEGEND_GUTTER, LEGEND_GAP};
        plan.strips = set_legend(work, plan.legend);
    }
    const GPtrArray *pages = flow_pages(job->reader, plan.legend, plan.strips, work->topics->len);
    for (guint i = 0; pages && i < pages->len; i++) {
        sheet.legend = pages->pdata[i];
        add_sheet(job, sheet, plan.page);
    }
}

static void paint_bare(Pen *pen, const Piece *piece, Box window)
{
    chart_paint(pen, piece->data, window);
}

/* For a screen: the cells and nothing round them. */
static void add_bare(Job *job, const Scenario *scenario, bool forces)
{
    const Chart *chart = chart_new(job, scenario, scenario->board.grid.cell, (Point){0}, forces);
    job_add(job, (Piece){scenario->title, PIECE_PAGE, box_size(chart->frame), paint_bare, .data = chart});
}

static void make(Job *job, const void *given)
{
    const MapOptions *options = given;
    const GPtrArray *entries = maps_chosen(job->reader, job->campaign, options->maps, job->place);
    for (guint i = 0; i < entries->len; i++) {
        Work work = {job, scenario_read(job->reader, job->campaign, job->table, entries->pdata[i]),
                     .text_size = job->theme->text[TEXT_BODY].size};
        if (work.scenario && job->bare) {
            add_bare(job, work.scenario, options->forces);
        } else if (work.scenario) {
            work.topics = legend_topics(job, work.scenario, options->forces);
            add_sheets(job, &work, options->true_size ? arrange_true_size(&work) : arrange_best_handout(work),
                       options->forces);
        }
    }
}

static bool wanted(const Campaign *campaign, const Table *table G_GNUC_UNUSED)
{
    return campaign->maps.count > 0;
}

const Aid map_aid = {"map",
                     "Maps",
                     "a scenario map from your file, as a handout or at true size",
                     "sailloft map campaign.yaml",
                     STOCK_PAPER,
                     &options_shape,
                     make,
                     wanted};
