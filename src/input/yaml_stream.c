#include "input/yaml_stream.h"

#include "input/text.h"

#include <string.h>

void yaml_stream_open(YamlStream *stream)
{
    yaml_parser_initialize(&stream->parser);
    yaml_parser_set_input_string(&stream->parser, (const unsigned char *)stream->text, strlen(stream->text));
    stream->cursor = stream->text;
}

void yaml_stream_close(YamlStream *stream)
{
    yaml_event_delete(&stream->event);
    yaml_parser_delete(&stream->parser);
}

const char *yaml_stream_byte(YamlStream *stream, yaml_mark_t mark)
{
    for (; stream->cursor_index < mark.index && *stream->cursor; stream->cursor_index++)
        stream->cursor = g_utf8_next_char(stream->cursor);
    for (; stream->cursor_index > mark.index; stream->cursor_index--)
        stream->cursor = g_utf8_prev_char(stream->cursor);
    return stream->cursor;
}

bool yaml_stream_next(YamlStream *stream)
{
    yaml_event_delete(&stream->event);
    if (!yaml_parser_parse(&stream->parser, &stream->event))
        return false;
    yaml_mark_t mark = stream->event.start_mark;
    stream->written.start = yaml_stream_byte(stream, mark);
    stream->written.end = yaml_stream_byte(stream, stream->event.end_mark);
    stream->written.place =
        stream->source ? (Place){stream->source, (int)mark.line + 1, (int)mark.column + 1} : stream->fixed;
    if (stream->event.type == YAML_SCALAR_EVENT)
        stream->last_scalar = stream->written;
    return true;
}

/* Counted from the latest event where it can be, so that many warnings do not each go through the file. */
Place yaml_stream_place(const YamlStream *stream, const char *at)
{
    if (!stream->source)
        return stream->fixed;
    bool is_ahead = stream->written.start && at >= stream->written.start && *stream->written.start;
    Place place = is_ahead ? stream->written.place : (Place){stream->source, 1, 1};
    for (const char *byte = is_ahead ? stream->written.start : stream->text; byte < at; byte++)
        text_advance(&place, *byte);
    return place;
}

const char *yaml_stream_line(const YamlStream *stream, const char *at)
{
    while (at > stream->text && at[-1] != '\n')
        at--;
    return at;
}
