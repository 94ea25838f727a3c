/* Builds nodes from libyaml's events: its own loader accepts duplicate keys and cycles, and has no limits. */
#include "input/yaml_tree.h"

#include "base/limits.h"

#include <string.h>
#include <yaml.h>

typedef struct {
    Reader *reader;
    const Source *source; /* NULL for a value from a flag, which is all at `fixed` */
    Place fixed;
    yaml_parser_t parser;
    yaml_event_t event;
} Builder;

static Place place_of(const Builder *builder, yaml_mark_t mark)
{
    return builder->source ? (Place){builder->source, (int)mark.line + 1, (int)mark.column + 1}
                           : builder->fixed;
}

static bool advance(Builder *builder)
{
    yaml_event_delete(&builder->event);
    if (yaml_parser_parse(&builder->parser, &builder->event))
        return true;
    diag_error(builder->reader->diags, place_of(builder, builder->parser.problem_mark), "%s",
               builder->parser.problem);
    return false;
}

static const Node *build(Builder *builder, int depth);

static const Node *build_list(Builder *builder, Place place, int depth)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    while (advance(builder)) {
        if (builder->event.type == YAML_SEQUENCE_END_EVENT)
            return node_list(builder->reader->pool, place, items);
        const Node *item = build(builder, depth + 1);
        if (!item)
            break;
        g_ptr_array_add(items, (Node *)item);
    }
    return NULL;
}

static const Node *build_map(Builder *builder, Place place, int depth)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    while (advance(builder)) {
        if (builder->event.type == YAML_MAPPING_END_EVENT)
            return node_map(builder->reader->pool, place, entries);
        const Node *key = build(builder, depth + 1);
        const Node *value = key && advance(builder) ? build(builder, depth + 1) : NULL;
        if (!value)
            break;
        if (key->kind != NODE_TEXT) {
            diag_error(builder->reader->diags, key->place, "a key must be a plain word");
            break;
        }
        Entry entry = node_entry(builder->reader->pool, key, value);
        g_array_append_val(entries, entry);
    }
    return NULL;
}

static const Node *build(Builder *builder, int depth)
{
    const yaml_event_t *event = &builder->event;
    Place place = place_of(builder, event->start_mark);
    if (depth > LIMIT_NESTING || event->type == YAML_ALIAS_EVENT) {
        diag_error(builder->reader->diags, place, "this cannot be read");
        return NULL;
    }
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return build_list(builder, place, depth);
    if (event->type == YAML_MAPPING_START_EVENT)
        return build_map(builder, place, depth);
    const char *text = (const char *)event->data.scalar.value;
    if (event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
        (!*text || !strcmp(text, "~") || !strcmp(text, "null")))
        return node_empty(builder->reader->pool, place);
    return node_text(builder->reader->pool, place, text);
}

static const Node *build_documents(Builder *builder, const char *text)
{
    g_autoptr(GPtrArray) documents = g_ptr_array_new();
    yaml_parser_initialize(&builder->parser);
    yaml_parser_set_input_string(&builder->parser, (const unsigned char *)text, strlen(text));
    bool good = true;
    while (good && (good = advance(builder)) && builder->event.type != YAML_STREAM_END_EVENT) {
        if (builder->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        const Node *document = advance(builder) ? build(builder, 0) : NULL;
        g_ptr_array_add(documents, (Node *)document);
        good = document != NULL;
    }
    yaml_event_delete(&builder->event);
    yaml_parser_delete(&builder->parser);
    return good ? node_list(builder->reader->pool, place_of(builder, (yaml_mark_t){0}), documents) : NULL;
}

const Node *yaml_tree_read(Reader *reader, const Source *source)
{
    return build_documents(&(Builder){reader, source}, source->text);
}

const Node *yaml_tree_read_value(Reader *reader, const char *text, Place place)
{
    const Node *documents = build_documents(&(Builder){reader, NULL, place}, text);
    return documents && documents->count ? documents->items[0] : NULL;
}
