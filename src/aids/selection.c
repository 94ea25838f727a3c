#include "aids/selection.h"

#include "base/names.h"

#include <string.h>

/* Marks what `name` means among `chosen`, and says whether it meant anything. */
typedef bool Mark(const Fleet *fleet, const char *name, bool *chosen);

static bool mark_side(const Fleet *fleet, const char *name, bool *chosen)
{
    const Side *side = fleet_side(fleet, name);
    for (size_t i = 0; side && i < fleet->ship_count; i++)
        chosen[i] |= fleet->ships[i].side == side;
    return side != NULL;
}

/* A ship's name, or that of an entry of sisters; failing those, her number. */
static bool mark_ship(const Fleet *fleet, const char *name, bool *chosen)
{
    g_autofree char *wanted = name_fold(name);
    bool found = false;
    for (size_t i = 0; i < fleet->ship_count; i++) {
        const Ship *ship = &fleet->ships[i];
        g_autofree char *own = name_fold(ship->name);
        g_autofree char *shared = ship->entry_name != ship->name ? name_fold(ship->entry_name) : NULL;
        if (strcmp(own, wanted) == 0 || g_strcmp0(shared, wanted) == 0)
            found = chosen[i] = true;
    }
    guint64 number = 0;
    if (found || !g_ascii_string_to_unsigned(wanted, 10, 1, G_MAXINT, &number, NULL))
        return found;
    for (size_t i = 0; i < fleet->ship_count; i++) {
        if ((guint64)fleet->ships[i].number == number)
            found = chosen[i] = true;
    }
    return found;
}

/* A name may hold a comma, so it is taken for a list only if it means nothing whole. */
static void mark_all(Job *job, const Node *given, const char *key, Mark *mark, bool *chosen)
{
    const Fleet *fleet = job->campaign->fleet;
    Pool *pool = job->reader->pool;
    const Node *names = node_as_list(pool, node_get(given, key), false);
    for (unsigned i = 0; i < names->count; i++) {
        if (mark(fleet, names->items[i]->text, chosen))
            continue;
        const Node *parts = node_as_list(pool, names->items[i], true);
        for (unsigned j = 0; j < parts->count; j++) {
            const Node *part = parts->items[j];
            if (mark(fleet, part->text, chosen))
                continue;
            diag_error(job->reader->diags, part->place, "there is no %s \"%s\"", key, part->text);
            diag_suggest(job->reader->diags, part->text,
                         (mark == mark_side ? fleet_side_names : fleet_ship_names)(pool, fleet));
            return;
        }
    }
}

static void report_no_ships(Job *job)
{
    if (diags_errors(job->reader->diags))
        return; /* ships with faults are left out, and those are reported */
    if (job->reader->paths->len == 0) {
        diag_error(job->reader->diags, job->place, "this needs a file of ships");
        diag_hint(job->reader->diags,
                  "name a campaign file or a CSV after the command; `sailloft init` writes one");
    } else {
        diag_error(job->reader->diags,
                   job->place.source && job->place.source->kind == SOURCE_FILE ? job->place : NOWHERE,
                   "there are no ships in %s", (const char *)job->reader->paths->pdata[0]);
        diag_hint(job->reader->diags,
                  "list them under `ships:`, each like `- {name: Petrel, hull: trim 80}`");
    }
}

ShipList select_ships(Job *job, const Node *given, const Selection *selection)
{
    const Fleet *fleet = job->campaign->fleet;
    Diags *diags = job->reader->diags;
    int errors = diags_errors(diags);
    if (fleet->ship_count == 0) {
        report_no_ships(job);
        return (ShipList){0};
    }
    g_autofree bool *on_side = g_new0(bool, fleet->ship_count);
    g_autofree bool *named = g_new0(bool, fleet->ship_count);
    if (selection->side.count)
        mark_all(job, given, "side", mark_side, on_side);
    if (selection->ship.count)
        mark_all(job, given, "ship", mark_ship, named);
    ShipList ships = {0, POOL_NEW(job->reader->pool, const Ship *, fleet->ship_count)};
    for (size_t i = 0; i < fleet->ship_count && diags_errors(diags) == errors; i++) {
        if ((on_side[i] || !selection->side.count) && (named[i] || !selection->ship.count))
            ships.items[ships.count++] = &fleet->ships[i];
    }
    if (ships.count == 0 && diags_errors(diags) == errors) {
        bool both = selection->side.count && selection->ship.count;
        diag_error(diags, node_place(given, selection->side.count ? "side" : "ship"), "%s",
                   both ? "none of the ships named is on that side" : "that chooses no ships");
        diag_hint(diags, "%s",
                  both ? "choose by side or by ship, or name ships of that side"
                       : "a ship joins a side by her `side:`");
    }
    return ships;
}

bool selection_is_given(const Selection *selection)
{
    return selection->side.count > 0 || selection->ship.count > 0;
}

bool campaign_has_ships(const Campaign *campaign, const Table *table G_GNUC_UNUSED)
{
    return campaign->fleet->ship_count > 0;
}
