#include "cli/kit.h"

#include "input/bind.h"

static const Node *layered(Kit *kit, const Shape *shape, const Node *section, const KitEntry *entry)
{
    const Node *layers[] = {section, entry->options, kit->flags};
    const Node *merged =
        node_map(kit->reader->pool, entry->place, pool_array(kit->reader->pool, sizeof(Entry)));
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++) {
        const Node *picked = bind_pick(kit->reader, shape, layers[i]);
        if (picked->count)
            merged = node_merge(kit->reader->pool, merged, picked);
    }
    return merged;
}

static void read_table(Kit *kit, const KitEntry *entry, Table *table)
{
    const Node *layers[] = {kit->campaign->table, entry->options, kit->flags};
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++)
        layers[i] = bind_pick(kit->reader, &table_shape, layers[i]);
    table_read(kit->reader, layers, G_N_ELEMENTS(layers), table);
}

Print kit_print(Kit *kit, const KitEntry *entry)
{
    const Node *options = layered(kit, &print_shape, kit->campaign->print, entry);
    const Node *printer = node_get(options, "printer");
    const char *key = printer && printer->kind == NODE_TEXT ? printer->text : "";
    if (!g_hash_table_contains(kit->printers, key))
        g_hash_table_insert(kit->printers, (char *)key, (Node *)print_printer_file(kit->reader, printer));
    Print print = {0};
    print_read(kit->reader, node_merge(kit->reader->pool, g_hash_table_lookup(kit->printers, key), options),
               &print);
    return print;
}

Kit *kit_open(Reader *reader, const char *const *files, const Node *flags)
{
    Kit *kit = POOL_NEW(reader->pool, Kit, 1);
    *kit = (Kit){reader,
                 campaign_load(reader, files),
                 flags,
                 .fonts = fonts_new(reader->pool),
                 .themes = pool_table(reader->pool),
                 .printers = pool_table(reader->pool)};
    const Campaign *campaign = kit->campaign;
    bind_check_keys(reader, (const Shape *[]){&print_shape, NULL}, campaign->print);
    bind_check_keys(reader, (const Shape *[]){&table_shape, NULL}, campaign->table);
    read_table(kit, &(KitEntry){0}, &kit->table);
    kit->print = kit_print(kit, &(KitEntry){0});
    return kit;
}

static void add_entry(Kit *kit, GArray *entries, const Node *name, const Node *options)
{
    KitEntry entry = {aid_find(name->text), options, name->place};
    if (!entry.aid) {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        for (const Aid *const *aid = aids; *aid; aid++)
            g_ptr_array_add(names, (char *)(*aid)->name);
        g_ptr_array_add(names, NULL);
        diag_error(kit->reader->diags, name->place, "there is no aid \"%s\"", name->text);
        diag_suggest(kit->reader->diags, name->text, (const char *const *)names->pdata);
        return;
    }
    bind_check_keys(kit->reader, (const Shape *[]){entry.aid->options, &table_shape, &print_shape, NULL},
                    options);
    g_array_append_val(entries, entry);
}

static GArray *listed_entries(Kit *kit)
{
    GArray *entries = pool_array(kit->reader->pool, sizeof(KitEntry));
    const Node *items = kit->campaign->kit ? node_as_list(kit->reader->pool, kit->campaign->kit, true) : NULL;
    for (unsigned i = 0; items && i < items->count; i++) {
        const Node *item = items->items[i];
        if (item->kind == NODE_TEXT)
            add_entry(kit, entries, item, NULL);
        for (unsigned j = 0; item->kind == NODE_MAP && j < item->count; j++) {
            const Entry *entry = &item->entries[j];
            if (j > 0 && !aid_find(entry->key->text)) {
                diag_error(kit->reader->diags, entry->key->place,
                           "\"%s\" stands beside its aid, not under it", entry->key->text);
                diag_hint(kit->reader->diags, "indent it further, or write `- %s: {%s: …}`",
                          item->entries[0].key->text, entry->key->text);
            } else {
                add_entry(kit, entries, entry->key, entry->value);
            }
        }
        if (item->kind == NODE_LIST) {
            diag_error(kit->reader->diags, item->place, "a kit entry is one aid, but here is a list");
            diag_hint(kit->reader->diags, "write `- rose` or `- rose: {points: 16}`");
        }
    }
    return entries;
}

GArray *kit_entries(Kit *kit)
{
    GArray *entries = listed_entries(kit);
    for (const Aid *const *aid = aids; *aid && !kit->campaign->kit; aid++) {
        KitEntry entry = {*aid, NULL, NOWHERE};
        if ((*aid)->wanted && (*aid)->wanted(kit->campaign, &kit->table))
            g_array_append_val(entries, entry);
    }
    return entries;
}

GArray *kit_entries_for(Kit *kit, const Aid *aid, Place place)
{
    GArray *entries = listed_entries(kit);
    for (guint i = entries->len; i-- > 0;) {
        if (g_array_index(entries, KitEntry, i).aid != aid)
            g_array_remove_index(entries, i);
    }
    KitEntry entry = {aid, NULL, place};
    if (entries->len == 0)
        g_array_append_val(entries, entry);
    return entries;
}

const Theme *kit_theme(Kit *kit, const Print *print)
{
    Place place = node_place(print->given, "theme");
    const char *key = reader_path(kit->reader, place, print->theme);
    if (!g_hash_table_contains(kit->themes, key))
        g_hash_table_insert(kit->themes, (char *)key,
                            (Theme *)theme_load(kit->reader, kit->fonts, print->theme, place));
    return g_hash_table_lookup(kit->themes, key);
}

static void free_data(void *data)
{
    g_string_free(data, TRUE);
}

void kit_make(Kit *kit, KitEntry *entry, Format format)
{
    Reader *reader = kit->reader;
    int errors = diags_errors(reader->diags);
    Print print = kit_print(kit, entry);
    if (diags_errors(reader->diags) != errors) { /* the aid's own faults can still be found on usual paper */
        print = (Print){0};
        print_read(reader, NULL, &print);
        errors = diags_errors(reader->diags);
    }
    print.format = format;
    if (entry->aid->uncorrected)
        print.measured_across = print.measured_down = print.back_right = print.back_down = 0;
    Table *table = POOL_NEW(reader->pool, Table, 1);
    read_table(kit, entry, table);
    const void *options =
        bind_new(reader, entry->aid->options, layered(kit, entry->aid->options, NULL, entry));
    Job *job = POOL_NEW(reader->pool, Job, 1);
    *job = (Job){reader,
                 kit->campaign,
                 table,
                 kit_theme(kit, &print),
                 box_size(print_room(&print, print.paper.size)),
                 print_is_bare(&print),
                 entry->place,
                 pool_array(reader->pool, sizeof(Piece))};
    if (diags_errors(reader->diags) != errors || !job->theme)
        return;
    if (format == FORMAT_CSV || format == FORMAT_JSON) {
        entry->data = pool_own(reader->pool, g_string_new(NULL), free_data);
        entry->aid->export(job, options, format == FORMAT_JSON, entry->data);
        return;
    }
    entry->aid->make(job, options);
    entry->section = (Section){
        entry->aid->title, print,       job->theme, table->grid.cell, (const Piece *)job->pieces->data,
        job->pieces->len,  entry->place};
}
