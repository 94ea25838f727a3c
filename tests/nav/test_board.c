#include "nav/label.h"
#include "nav/passage.h"
#include "nav/range.h"
#include "support/support.h"

enum { SEED = 1805, TRIALS = 400 };

static const Grid vertical = {GRID_HEX, HEX_VERTICAL, INCH};
static const Grid horizontal = {GRID_HEX, HEX_HORIZONTAL, INCH};
static const Grid squares = {GRID_SQUARE, HEX_VERTICAL, INCH};

static Board usual(Grid grid, int columns, int rows)
{
    return (Board){grid, columns, rows, USUAL_NUMBERING};
}

static Board random_board(GRand *random, int most)
{
    const Grid grids[] = {vertical, horizontal, squares};
    Board board = {grids[g_rand_int_range(random, 0, 3)]};
    board.grid.cell = g_rand_double_range(random, 2 * MM, 100 * MM);
    board.columns = g_rand_int_range(random, 1, most);
    board.rows = g_rand_int_range(random, 1, most);
    board.numbering.style = g_rand_int_range(random, 0, board.grid.kind == GRID_HEX ? 3 : 2);
    board.numbering.start.column = g_rand_int_range(random, 0, 4);
    board.numbering.start.row = g_rand_int_range(random, 0, 4);
    board.numbering.corner = g_rand_int_range(random, 0, 4);
    board.numbering.order = g_rand_boolean(random);
    board.numbering.shifted = g_rand_boolean(random);
    board.origin.x = g_rand_double_range(random, -99, 99);
    board.origin.y = g_rand_double_range(random, -99, 99);
    return board;
}

static Spot random_spot(GRand *random, const Board *board)
{
    int column = g_rand_int_range(random, 0, board->columns);
    return (Spot){column, g_rand_int_range(random, 0, board->rows)};
}

static Station random_station(GRand *random, const Board *board)
{
    Spot spot = random_spot(random, board);
    Spot other = board_neighbour(board, spot, g_rand_int_range(random, 0, 6));
    bool side = board->grid.kind == GRID_HEX && board_contains(board, other) && g_rand_boolean(random);
    return (Station){spot, side ? other : spot};
}

static Station named(const Board *board, const char *label)
{
    Station station;
    assert_true(label_parse_station(board, label, &station));
    return station;
}

static Separation range_of(Board board, const char *from, const char *to)
{
    return range_between(&board, named(&board, from), named(&board, to));
}

static void even_columns_sit_lower(void **state G_GNUC_UNUSED)
{
    Board board = usual(vertical, 4, 3);
    assert_near(board_centre(&board, (Spot){0, 0}).x, 0.57735 * INCH, 0.001);
    assert_near(board_centre(&board, (Spot){0, 0}).y, 0.5 * INCH, 1e-9);
    assert_near(board_centre(&board, (Spot){3, 1}).x, 3.17543 * INCH, 0.001);
    assert_near(board_centre(&board, (Spot){3, 1}).y, 2 * INCH, 1e-9);
    board.numbering.shifted = SHIFTED_ODD;
    assert_near(board_centre(&board, (Spot){0, 0}).y, 1 * INCH, 1e-9);
    assert_near(board_centre(&board, (Spot){3, 1}).y, 1.5 * INCH, 1e-9);
    board = usual(horizontal, 4, 3);
    assert_near(board_centre(&board, (Spot){3, 1}).x, 4 * INCH, 1e-9);
    assert_near(board_centre(&board, (Spot){3, 1}).y, 1.44338 * INCH, 0.001);
}

