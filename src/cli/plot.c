#include "aids/plot/question.h"
#include "base/outfiles.h"
#include "cli/commands.h"
#include "cli/kit.h"
#include "input/bind.h"

#include <stdlib.h>

enum { JSON_DIGITS = 10 };

typedef struct {
    const Node *given;
    enum { ANSWER_TEXT, ANSWER_JSON } format;
} AnswerOptions;

static const Field answer_fields[] = {
    {FIELD(AnswerOptions, format), &choice_type, "a sentence, or an object for scripts", "text",
     CHOICES("text", "json")},
    {0},
};
const Shape answer_shape = {"the answer", sizeof(AnswerOptions), answer_fields};

static void show(Reader *reader, const Answer *answer, bool as_json)
{
    char *json =
        as_json ? json_dumps(answer->object, JSON_INDENT(2) | JSON_REAL_PRECISION(JSON_DIGITS)) : NULL;
    g_autofree char *sentence = say_for_terminal(answer->sentence->str);
    g_autoptr(Outfiles) files = outfiles_new(reader->diags, NULL);
    fprintf(outfiles_open(files, "-"), "%s\n", json ? json : sentence);
    outfiles_close(files);
    free(json);
}

void run_question(Run *run)
{
    Reader *reader = run->reader;
    const Question *question = run->command->subject;
    const Kit *kit = kit_open(reader, run->flags.files, bind_pick(reader, &table_shape, run->flags.options));
    const AnswerOptions *style =
        bind_new(reader, &answer_shape, bind_pick(reader, &answer_shape, run->flags.options));
    const void *options =
        bind_new(reader, question->options, bind_pick(reader, question->options, run->flags.options));
    if (diags_errors(reader->diags))
        return;
    g_autoptr(GString) sentence = g_string_new(NULL);
    Answer answer = {reader, kit->campaign, &kit->table, run->place, sentence, json_object()};
    question->answer(&answer, options);
    if (!diags_errors(reader->diags))
        show(reader, &answer, style->format == ANSWER_JSON);
    json_decref(answer.object);
}
