#include "input/template.h"

#include "base/assets.h"
#include "base/limits.h"
#include "base/names.h"
#include "input/document.h"
#include "input/yaml_tree.h"

#include <string.h>

static const Source *find(Reader *reader, const TemplateKind *kind, const char *name, Place named_at)
{
    g_auto(GStrv) built_in = asset_names(kind->folder);
    for (char **known = built_in; *known; known++) {
        if (name_equal(name, *known))
            return reader_asset(reader, say("%s/%s.yaml", kind->folder, *known).text);
    }
    const char *path = reader_path(reader, named_at, name);
    const char *with_ending = pool_printf(reader->pool, "%s.yaml", path);
    if (g_file_test(with_ending, G_FILE_TEST_IS_REGULAR))
        return reader_file(reader, with_ending, named_at);
    if (strpbrk(name, "./"))
        return reader_file(reader, path, named_at);
    diag_error(reader->diags, named_at, "there is no %s \"%s\"", kind->noun, name);
    diag_suggest(reader->diags, name, (const char *const *)built_in);
    return NULL;
}

static const Node *read_map(Reader *reader, const TemplateKind *kind, const Source *source)
{
    const Node *documents = source ? yaml_tree_read(reader, source) : NULL;
    if (!documents)
        return NULL;
    if (documents->count == 1 && documents->items[0]->kind == NODE_MAP)
        return document_check_format(reader, documents->items[0]) ? documents->items[0] : NULL;
    diag_error(reader->diags, documents->place, "this is not a %s", kind->noun);
    diag_hint(reader->diags, "start from a built-in one: see `sailloft eject --help`");
    return NULL;
}

static const Node *with_ancestors(Reader *reader, const TemplateKind *kind, const Source *source, int depth)
{
    const Node *map = read_map(reader, kind, source);
    if (!map)
        return NULL;
    const Node *extends = node_get(map, "extends");
    if (!extends && (!kind->root || source->kind == SOURCE_BUILT_IN))
        return map;
    if (extends && (extends->kind != NODE_TEXT || depth >= LIMIT_INCLUDE_DEPTH)) {
        diag_error(reader->diags, extends->place,
                   extends->kind != NODE_TEXT ? "a %s extends one other, by name"
                                              : "this %s extends itself, in a loop",
                   kind->noun);
        diag_hint(reader->diags, "name one built-in %s or one other file", kind->noun);
        return NULL;
    }
    const Source *parent =
        find(reader, kind, extends ? extends->text : kind->root, node_place(map, "extends"));
    const Node *inherited = with_ancestors(reader, kind, parent, depth + 1);
    return inherited ? node_merge(reader->pool, inherited, map) : NULL;
}

const Node *template_from_source(Reader *reader, const TemplateKind *kind, const Source *source)
{
    return with_ancestors(reader, kind, source, 0);
}

const Node *template_load(Reader *reader, const TemplateKind *kind, const char *name, Place named_at)
{
    return template_from_source(reader, kind, find(reader, kind, name, named_at));
}
