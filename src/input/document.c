#include "input/document.h"

#include "base/assets.h"
#include "base/limits.h"
#include "input/bind.h"
#include "input/csv_tree.h"
#include "input/yaml_tree.h"

typedef struct {
    Reader *reader;
    const Shape *row_shape;
    const Node *merged;
} Loader;

bool document_check_format(Reader *reader, const Node *map)
{
    static const Field field = {.name = "format", .type = &integer_type, .min = 1, .max = G_MAXINT};
    const Node *node = node_get(map, "format");
    int format = FORMAT_VERSION;
    if (node && !bind_value(reader, &field, node, &format))
        return false;
    if (format <= FORMAT_VERSION)
        return true;
    diag_error(reader->diags, node_place(map, "format"),
               "this file is format %d, and this sailloft reads up to format %d", format, FORMAT_VERSION);
    diag_hint(reader->diags, "upgrade sailloft to open it");
    return false;
}

static void merge(Loader *loader, const Node *map)
{
    Pool *pool = loader->reader->pool;
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (unsigned i = 0; i < map->count; i++) {
        Entry entry = map->entries[i];
        const Node *earlier = node_get(loader->merged, entry.folded);
        if (earlier && earlier->kind == NODE_LIST && entry.value->kind == NODE_LIST)
            entry.value = node_join(pool, earlier, entry.value);
        g_array_append_val(entries, entry);
    }
    loader->merged = node_merge(pool, loader->merged, node_map(pool, map->place, entries));
}

static void load_source(Loader *loader, const Source *source, int depth);

static void load_includes(Loader *loader, const Node *map, int depth)
{
    static const Field field = {.name = "include", .type = &path_type, .form = FIELD_LIST};
    const Node *node = node_get(map, "include");
    LIST_OF(const char *) paths = {0};
    if (!node || !bind_value(loader->reader, &field, node, &paths))
        return;
    if (depth >= LIMIT_INCLUDE_DEPTH) {
        diag_error(loader->reader->diags, node->place, "includes go too deep");
        return;
    }
    for (size_t i = 0; i < paths.count; i++)
        load_source(loader, reader_file(loader->reader, paths.items[i], node->place), depth + 1);
}

static void load_source(Loader *loader, const Source *source, int depth)
{
    if (source && csv_tree_suits(source, loader->row_shape)) {
        const Node *rows = csv_tree_read(loader->reader, source, loader->row_shape);
        if (rows)
            merge(loader, node_pair(loader->reader->pool, "ships", rows));
        return;
    }
    const Node *documents = source ? yaml_tree_read(loader->reader, source) : NULL;
    for (unsigned i = 0; documents && i < documents->count; i++) {
        const Node *map = documents->items[i];
        if (map->kind != NODE_MAP) {
            diag_error(loader->reader->diags, map->place, "this is not a campaign file");
        } else if (document_check_format(loader->reader, map)) {
            load_includes(loader, map, depth);
            merge(loader, map);
        }
    }
}

const Node *document_load(Reader *reader, const char *const *paths, const Shape *row_shape)
{
    Loader loader = {reader, row_shape, NULL};
    g_auto(GStrv) built_in = asset_names("data");
    for (char **name = built_in; *name; name++)
        load_source(&loader, reader_asset(reader, say("data/%s.yaml", *name).text), 0);
    for (; *paths; paths++)
        load_source(&loader, reader_file(reader, *paths, NOWHERE), 0);
    return loader.merged;
}
