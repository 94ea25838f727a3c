#include "aids/map/chart.h"

#include "aids/map/landmark.h"
#include "aids/map/token.h"

#define FINEST_GRAIN (7 * MM)
#define GRAIN_OF_A_WHOLE_CELL (30 * MM) /* above this, symbols grow more slowly than the cell */
#define RIVER_WANDER 0.04
#define ROAD_WANDER 0.03
#define WAY_CLEARANCE 0.13 /* the width kept free of trees and houses, as a share of the grain */

enum { LINKS_IN_A_SIDE = 6 };

static bool is_on_board(const Chart *chart, Spot spot)
{
    return board_contains(&chart->board, spot);
}

static GArray **crowd_of(const Chart *chart, Spot spot)
{
    const Board *board = &chart->board;
    return &chart->crowded[CLAMP(spot.row, 0, board->rows - 1) * board->columns +
                           CLAMP(spot.column, 0, board->columns - 1)];
}

static bool meets_any(const GArray *boxes, Box box)
{
    for (guint i = 0; boxes && i < boxes->len; i++) {
        if (box_overlaps(g_array_index(boxes, Box, i), box))
            return true;
    }
    return false;
}

bool chart_is_crowded(const Chart *chart, Box box)
{
    return meets_any(*crowd_of(chart, board_spot_at(&chart->board, box_centre(box))), box);
}

bool chart_is_marked(const Chart *chart, Box box)
{
    return meets_any(chart->marks, box);
}

static void crowd(Pool *pool, Chart *chart, Box box)
{
    Span span = board_span(&chart->board, box_inset(box, -chart->grain / 4));
    for (int row = span.first.row; row <= span.last.row; row++) {
        for (int column = span.first.column; column <= span.last.column; column++) {
            GArray **boxes = crowd_of(chart, (Spot){column, row});
            if (!*boxes)
                *boxes = pool_array(pool, sizeof(Box));
            g_array_append_val(*boxes, box);
        }
    }
}

static void clear_way(Pool *pool, Chart *chart, Point point)
{
    crowd(pool, chart, box_around(point, (Size){WAY_CLEARANCE * chart->grain, WAY_CLEARANCE * chart->grain}));
}

static void add_way(Pool *pool, Chart *chart, GArray *ways, const GArray *corners, double wander)
{
    Contour way = contour_through(pool, &chart->board, corners, wander);
    g_array_append_val(ways, way);
    for (guint i = 0; i < way.points->len; i++)
        clear_way(pool, chart, g_array_index(way.points, Point, i));
}

/* A road that ends in the outermost column or row, and did not come along it, goes on off the map. */
static Point road_end(const Chart *chart, Spot end, Spot before)
{
    const Board *board = &chart->board;
    Point centre = board_centre(board, end);
    Point outward = {0};
    if (end.column != before.column)
        outward.x = (end.column == board->columns - 1) - (end.column == 0);
    if (end.row != before.row && outward.x == 0)
        outward.y = (end.row == board->rows - 1) - (end.row == 0);
    return point_add(centre, point_scale(outward, 1.5 * board->grid.cell));
}

static void lay_road(Pool *pool, Chart *chart, const GArray *road)
{
    const Spot *spots = (const Spot *)road->data;
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Point));
    Point ends[] = {road_end(chart, spots[0], spots[1]),
                    road_end(chart, spots[road->len - 1], spots[road->len - 2])};
    g_array_append_val(corners, ends[0]);
    for (guint i = 0; i < road->len; i++) {
        Point centre = board_centre(&chart->board, spots[i]);
        g_array_append_val(corners, centre);
    }
    g_array_append_val(corners, ends[1]);
    add_way(pool, chart, chart->roads, corners, ROAD_WANDER);
}

/* A river runs on into the sea, or off the map, where it ends beside either. */
static Point river_end(const Chart *chart, Edge last)
{
    const Board *board = &chart->board;
    Point end = edge_end(board, last);
    Edge onward[EDGE_MOST_ONWARD];
    for (int i = edge_onward(board, last, onward); i-- > 0;) {
        Spot ahead = edge_beyond(board, onward[i]);
        if (!terrain_is_dry(scenario_terrain(chart->scenario, ahead)))
            return board_centre(board, ahead);
        if (!is_on_board(chart, ahead))
            end = point_between(edge_start(board, last), edge_end(board, last), 4);
    }
    return end;
}

static void lay_river(Pool *pool, Chart *chart, const GArray *river)
{
    const Board *board = &chart->board;
    const Edge *edges = (const Edge *)river->data;
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Point));
    Point start[] = {river_end(chart, edge_reversed(board, edges[0])), edge_start(board, edges[0])};
    g_array_append_vals(corners, start, G_N_ELEMENTS(start));
    for (guint i = 0; i <= river->len; i++) {
        Point corner = i < river->len ? edge_end(board, edges[i]) : river_end(chart, edges[i - 1]);
        g_array_append_val(corners, corner);
    }
    add_way(pool, chart, chart->rivers, corners, RIVER_WANDER);
}

