#include "input/bind.h"

#include "base/names.h"
#include "input/flags.h"
#include "input/yaml_tree.h"

#include <string.h>

typedef LIST_OF(char) AnyList;

/* A field as the user spelled it at `place`: model_scale, or --model-scale. */
static Phrase label(const Field *field, Place place)
{
    bool is_flag = place.source && place.source->kind == SOURCE_COMMAND_LINE && !field->positional;
    return is_flag ? flag_name(field) : say("%s", field->name);
}

static bool wrong_kind(Reader *reader, const char *what, const Node *node, const char *wanted,
                       const char *hint)
{
    static const char *const kinds[] = {"nothing", "a single value", "a list", "keys with values"};
    diag_error(reader->diags, node->place, "%s needs %s, but here is %s", what, wanted, kinds[node->kind]);
    diag_hint(reader->diags, "%s", hint);
    return false;
}

static void suggest_choice(Reader *reader, const Field *field, const char *typed)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; field->choices[i]; i++)
        g_ptr_array_add(names, g_strdup(field_choice(field, i).text));
    g_ptr_array_add(names, NULL);
    diag_suggest(reader->diags, typed, (const char *const *)names->pdata);
}

static bool within(const Field *field, double value)
{
    double slack = 1e-9 * fabs(value); /* a bound written in another unit may differ in the last digit */
    return value >= field->min - slack && value <= field->max + slack;
}

static bool in_range(const Field *field, const void *value)
{
    if (!field->type->say || (field->min == 0 && field->max == 0))
        return true;
    if (field->type->size == sizeof(int))
        return within(field, *(const int *)value);
    if (field->type->size == sizeof(Size))
        return within(field, ((const Size *)value)->width) && within(field, ((const Size *)value)->height);
    return within(field, *(const double *)value);
}

static bool bind_scalar(Reader *reader, const Field *field, const Node *node, void *value)
{
    if (node->kind != NODE_TEXT)
        return wrong_kind(reader, label(field, node->place).text, node, "a single value",
                          "if this is meant as text, put it in quotes");
    Scalar scalar = {reader, field, node->text, node->place};
    if (!field->type->parse(&scalar, value)) {
        diag_error(reader->diags, node->place, "%s: \"%s\" %s", label(field, node->place).text, node->text,
                   scalar.why.problem);
        if (scalar.why.hint)
            diag_hint(reader->diags, "%s", scalar.why.hint);
        else if (field->choices)
            suggest_choice(reader, field, node->text);
    } else if (!in_range(field, value)) {
        diag_error(reader->diags, node->place, "%s: \"%s\" is out of range", label(field, node->place).text,
                   node->text);
        diag_hint(reader->diags, "it can be from %s to %s", field->type->say(field->min).text,
                  field->type->say(field->max).text);
    } else {
        return true;
    }
    memset(value, 0, field->type->size);
    return false;
}

static size_t item_size(const Field *field)
{
    return field->type ? field->type->size : field->shape->size;
}

static bool bind_item(Reader *reader, const Field *field, const Node *node, void *value)
{
    if (!field->type)
        return bind_record(reader, field->shape, node, value);
    if (field->type != &node_type)
        return bind_scalar(reader, field, node, value);
    *(const Node **)value = node;
    return true;
}

static bool bind_list(Reader *reader, const Field *field, const Node *node, void *value)
{
    const Node *items = node_as_list(reader->pool, node, !field->unsplit);
    AnyList list = {items->count, pool_alloc(reader->pool, items->count, item_size(field))};
    bool good = true;
    for (size_t i = 0; i < list.count; i++)
        good &= bind_item(reader, field, items->items[i], list.items + i * item_size(field));
    memcpy(value, &list, sizeof list);
    return good;
}

static bool bind_named(Reader *reader, const Field *field, const Node *node, NamedList *list)
{
    if (node->kind != NODE_MAP)
        return wrong_kind(reader, label(field, node->place).text, node, "names with values",
                          "write each as `name: value` on a line of its own, with no dash before it");
    *list = (NamedList){node->count, POOL_NEW(reader->pool, Named, node->count)};
    bool good = true;
    for (size_t i = 0; i < list->count; i++) {
        const Entry *entry = &node->entries[i];
        list->items[i] =
            (Named){entry->key->text, entry->key->place, pool_alloc(reader->pool, 1, item_size(field))};
        good &= bind_item(reader, field, entry->value, list->items[i].value);
    }
    return good;
}

bool bind_value(Reader *reader, const Field *field, const Node *node, void *value)
{
    if (field->form == FIELD_LIST)
        return bind_list(reader, field, node, value);
    if (field->form == FIELD_NAMED)
        return bind_named(reader, field, node, value);
    return bind_item(reader, field, node, value);
}

static const Field *field_among(const Shape *const *shapes, const char *folded)
{
    const Field *field = NULL;
    for (; *shapes && !field; shapes++)
        field = shape_field(*shapes, folded);
    return field;
}

