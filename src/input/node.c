#include "input/node.h"

#include "base/names.h"

static const Node *keep(Pool *pool, Node node)
{
    return pool_copy(pool, &node, sizeof node);
}
const Node *node_empty(Pool *pool, Place place)
{
    return keep(pool, (Node){NODE_EMPTY, 0, place, .text = ""});
}
const Node *node_text(Pool *pool, Place place, const char *text)
{
    return keep(pool, (Node){NODE_TEXT, 0, place, .text = pool_text(pool, text)});
}

const Node *node_list(Pool *pool, Place place, const GPtrArray *items)
{
    return keep(pool, (Node){NODE_LIST, items->len, place,
                             .items = pool_copy(pool, items->pdata, items->len * sizeof(void *))});
}

const Node *node_map(Pool *pool, Place place, const GArray *entries)
{
    return keep(pool, (Node){NODE_MAP, entries->len, place,
                             .entries = pool_copy(pool, entries->data, entries->len * sizeof(Entry))});
}

const Node *node_pair(Pool *pool, const char *key, const Node *value)
{
    Entry entry = node_entry(pool, node_text(pool, value->place, key), value);
    return keep(pool, (Node){NODE_MAP, 1, value->place, .entries = pool_copy(pool, &entry, sizeof entry)});
}

Entry node_entry(Pool *pool, const Node *key, const Node *value)
{
    g_autofree char *folded = name_fold(key->text);
    return (Entry){key, value, pool_text(pool, folded)};
}

const Node *node_get(const Node *map, const char *key)
{
    for (unsigned i = 0; map && map->kind == NODE_MAP && i < map->count; i++) {
        if (name_is(map->entries[i].folded, key))
            return map->entries[i].value->kind == NODE_EMPTY ? NULL : map->entries[i].value;
    }
    return NULL;
}

Place node_place(const Node *map, const char *key)
{
    const Node *value = node_get(map, key);
    if (value)
        return value->place;
    return map ? map->place : NOWHERE;
}

const Node *node_merge(Pool *pool, const Node *under, const Node *over)
{
    if (!over || (under && over->kind == NODE_EMPTY))
        return under;
    if (!under || under->kind != NODE_MAP || over->kind != NODE_MAP)
        return over;
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_autoptr(GHashTable) positions = g_hash_table_new(g_str_hash, g_str_equal);
    g_array_append_vals(entries, under->entries, under->count);
    for (unsigned i = 0; i < under->count; i++)
        g_hash_table_insert(positions, (char *)under->entries[i].folded, GUINT_TO_POINTER(i + 1));
    for (unsigned i = 0; i < over->count; i++) {
        const Entry *entry = &over->entries[i];
        guint position = GPOINTER_TO_UINT(g_hash_table_lookup(positions, entry->folded));
        if (position) {
            Entry *earlier = &g_array_index(entries, Entry, position - 1);
            *earlier = (Entry){entry->key, node_merge(pool, earlier->value, entry->value), entry->folded};
        } else {
            g_array_append_vals(entries, entry, 1);
        }
    }
    return node_map(pool, over->place, entries);
}

const Node *node_as_list(Pool *pool, const Node *node, bool split)
{
    if (node->kind == NODE_LIST)
        return node;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    if (node->kind == NODE_TEXT && split) {
        g_auto(GStrv) parts = g_strsplit_set(node->text, ",;\n", -1);
        for (char **part = parts; *part; part++) {
            if (*g_strstrip(*part))
                g_ptr_array_add(items, (Node *)node_text(pool, node->place, *part));
        }
    } else if (node->kind != NODE_EMPTY) {
        g_ptr_array_add(items, (Node *)node);
    }
    return node_list(pool, node->place, items);
}

const Node *node_join(Pool *pool, const Node *first, const Node *second)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (unsigned i = 0; i < first->count + second->count; i++)
        g_ptr_array_add(items,
                        (Node *)(i < first->count ? first->items[i] : second->items[i - first->count]));
    return node_list(pool, first->place, items);
}