static void lay_ways(Pool *pool, Chart *chart)
{
    const Scenario *scenario = chart->scenario;
    for (guint i = 0; i < scenario->roads->len; i++)
        lay_road(pool, chart, scenario->roads->pdata[i]);
    for (guint i = 0; i < scenario->fences[FENCE_RIVER]->len; i++)
        lay_river(pool, chart, scenario->fences[FENCE_RIVER]->pdata[i]);
    for (guint i = 0; i < scenario->fences[FENCE_CREST]->len; i++) {
        const GArray *crest = scenario->fences[FENCE_CREST]->pdata[i];
        for (guint link = 0; link < crest->len * LINKS_IN_A_SIDE; link++) {
            Edge edge = g_array_index(crest, Edge, link / LINKS_IN_A_SIDE);
            clear_way(pool, chart,
                      point_between(edge_start(&chart->board, edge), edge_end(&chart->board, edge),
                                    (link % LINKS_IN_A_SIDE + 0.5) / LINKS_IN_A_SIDE));
        }
    }
}

static void lay_outlines(Pool *pool, Chart *chart)
{
    for (Terrain terrain = TERRAIN_SHOAL; terrain < TERRAIN_COUNT; terrain++) {
        unsigned this_and_later = ~(TERRAIN_BIT(terrain) - 1);
        chart->outlines[terrain] =
            contours_of_terrain(pool, chart->scenario, &chart->board,
                                terrain <= TERRAIN_LAND ? this_and_later : TERRAIN_BIT(terrain));
    }
}

Box chart_symbol_box(const Chart *chart, const Landmark *landmark)
{
    Length across = 2 * symbol_kinds[landmark->symbol].radius * chart->grain;
    return box_around(station_point(&chart->board, landmark->station), (Size){across, across});
}

/* A token lies at any angle, so it is covered by a row of squares along its length. */
static void mark_token(Chart *chart, const Force *force)
{
    Size size = token_size(force, chart->board.grid.cell);
    Length side = fmin(size.width, size.height);
    Length reach = (fmax(size.width, size.height) - side) / 2;
    Bearing along = force->unit.facing + (size.width > size.height ? 90 : 0);
    for (int step = -2; step <= 2; step++) {
        Box box =
            box_around(point_toward(station_point(&chart->board, force->station), along, reach * step / 2),
                       (Size){side, side});
        g_array_append_val(chart->marks, box);
    }
}

static void lay_marks(const Job *job, Chart *chart)
{
    for (guint i = 0; i < chart->forces->len; i++)
        mark_token(chart, &g_array_index(chart->forces, Force, i));
    for (guint i = 0; i < chart->scenario->landmarks->len; i++) {
        const Landmark *landmark = &g_array_index(chart->scenario->landmarks, Landmark, i);
        Box box = chart_symbol_box(chart, landmark);
        Box squares[] = {box_inset(box, box.width / 8),
                         box_around(box_centre(box), (Size){box.width / 4, box.height})};
        if (landmark->symbol)
            g_array_append_vals(chart->marks, squares, G_N_ELEMENTS(squares));
    }
    captions_place(job, chart);
    for (guint i = 0; i < chart->marks->len; i++)
        crowd(job->reader->pool, chart, g_array_index(chart->marks, Box, i));
}

/* Where the numbers are too large for the cells, only some cells have one. */
static void choose_numbers(const Theme *theme, Chart *chart)
{
    const double sparse_spacing = 2.2; /* in widths of a number */
    const Board *board = &chart->board;
    if (!chart->ruled || board->numbering.style == LABELS_NONE)
        return;
    bool fits = board_label_style(board, theme, LABEL_AT_TOP, &chart->number_style);
    Length width =
        text_width(chart->number_style, label_of(board, (Spot){board->columns - 1, board->rows - 1}).text);
    chart->number_step = fits ? 1 : (int)ceil(sparse_spacing * width / board->grid.cell);
}

const Chart *chart_new(const Job *job, const Scenario *scenario, Length cell, Point origin, bool with_forces)
{
    Pool *pool = job->reader->pool;
    Chart *chart = POOL_NEW(pool, Chart, 1);
    *chart = (Chart){scenario,
                     scenario->board,
                     .grain = fmax(FINEST_GRAIN, fmin(cell, sqrt(cell * GRAIN_OF_A_WHOLE_CELL))),
                     .ruled = job->table->grid.kind != GRID_NONE,
                     .forces = with_forces ? scenario->forces : pool_array(pool, sizeof(Force)),
                     .roads = pool_array(pool, sizeof(Contour)),
                     .rivers = pool_array(pool, sizeof(Contour)),
                     .captions = pool_array(pool, sizeof(Caption)),
                     .marks = pool_array(pool, sizeof(Box)),
                     .crowded =
                         POOL_NEW(pool, GArray *, (size_t)(scenario->board.columns * scenario->board.rows))};
    chart->board.grid.cell = cell;
    chart->board.origin = origin;
    chart->frame = board_box(&chart->board);
    choose_numbers(job->theme, chart);
    lay_outlines(pool, chart);
    lay_ways(pool, chart);
    lay_marks(job, chart);
    return chart;
}
