#include "input/bind.h"

#include "base/figures.h"
#include "input/flags.h"
#include "input/items.h"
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
    diag_error(reader->diags, node->place, "%s needs %s, but here is %s", what, wanted, node_kind_name(node));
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

static void report_refused(const Scalar *scalar)
{
    Diags *diags = scalar->reader->diags;
    bool is_date = scalar->place.source && scalar->place.source->kind == SOURCE_FILE &&
                   figures_date_form(scalar->text) != DATE_NONE;
    Complaint why = is_date ? (Complaint){FIELD_DATE_PROBLEM, FIELD_DATE_HINT} : scalar->why;
    diag_error(diags, scalar->place, "%s: \"%s\" %s", label(scalar->field, scalar->place).text, scalar->text,
               why.problem);
    if (why.hint)
        diag_hint(diags, "%s", why.hint);
    else if (scalar->field->choices)
        suggest_choice(scalar->reader, scalar->field, scalar->text);
}

static bool bind_scalar(Reader *reader, const Field *field, const Node *node, void *value)
{
    if (node->kind != NODE_TEXT)
        return wrong_kind(reader, label(field, node->place).text, node, "a single value",
                          node->kind == NODE_EMPTY ? "fill it in, or remove it"
                                                   : "if this is meant as text, put it in quotes");
    Scalar scalar = {reader, field, node->text, node->place};
    if (!field->type->parse(&scalar, value)) {
        report_refused(&scalar);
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

/* Text that is refused in a list is left as "", so that a half-read list is safe to walk. */
static bool bind_member(Reader *reader, const Field *field, const Node *node, void *value)
{
    bool good = bind_item(reader, field, node, value);
    if (!good && (field->type == &text_type || field->type == &path_type))
        *(const char **)value = "";
    return good;
}

static bool bind_list(Reader *reader, const Field *field, const Node *node, void *value)
{
    int errors = diags_errors(reader->diags);
    const Node *items = items_of(reader, field, node);
    AnyList list = {items->count, pool_alloc(reader->pool, items->count, item_size(field))};
    bool good = diags_errors(reader->diags) == errors;
    for (size_t i = 0; i < list.count; i++)
        good &= bind_member(reader, field, items->items[i], list.items + i * item_size(field));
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
        good &= bind_member(reader, field, entry->value, list->items[i].value);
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

static const Node *spelled_out(Reader *reader, const Shape *shape, const Node *node)
{
    if (!node || node->kind == NODE_MAP || node->kind == NODE_EMPTY || !shape->shorthand)
        return node;
    return node_pair(reader->pool, shape->shorthand, node);
}

/* Read once, since a default is bound again for each of many records. */
static const Node *default_node(Reader *reader, const char *fallback)
{
    const Node *node = g_hash_table_lookup(reader->defaults, fallback);
    if (node)
        return node;
    node = *fallback == '[' || *fallback == '{' ? yaml_tree_read_value(reader, fallback, NOWHERE)
                                                : node_text(reader->pool, NOWHERE, fallback);
    g_hash_table_insert(reader->defaults, (char *)pool_text(reader->pool, fallback), (Node *)node);
    return node;
}

static void bind_default(Reader *reader, const Field *field, void *value)
{
    if (field->fallback && field_is_structured(field))
        bind_value(reader, field, default_node(reader, field->fallback), value);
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
        bool is_blank = !written || (written->kind == NODE_TEXT && field->type == &text_type &&
                                     !written->text[strspn(written->text, " \t\n")]);
        if (is_blank && field->required && node && keys_are_good) {
            diag_error(reader->diags, node->place, "%s needs a value for %s", shape->noun,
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