static void report_unknown(Reader *reader, const Shape *const *shapes, const Node *key)
{
    diag_error(reader->diags, key->place, "%s has no key \"%s\"", shapes[0]->noun, key->text);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (; *shapes; shapes++) {
        for (const Field *field = (*shapes)->fields; field->name; field++)
            g_ptr_array_add(names, (char *)field->name);
    }
    g_ptr_array_add(names, NULL);
    diag_suggest(reader->diags, key->text, (const char *const *)names->pdata);
}

bool bind_check_keys(Reader *reader, const Shape *const *shapes, const Node *map)
{
    if (!map || map->kind == NODE_EMPTY)
        return true;
    if (map->kind != NODE_MAP)
        return wrong_kind(
            reader, shapes[0]->noun, map, "keys with values",
            say("write it like {%s: …}", shapes[0]->fields[0].name ? shapes[0]->fields[0].name : "key").text);
    bool good = true;
    for (unsigned i = 0; i < map->count && !shapes[0]->open; i++) {
        if (!field_among(shapes, map->entries[i].folded)) {
            report_unknown(reader, shapes, map->entries[i].key);
            good = false;
        }
    }
    return good;
}

/* The entry under the field's declared name, if it was written under an alias. */
static Entry under_own_name(Reader *reader, const Field *field, const Node *map, Entry entry)
{
    Entry renamed =
        node_entry(reader->pool, node_text(reader->pool, entry.key->place, field->name), entry.value);
    for (unsigned i = 0; i < map->count; i++) {
        const Entry *other = &map->entries[i];
        if (other->key != entry.key &&
            (name_is(other->folded, field->name) || name_is_any(other->folded, field->aliases))) {
            diag_error(reader->diags, entry.key->place, "\"%s\" and \"%s\" are the same key", entry.key->text,
                       other->key->text);
            diag_hint(reader->diags, "keep one of them");
        }
    }
    return renamed;
}

const Node *bind_pick(Reader *reader, const Shape *shape, const Node *map)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    bool is_map = map && map->kind == NODE_MAP;
    bool changed = !is_map;
    for (unsigned i = 0; is_map && i < map->count; i++) {
        Entry entry = map->entries[i];
        const Field *field = shape_field(shape, entry.folded);
        bool aliased = field && !name_is(entry.folded, field->name);
        if (aliased)
            entry = under_own_name(reader, field, map, entry);
        if (field || shape->open)
            g_array_append_val(entries, entry);
        changed |= aliased || entries->len != i + 1;
    }
    return changed ? node_map(reader->pool, map ? map->place : NOWHERE, entries) : map;
}

static const Node *spelled_out(Reader *reader, const Shape *shape, const Node *node)
{
    if (!node || node->kind == NODE_MAP || node->kind == NODE_EMPTY || !shape->shorthand)
        return node;
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    Entry entry = node_entry(reader->pool, node_text(reader->pool, node->place, shape->shorthand), node);
    g_array_append_val(entries, entry);
    return node_map(reader->pool, node->place, entries);
}

static void bind_default(Reader *reader, const Field *field, void *value)
{
    if (field->fallback && strchr("[{", field->fallback[0]))
        bind_value(reader, field, yaml_tree_read_value(reader, field->fallback, NOWHERE), value);
    else if (field->fallback && field->type == &node_type)
        bind_value(reader, field, node_text(reader->pool, NOWHERE, field->fallback), value);
    else if (field->fallback)
        bind_value(reader, field, &(Node){NODE_TEXT, .text = field->fallback}, value);
    else if (!field->type && field->form == FIELD_ONE)
        bind_record(reader, field->shape, NULL, value);
}

bool bind_record(Reader *reader, const Shape *shape, const Node *node, void *record)
{
    int errors = diags_errors(reader->diags);
    node = spelled_out(reader, shape, node);
    bool keys_are_good = bind_check_keys(reader, (const Shape *[]){shape, NULL}, node);
    const Node *given = *(const Node **)record = bind_pick(reader, shape, node);
    for (const Field *field = shape->fields; field->name; field++) {
        const Node *written = node_get(given, field->name);
        void *value = (char *)record + field->offset;
        if (field->deferred)
            *(const Node **)value = written;
        else if (!written ||
                 (!bind_value(reader, field, written, value) && field->type && field->form == FIELD_ONE))
            bind_default(reader, field, value); /* after a fault too, so that later checks see sane values */
        if (!written && field->required && node && keys_are_good) {
            diag_error(reader->diags, node->place, "%s needs %s", shape->noun,
                       label(field, node->place).text);
            diag_hint(reader->diags, "%s: %s", label(field, node->place).text, field->help);
        }
    }
    return diags_errors(reader->diags) == errors;
}

void *bind_new(Reader *reader, const Shape *shape, const Node *node)
{
    void *record = pool_alloc(reader->pool, 1, shape->size);
    bind_record(reader, shape, node, record);
    return record;
}
