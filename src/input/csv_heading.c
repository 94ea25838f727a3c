#include "input/csv_heading.h"

#include "base/names.h"

#include <string.h>

#define WORD_BREAKS " _-.,/:([\n"

enum { LONGEST_HEADING = 80 };

static const Field *field_named(const Shape *shape, const char *text, size_t length)
{
    g_autofree char *name = g_strndup(text, length);
    g_autofree char *folded = name_fold(g_strdelimit(name, ".,:*", ' '));
    return *folded ? shape_field(shape, folded) : NULL;
}

const char *csv_heading_unit(Pool *pool, const char *text)
{
    g_autofree char *words = g_strdup(text);
    const char *unit = g_strstrip(g_strdelimit(words, WORD_BREAKS ")]", ' '));
    if (g_ascii_strncasecmp(unit, "in ", strlen("in ")) == 0)
        unit += strlen("in ");
    return unit_is_known(unit) ? pool_text(pool, unit) : NULL;
}

static bool may_have_unit(const Field *field)
{
    return field->type && field->type != &integer_type && field->type != &flag_type &&
           field->form == FIELD_ONE;
}

static Heading whole_field(Pool *pool, const Shape *shape, const char *text)
{
    const Field *field = field_named(shape, text, strlen(text));
    if (field)
        return (Heading){field, NULL, field};
    for (size_t length = strlen(text); length-- > 1;) {
        field = strchr(WORD_BREAKS, text[length]) ? field_named(shape, text, length) : NULL;
        const char *unit = field && may_have_unit(field) ? csv_heading_unit(pool, text + length) : NULL;
        if (unit)
            return (Heading){field, NULL, field, unit};
    }
    return (Heading){0};
}

/* "Damage report" is the user's own column, but damage.report can only mean a key, right or wrong. */
static Heading part_of(Pool *pool, const Field *field, const char *ending)
{
    bool is_record = field->shape && field->form == FIELD_ONE;
    g_autofree char *copy = g_strdup(ending + strspn(ending, WORD_BREAKS));
    char *part = strpbrk(copy, "([") ? copy : g_strstrip(g_strdelimit(copy, ")]", ' '));
    Heading inner = is_record ? whole_field(pool, field->shape, part) : (Heading){0};
    if (inner.field)
        return (Heading){field, inner.field->name, inner.field, inner.unit};
    if (*ending == '.' && ending[1] && (is_record || field->form == FIELD_NAMED || field->type == &node_type))
        return (Heading){field, pool_text(pool, ending + 1)};
    return (Heading){0};
}

Heading csv_heading_read(Pool *pool, const Shape *shape, const char *text)
{
    size_t size = strlen(text);
    if (size > LONGEST_HEADING)
        return (Heading){0};
    Heading heading = whole_field(pool, shape, text);
    for (size_t length = 1; length < size && !heading.field; length++) {
        const Field *field = strchr(WORD_BREAKS, text[length]) ? field_named(shape, text, length) : NULL;
        if (field)
            heading = part_of(pool, field, text + length);
    }
    return heading;
}
