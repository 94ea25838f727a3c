/* A printer file is a campaign file that holds only `print:`. It lives in the user's configuration folder. */
#include "base/names.h"
#include "input/bind.h"
#include "input/document.h"
#include "input/yaml_tree.h"
#include "press/print.h"

#include <string.h>

typedef struct {
    const Node *given;
    int format;
    const Node *print;
} PrinterFile;

static const Field printer_fields[] = {
    {FIELD(PrinterFile, format), &integer_type, "the version of the file format"},
    {FIELD(PrinterFile, print), NULL, "the printer's readings and usual settings", .shape = &print_shape,
     .deferred = true},
    {0},
};
static const Shape printer_shape = {"a printer file", sizeof(PrinterFile), printer_fields};

static const char *in_config(Reader *reader, const char *file)
{
    return pool_take(reader->pool, g_build_filename(g_get_user_config_dir(), "sailloft", file, NULL));
}

static const char *find(Reader *reader, const Node *name)
{
    if (!name) {
        const char *usual = in_config(reader, "printer.yaml");
        return g_file_test(usual, G_FILE_TEST_EXISTS) ? usual : NULL;
    }
    if (name->kind != NODE_TEXT || name_equal(name->text, "none"))
        return NULL;
    if (strpbrk(name->text, "./"))
        return reader_path(reader, name->place, name->text);
    return in_config(reader, pool_printf(reader->pool, "printers/%s.yaml", name->text));
}

const Node *print_printer_file(Reader *reader, const Node *name)
{
    const char *path = find(reader, name);
    const Source *source = path ? reader_file(reader, path, name ? name->place : NOWHERE) : NULL;
    const Node *documents = source ? yaml_tree_read(reader, source) : NULL;
    const Node *merged = NULL;
    for (unsigned i = 0; documents && i < documents->count; i++) {
        PrinterFile file = {0};
        if (document_check_format(reader, documents->items[i]) &&
            bind_record(reader, &printer_shape, documents->items[i], &file) &&
            bind_check_keys(reader, (const Shape *[]){&print_shape, NULL}, file.print))
            merged = node_merge(reader->pool, merged, bind_pick(reader, &print_shape, file.print));
    }
    return merged;
}
