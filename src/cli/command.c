#include "cli/command.h"

#include "aids/aid.h"
#include "aids/plot/question.h"
#include "cli/commands.h"
#include "input/bind.h"
#include "press/print.h"

#include <string.h>

static const Field output_fields[] = {
    {FIELD(RunOptions, output), &path_type,
     "the file to write, or - for standard output; without it, a file in output/", .aliases = "o"},
    {0}};
static const Field watch_fields[] = {
    {FIELD(RunOptions, watch), &flag_type, "build again whenever one of the files is saved"}, {0}};
static const Field quiet_fields[] = {
    {FIELD(RunOptions, quiet), &flag_type, "say nothing but errors", .aliases = "q"}, {0}};
const Shape output_shape = {"output", sizeof(RunOptions), output_fields};
const Shape watch_shape = {"build", sizeof(RunOptions), watch_fields};
const Shape quiet_shape = {"messages", sizeof(RunOptions), quiet_fields};

const GPtrArray *commands_all(Pool *pool)
{
    GPtrArray *all = pool_pointers(pool);
    g_ptr_array_add(all, (Command *)&build_command);
    g_ptr_array_add(all, (Command *)&check_command);
    for (const Aid *const *aid = aids; *aid; aid++) {
        Command command = {(*aid)->name,
                           "[FILE...]",
                           (*aid)->summary,
                           (*aid)->example,
                           {(*aid)->options, &table_shape, &print_shape, &output_shape, &quiet_shape},
                           run_aid,
                           *aid};
        g_ptr_array_add(all, pool_copy(pool, &command, sizeof command));
    }
    for (const Question *const *at = questions; *at; at++) {
        const Question *question = *at;
        Command command = {pool_printf(pool, "plot %s", question->name),
                           question->arguments,
                           question->summary,
                           question->example,
                           {question->options, &answer_shape, &table_shape, &quiet_shape},
                           run_question,
                           question};
        g_ptr_array_add(all, pool_copy(pool, &command, sizeof command));
    }
    return all;
}

static void dispatch(Run *run, const CommandLine *line)
{
    const GPtrArray *commands = commands_all(run->reader->pool);
    int used = line->count > 1 && strcmp(line->words[0], "plot") == 0 ? 2 : 1;
    const char *name = used == 2 ? pool_printf(run->reader->pool, "plot %s", line->words[1]) : line->words[0];
    for (guint i = 0; i < commands->len; i++) {
        if (strcmp(name, ((const Command *)commands->pdata[i])->name) == 0)
            run->command = commands->pdata[i];
    }
    if (!run->command) {
        diag_error(run->reader->diags, run->place, "there is no command \"%s\"", name);
        return;
    }
    run->flags = flags_read(run->reader, line, used, run->command->shapes);
    const Shape *parts[] = {&output_shape, &watch_shape, &quiet_shape};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        bind_record(run->reader, parts[i], bind_pick(run->reader, parts[i], run->flags.options),
                    &run->options);
    if (!diags_errors(run->reader->diags))
        run->command->run(run);
}

int cli_run(int count, const char *const *words)
{
    if (count == 0)
        return 2;
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(GString) report = g_string_new(NULL);
    const CommandLine *line = command_line_new(pool, count, words);
    Run run = {.reader = reader_new(pool), .place = line->places[0], .report = report};
    dispatch(&run, line);
    g_autofree char *messages =
        diags_render(run.reader->diags, run.options.quiet ? DIAG_ERROR : DIAG_NOTE, false);
    fprintf(stderr, "%s%s", messages, run.options.quiet ? "" : report->str);
    if (!diags_errors(run.reader->diags))
        return 0;
    return diags_blame_command_line(run.reader->diags) ? 2 : 1;
}
