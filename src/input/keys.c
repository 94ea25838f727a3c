/* The half of the binder that matches a map's keys to a shape's fields. */
#include "input/bind.h"

#include "base/names.h"
#include "input/yaml_traps.h"

#include <string.h>

static bool belongs(const Shape *const *shapes, const Entry *entry)
{
    for (; *shapes; shapes++) {
        if (shape_field(*shapes, entry->folded))
            return true;
    }
    return strcmp(entry->folded, "$schema") == 0; /* which points a JSON editor to the schema */
}

static bool check_unknown(Reader *reader, const Shape *const *shapes, const Entry *entry)
{
    const Node *key = entry->key;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Shape *const *shape = shapes; *shape; shape++) {
        for (const Field *field = (*shape)->fields; field->name; field++)
            g_ptr_array_add(names, (char *)field->name);
    }
    g_ptr_array_add(names, NULL);
    if (entry->holds_anchors && !name_nearest(key->text, (const char *const *)names->pdata))
        return true;
    diag_error(reader->diags, key->place, "%s has no key \"%s\"", shapes[0]->noun, key->text);
    diag_suggest(reader->diags, key->text, (const char *const *)names->pdata);
    if (shapes[0]->own_keys && !name_nearest(key->text, (const char *const *)names->pdata))
        diag_hint(reader->diags, "if it is your own, write `%s: {%s: …}`", shapes[0]->own_keys, key->text);
    if (*key->text == '-')
        diag_hint(reader->diags, "to start a list item, put a space after the dash");
    return false;
}

bool bind_check_keys(Reader *reader, const Shape *const *shapes, const Node *map)
{
    if (!map || map->kind == NODE_EMPTY)
        return true;
    if (map->kind != NODE_MAP) {
        const char *first = shapes[0]->fields[0].name;
        diag_error(reader->diags, map->place, "%s needs keys with values, but here is %s", shapes[0]->noun,
                   node_kind_name(map));
        if (map->kind == NODE_TEXT && yaml_tight_colon(map->text))
            diag_hint(reader->diags, "write `key: value`, with a space after the colon");
        else
            diag_hint(reader->diags, "write it like {%s: …}", first ? first : "key");
        return false;
    }
    bool good = true;
    for (unsigned i = 0; i < map->count && !shapes[0]->open; i++)
        good &= belongs(shapes, &map->entries[i]) || check_unknown(reader, shapes, &map->entries[i]);
    return good;
}

static bool is_as_declared(const Shape *shape, const Node *map)
{
    for (unsigned i = 0; i < map->count; i++) {
        const Field *field = shape_field(shape, map->entries[i].folded);
        if (field ? !name_is(map->entries[i].folded, field->name) : !shape->open)
            return false;
    }
    return true;
}

/* Two names for one field: a later file overrides an earlier, but within one map it is a slip. */
static void settle(Reader *reader, Entry *kept, const Entry *other)
{
    if (kept->layer == other->layer) {
        diag_error(reader->diags, other->key->place, "\"%s\" and \"%s\" are the same key", kept->key->text,
                   other->key->text);
        diag_hint(reader->diags, "keep one of them");
    } else if (kept->layer < other->layer) {
        *kept = (Entry){other->key, node_merge(reader->pool, kept->value, other->value), other->folded,
                        other->layer};
    } else {
        kept->value = node_merge(reader->pool, other->value, kept->value);
    }
}

static void pick(Reader *reader, const Shape *shape, const Node *map, GArray *entries)
{
    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
    for (const Entry *entry = map->entries; entry < map->entries + map->count; entry++) {
        const Field *field = shape_field(shape, entry->folded);
        guint position = field ? GPOINTER_TO_UINT(g_hash_table_lookup(positions, field)) : 0;
        if (position) {
            settle(reader, &g_array_index(entries, Entry, position - 1), entry);
        } else if (field || shape->open) {
            g_array_append_vals(entries, entry, 1);
            g_hash_table_insert(positions, (Field *)field, GUINT_TO_POINTER(entries->len));
        }
    }
}

const Node *bind_pick(Reader *reader, const Shape *shape, const Node *map)
{
    static const Entry no_entries[1];
    static const Node nothing = {NODE_MAP, .entries = no_entries};
    if (!map)
        return &nothing;
    if (map->kind == NODE_MAP && is_as_declared(shape, map))
        return map;
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    if (map->kind == NODE_MAP)
        pick(reader, shape, map, entries);
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = &g_array_index(entries, Entry, i);
        const Field *field = shape_field(shape, entry->folded);
        if (field && !name_is(entry->folded, field->name))
            *entry = node_entry(reader->pool, node_text(reader->pool, entry->key->place, field->name),
                                entry->value);
    }
    return node_map(reader->pool, map->place, entries);
}
