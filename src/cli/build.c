/* The commands that make pieces: build, check, and each aid by its name. */
#include "base/outfiles.h"
#include "cli/commands.h"
#include "cli/kit.h"
#include "press/write.h"

#include <string.h>

static void print_entries(Run *run, Kit *kit, const GArray *entries, const char *name)
{
    Reader *reader = run->reader;
    const char *path =
        run->options.output ? run->options.output : pool_printf(reader->pool, "output/%s.pdf", name);
    const KitEntry *first = (const KitEntry *)entries->data;
    bool json = g_str_has_suffix(path, ".json") || kit->print.format == FORMAT_JSON;
    g_autoptr(Outfiles) files = outfiles_new(reader->diags, reader->paths);
    if ((json || g_str_has_suffix(path, ".csv") || kit->print.format == FORMAT_CSV) && first->aid->export) {
        g_autoptr(GString) out = g_string_new(NULL);
        kit_export(kit, first, json, out);
        if (!diags_errors(reader->diags) && outfiles_write(files, path, out->str, out->len))
            outfiles_commit(files);
        return;
    }
    const GArray *sections = kit_make(kit, entries);
    if (diags_errors(reader->diags))
        return;
    const Book *book = book_impose(reader->pool, reader->diags, kit->campaign->title,
                                   (const Section *)sections->data, sections->len);
    bool svg = g_str_has_suffix(path, ".svg");
    for (guint i = 0; i < (svg ? book->pages->len : 1); i++) {
        FILE *stream =
            outfiles_open(files, svg && book->pages->len > 1 ? pool_printf(reader->pool, "%.*s-%02u.svg",
                                                                           (int)strlen(path) - 4, path, i + 1)
                                                             : path);
        if (!stream)
            return;
        cairo_status_t status = svg ? write_svg(book, i, stream) : write_pdf(book, stream);
        if (status)
            diag_error(reader->diags, NOWHERE, "cannot draw %s: %s", path, cairo_status_to_string(status));
        if (!outfiles_close(files) || status)
            return;
    }
    if (outfiles_commit(files))
        g_string_append_printf(run->report, "%s: %s\n", path,
                               say_count(book->pages->len, "page", "pages").text);
}

void run_aid(Run *run)
{
    const Aid *aid = run->command->subject;
    Kit *kit = kit_open(run->reader, run->flags.files, run->flags.options);
    print_entries(run, kit, kit_entries_for(kit, aid, run->place), aid->name);
}

static void run_build(Run *run)
{
    Kit *kit = kit_open(run->reader, run->flags.files, run->flags.options);
    print_entries(run, kit, kit_entries(kit), "kit");
}

static void run_check(Run *run)
{
    Kit *kit = kit_open(run->reader, run->flags.files, run->flags.options);
    kit_make(kit, kit_entries(kit));
}

const Command build_command = {"build",
                               "FILE...",
                               "print every aid under kit:, or a sensible kit without it",
                               "sailloft build campaign.yaml -o kit.pdf",
                               {&watch_shape, &table_shape, &print_shape, &output_shape, &quiet_shape},
                               run_build};
const Command check_command = {"check",
                               "FILE...",
                               "report every error and warning, and write nothing",
                               "sailloft check campaign.yaml",
                               {&table_shape, &print_shape, &quiet_shape},
                               run_check};