static void labels_take_every_form(void **state G_GNUC_UNUSED)
{
    const struct {
        Numbering numbering;
        int columns;
        Spot spot;
        const char *label;
    } cases[] = {
        {{LABELS_DIGITS, {1, 1}}, 99, {3, 1}, "0402"},
        {{LABELS_DIGITS, {1, 1}}, 100, {3, 1}, "004002"},
        {{LABELS_DIGITS, {0, 0}}, 100, {3, 1}, "0301"},
        {{LABELS_DIGITS, {21, 5}}, 10, {3, 1}, "2406"},
        {{LABELS_DIGITS, {1, 1}, FROM_TOP_LEFT, ROW_FIRST}, 10, {3, 1}, "0204"},
        {{LABELS_DIGITS, {1, 1}, FROM_BOTTOM_LEFT}, 10, {3, 1}, "0407"},
        {{LABELS_DIGITS, {1, 1}, FROM_TOP_RIGHT}, 10, {3, 1}, "0702"},
        {{LABELS_LETTERS, {1, 1}}, 60, {25, 0}, "Z1"},
        {{LABELS_LETTERS, {1, 1}}, 60, {26, 0}, "AA1"},
        {{LABELS_LETTERS, {1, 1}}, 60, {52, 7}, "BA8"},
        {{LABELS_LETTERS, {0, 0}}, 60, {0, 0}, "A0"},
        {{LABELS_LETTERS, {1, 1}, FROM_TOP_LEFT, ROW_FIRST}, 60, {11, 2}, "C12"},
        {{LABELS_HEXPART, {1, 1}}, 10, {0, 0}, "4,8"},
        {{LABELS_HEXPART, {1, 1}}, 10, {3, 1}, "10,14"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Board board = {vertical, cases[i].columns, 8, cases[i].numbering};
        assert_string_equal(label_of(&board, cases[i].spot).text, cases[i].label);
    }
}

static void other_text_is_no_label(void **state G_GNUC_UNUSED)
{
    static const char *const texts[] = {"",      "12",    "101",          "04021", "A",         "1A",
                                        "A1B",   "5,8",   "4,",           "4,8,1", "0101/0103", "0101/0101",
                                        "0101/", "ZZZZ1", "999999999999", "-101"};
    Board board = usual(vertical, 10, 10);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_false(label_parse_station(&board, texts[i], &(Station){0}));
}

static void hexparts_step_as_the_rules_say(void **state G_GNUC_UNUSED)
{
    static const Hexpart steps[] = {{0, -4}, {2, -2}, {2, 2}, {0, 4}, {-2, 2}, {-2, -2}};
    Board board = usual(vertical, 10, 10);
    Spot spot = named(&board, "0402").a;
    for (int i = 0; i < 6; i++) {
        Spot next = board_neighbour(&board, spot, i);
        assert_int_equal(hexpart_of(&board, station_on(next)).x, 10 + steps[i].x);
        assert_int_equal(hexpart_of(&board, station_on(next)).y, 14 + steps[i].y);
        assert_int_equal(hexpart_of(&board, (Station){spot, next}).x, 10 + steps[i].x / 2);
        assert_int_equal(hexpart_of(&board, (Station){spot, next}).y, 14 + steps[i].y / 2);
    }
    assert_near(hexpart_distance(HEX_VERTICAL, (Hexpart){4, 8}, (Hexpart){10, 14}), 3, 1e-12);
}

static void ranges_match_those_worked_by_hand(void **state G_GNUC_UNUSED)
{
    Board board = usual(vertical, 0, 0);
    assert_near(range_of(board, "0101", "0402").steps, 3, 0);
    assert_near(range_of(board, "0101", "0402").bearing, 120, 1e-9);
    assert_near(range_of(board, "0101", "0301").steps, 2, 0);
    assert_near(range_of(board, "0101", "0301").distance, 1.73205, 1e-5);
    /* This side runs east and west: half a hex is added across it, and nothing along it. */
    assert_near(range_of(board, "0201/0202", "0205").steps, 3.5, 0);
    assert_near(range_of(board, "0201/0202", "0302").steps, 1, 0);
    assert_near(range_of(board, "0201/0202", "0302").distance, 0.86603, 1e-5);
    Separation diagonal = range_of(usual(squares, 0, 0), "A1", "E4");
    assert_near(diagonal.steps, 4, 0);
    assert_near(diagonal.moves, 5.5, 0);
    assert_near(diagonal.distance, 5, 1e-12);
}

static void names_and_positions_round_trip(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (int trial = 0; trial < 10 * TRIALS; trial++) {
        Board board = random_board(random, 130);
        Station station = random_station(random, &board);
        Point point = station_point(&board, station);
        Station read = named(&board, label_of_station(&board, station).text);
        assert_near(point_distance(station_point(&board, read), point), 0, 1e-6);
        assert_near(point_distance(station_point(&board, station_nearest(&board, point)), point), 0, 1e-6);
        Point inside = point_toward(board_centre(&board, station.a), trial, 0.49 * board.grid.cell);
        assert_true(spot_equal(board_spot_at(&board, inside), station.a));
    }
}

static void range_is_symmetric_and_true_to_the_paper(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (int trial = 0; trial < 10 * TRIALS; trial++) {
        Board board = random_board(random, 130);
        Station a = random_station(random, &board);
        Station b = random_station(random, &board);
        Separation out = range_between(&board, a, b);
        Separation home = range_between(&board, b, a);
        assert_near(out.steps, home.steps, 0);
        assert_near(out.moves, home.moves, 0);
        assert_near(out.distance, home.distance, 0);
        assert_near(out.distance * board.grid.cell,
                    point_distance(station_point(&board, a), station_point(&board, b)), 1e-6);
        if (out.distance > 0)
            assert_near(fabs(bearing_turn(out.bearing, home.bearing)), 180, 1e-6);
    }
}

typedef struct {
    const Board *board;
    GHashTable *middles;
    Length length;
} Sides;

static void count_sides(const Point *corners, int count, void *data)
{
    Sides *sides = data;
    for (int i = 1; i < count; i++) {
        sides->length += point_distance(corners[i - 1], corners[i]);
        if (sides->board->grid.kind != GRID_HEX)
            continue;
        Point middle = point_between(corners[i - 1], corners[i], 0.5);
        Station side = station_nearest(sides->board, middle);
        assert_near(point_distance(station_point(sides->board, side), middle), 0, 1e-6);
        assert_true(station_is_side(side));
        assert_true(board_contains(sides->board, side.a) || board_contains(sides->board, side.b));
        Hexpart part = hexpart_of(sides->board, side);
        assert_true(g_hash_table_add(sides->middles, g_strdup_printf("%d %d", part.x, part.y)));
    }
}

static void count_corners(const Point *corners G_GNUC_UNUSED, int count, void *total)
{
    *(int *)total += count;
}

static void every_side_is_given_once(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (int trial = 0; trial < TRIALS; trial++) {
        Board board = random_board(random, 8);
        Span all = {{0, 0}, {board.columns - 1, board.rows - 1}};
        g_autoptr(GHashTable) middles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        Sides sides = {&board, middles};
        board_each_run(&board, all, count_sides, &sides);
        int outer = 0;
        board_outline(&board, all, count_corners, &outer);
        int cells = board.columns * board.rows;
        int half_way_round = board.columns + board.rows;
        if (board.grid.kind == GRID_HEX) {
            assert_int_equal(2 * g_hash_table_size(middles), 6 * cells + outer);
            assert_near(sides.length, g_hash_table_size(middles) * board.grid.cell / SQRT3, 1e-6);
        } else {
            assert_near(sides.length, (2 * cells + half_way_round) * board.grid.cell, 1e-6);
        }
    }
}

static void a_span_holds_every_cell_in_its_window(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (int trial = 0; trial < TRIALS; trial++) {
        Board board = random_board(random, 12);
        Point centre =
            point_toward(board_centre(&board, random_spot(random, &board)), trial, board.grid.cell / 3);
        Box window = box_around(centre, (Size){2.3 * board.grid.cell, 1.6 * board.grid.cell});
        Span span = board_span(&board, window);
        Box all = box_around(board_centre(&board, (Spot){0}), (Size){0});
        for (int i = 0; i < board.columns * board.rows; i++) {
            Spot spot = {i % board.columns, i / board.columns};
            Box cell = box_around(board_centre(&board, spot), grid_cell_size(board.grid));
            assert_true(span_contains(span, spot) || !box_overlaps(cell, window));
            all = box_union(all, cell);
        }
        assert_true(span.last.column - span.first.column < 5 && span.last.row - span.first.row < 5);
        assert_true(box_contains(all, board_box(&board)) && box_contains(board_box(&board), all));
    }
}

static void the_marker_is_laid_again_when_it_is_reached(void **state G_GNUC_UNUSED)
{
    Board board = usual(vertical, 0, 0);
    Pattern pattern;
    assert_true(pattern_parse("4A1B", GRID_HEX, &pattern));
    Passage passage = {&board, &pattern, named(&board, "0515")};
    assert_int_equal(passage_marker(&passage, 4), 5);
    assert_int_equal(passage_marker(&passage, 5), 10);
    assert_string_equal(label_of_station(&board, passage_station(&passage, 5)).text, "0610");
    assert_string_equal(label_of_station(&board, passage_station(&passage, 10)).text, "0706");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_columns_sit_lower),
        cmocka_unit_test(labels_take_every_form),
        cmocka_unit_test(other_text_is_no_label),
        cmocka_unit_test(hexparts_step_as_the_rules_say),
        cmocka_unit_test(ranges_match_those_worked_by_hand),
        cmocka_unit_test(names_and_positions_round_trip),
        cmocka_unit_test(range_is_symmetric_and_true_to_the_paper),
        cmocka_unit_test(every_side_is_given_once),
        cmocka_unit_test(a_span_holds_every_cell_in_its_window),
        cmocka_unit_test(the_marker_is_laid_again_when_it_is_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
