/* plot sight: whether one place on a map can be seen from another. */
#include "nav/sight.h"

#include "aids/map/scenario.h"
#include "aids/plot/question.h"
#include "base/names.h"

#include <string.h>

typedef struct {
    const Node *given;
    const char *from, *to;
    const Node *map;
} SightOptions;

static const Field fields[] = {
    {FIELD(SightOptions, from), &text_type,
     "a cell, a side, a two-hex unit with its facing (0304+0305:E), or a name on the map", .required = true,
     .positional = true},
    {FIELD(SightOptions, to), &text_type, "what is looked at, in the same way", .required = true,
     .positional = true},
    {FIELD(SightOptions, map), &text_type, "the map to look across, if the campaign has several",
     .deferred = true},
    {0},
};
static const Shape options_shape = {"plot sight", sizeof(SightOptions), fields};

/* One end of the line. */
typedef struct {
    const char *name;
    Post post;
} End;

static End end_at(const Board *board, const char *name, Station station)
{
    return (End){name, post_between(board_cell(board, station.a), board_cell(board, station.b))};
}

static End end_of_force(const Board *board, const Force *force)
{
    if (force->unit.count == 2)
        return (End){force->name, post_of_unit(board->grid, &force->unit)};
    return end_at(board, force->name, force->station);
}

/* Everything on the map that has a name. */
static GArray *named_ends(Pool *pool, const Scenario *scenario)
{
    GArray *ends = pool_array(pool, sizeof(End));
    for (guint i = 0; i < scenario->forces->len; i++) {
        End end = end_of_force(&scenario->board, &g_array_index(scenario->forces, Force, i));
        g_array_append_val(ends, end);
    }
    for (guint i = 0; i < scenario->landmarks->len; i++) {
        const Landmark *landmark = &g_array_index(scenario->landmarks, Landmark, i);
        End end = end_at(&scenario->board, landmark->name, landmark->station);
        if (end.name)
            g_array_append_val(ends, end);
    }
    return ends;
}

static bool read_unit(Reader *reader, const Scenario *scenario, const char *text, Place place, End *end)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 2);
    Force force = {text};
    if (!parts[1]) {
        diag_error(reader->diags, place, "a unit of two hexes looks from its front, so it needs a facing");
        diag_hint(reader->diags, "write it after a colon, like %s:NE", text);
        return false;
    }
    if (!force_stand_unit(reader, scenario, parts[0], place, parts[1], place, &force))
        return false;
    *end = end_of_force(&scenario->board, &force);
    return true;
}

static bool read_labels(Reader *reader, const Scenario *scenario, const char *text, Place place, End *end)
{
    Station station;
    if (strpbrk(text, "+:"))
        return read_unit(reader, scenario, text, place, end);
    if (!scenario_read_station(reader, scenario, text, place, &station))
        return false;
    *end = end_at(&scenario->board, text, station);
    return true;
}

static bool read_end(Reader *reader, const Scenario *scenario, const char *text, Place place, End *end)
{
    const GArray *ends = named_ends(reader->pool, scenario);
    const char **names = POOL_NEW(reader->pool, const char *, ends->len + 1);
    int found = 0;
    for (guint i = 0; i < ends->len; i++) {
        names[i] = g_array_index(ends, End, i).name;
        if (name_equal(names[i], text) && ++found)
            *end = g_array_index(ends, End, i);
    }
    if (found == 0 && (strpbrk(text, "0123456789") || ends->len == 0))
        return read_labels(reader, scenario, text, place, end);
    if (found == 0) {
        diag_error(reader->diags, place, "nothing on the map is called \"%s\"", text);
        diag_suggest(reader->diags, text, names);
    } else if (found > 1) {
        diag_error(reader->diags, place, "%d things on the map are called \"%s\"", found, text);
        diag_hint(reader->diags, "give the cell of the one that you mean");
    }
    return found == 1;
}

static bool blocks(Cell cell, const void *data)
{
    const Scenario *scenario = data;
    Terrain terrain = scenario_terrain(scenario, board_spot(&scenario->board, cell));
    for (size_t i = 0; i < scenario->plan->blocks_sight.count; i++) {
        if (scenario->plan->blocks_sight.items[i] == terrain)
            return board_contains(&scenario->board, board_spot(&scenario->board, cell));
    }
    return false;
}

static bool has_crest(Cell cell, int direction, const void *data)
{
    const Scenario *scenario = data;
    Spot spot = board_spot(&scenario->board, cell);
    return scenario_has_fence(scenario, FENCE_CREST,
                              (Station){spot, board_neighbour(&scenario->board, spot, direction)});
}

static void tell(Answer *answer, const Scenario *scenario, End from, End to)
{
    const Board *board = &scenario->board;
    Sight sight = sight_between(board->grid, from.post, to.post, &(Obstacles){blocks, has_crest, scenario});
    Station where = {board_spot(board, sight.cell), board_spot(board, sight.beyond)};
    Phrase label = label_of_station(board, where);
    bool clear = sight.verdict == SIGHT_CLEAR;
    const char *what =
        sight.verdict == SIGHT_BLOCKED_BY_CREST ? "crest" : terrain_name(scenario_terrain(scenario, where.a));
    g_string_printf(answer->sentence, "Sight from %s to %s is ", from.name, to.name);
    if (clear)
        g_string_append(answer->sentence, "clear.");
    else
        g_string_append_printf(answer->sentence, "blocked by the %s at %s.", what, label.text);
    json_object_update_new(answer->object, json_pack("{ss ss sb ss? ss?}", "from", from.name, "to", to.name,
                                                     "clear", clear, "blocked_by", clear ? NULL : what,
                                                     "blocked_at", clear ? NULL : label.text));
}

static void answer_sight(Answer *answer, const void *given)
{
    const SightOptions *options = given;
    Reader *reader = answer->reader;
    const GPtrArray *entries = maps_chosen(reader, answer->campaign, options->map, answer->place);
    if (entries->len > 1) {
        diag_error(reader->diags, answer->place, "there are %u maps to choose from", entries->len);
        diag_hint(reader->diags, "name one, like --map \"%s\"", ((const Named *)entries->pdata[0])->name);
    }
    const Scenario *scenario =
        entries->len == 1 ? scenario_read(reader, answer->campaign, answer->table, entries->pdata[0]) : NULL;
    End from = {0};
    End to = {0};
    if (scenario && read_end(reader, scenario, options->from, node_place(options->given, "from"), &from) &&
        read_end(reader, scenario, options->to, node_place(options->given, "to"), &to))
        tell(answer, scenario, from, to);
}

const Question sight_question = {
    "sight",
    "FILE FROM TO",
    "whether one place on a map can be seen from another, and what is in the way",
    "sailloft plot sight campaign.yaml 0101 0402",
    &options_shape,
    answer_sight};
