#include "base/quantity.h"

#include "base/names.h"

#include <glib.h>
#include <string.h>

static const UnitName length_units[] = {
    {"mm", MM},
    {"cm", 10 * MM},
    {"m", METRE},
    {"km", 1000 * METRE},
    {"in|inch|inches|\"", INCH},
    {"ft|foot|feet|'", FOOT},
    {"yd|yds|yard|yards", YARD},
    {"pt", PT},
    {NULL},
};

bool complain(Complaint *why, const char *problem, const char *hint)
{
    *why = (Complaint){problem, hint};
    return false;
}

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " ");
}

static bool scan_decimal(const char **at, double *value)
{
    size_t length = strspn(*at, "0123456789.");
    g_autofree char *digits = g_strndup(*at, length);
    char *end = NULL;
    *value = g_ascii_strtod(digits, &end);
    *at += length;
    return length > 0 && *end == '\0' && isfinite(*value);
}

static bool scan_fraction(const char **at, double *value)
{
    const char *next = *at;
    double above = 0;
    double below = 0;
    if (!scan_decimal(&next, &above) || *next++ != '/' || !scan_decimal(&next, &below) || below == 0)
        return false;
    *value = above / below;
    *at = next;
    return true;
}

static bool scan_number(const char **at, double *value)
{
    *at = skip_spaces(*at);
    double sign = **at == '-' ? -1 : 1;
    *at += **at == '-' || **at == '+';
    if (!scan_fraction(at, value)) {
        if (!scan_decimal(at, value))
            return false;
        const char *next = skip_spaces(*at);
        double fraction = 0;
        if (scan_fraction(&next, &fraction)) {
            *value += fraction;
            *at = next;
        }
    }
    *value *= sign;
    return true;
}

bool quantity_parse(const char *text, const UnitName *units, double bare_unit, const char *hint,
                    double *value, Complaint *why)
{
    if (!scan_number(&text, value))
        return complain(why, "does not start with a number", hint);
    g_autofree char *unit = name_fold(text);
    if (!*unit) {
        if (bare_unit == 0 && *value != 0)
            return complain(why, "has no unit", hint);
        *value *= bare_unit;
        return true;
    }
    for (; units->names; units++) {
        if (name_is_any(unit, units->names)) {
            *value *= units->size;
            return true;
        }
    }
    return complain(why, "has a unit that is not known here", hint);
}

bool number_parse(const char *text, double *number, Complaint *why)
{
    if (!scan_number(&text, number) || *skip_spaces(text))
        return complain(why, "is not a number", "write it in figures, like 12 or 1.5");
    return true;
}

bool length_parse(const char *text, Length bare_unit, Length *length, Complaint *why)
{
    const char *hint = "write a length like 25mm, 2.5cm, 1in, 5/8in or 80ft";
    const char *foot_mark = strchr(text, '\'');
    if (!foot_mark || !foot_mark[1])
        return quantity_parse(text, length_units, bare_unit, hint, length, why);
    g_autofree char *feet = g_strndup(text, (gsize)(foot_mark - text));
    Length inches = 0;
    if (!quantity_parse(feet, length_units, FOOT, hint, length, why) ||
        !quantity_parse(foot_mark + 1, length_units, INCH, hint, &inches, why))
        return false;
    *length += inches;
    return true;
}

bool cell_parse(const char *text, Length *length, Complaint *why)
{
    if (length_parse(text, 0, length, why))
        return true;
    const char *slash = strrchr(text, '/');
    double count = 0;
    Complaint ignored;
    if (!slash || !number_parse(slash + 1, &count, &ignored) || count <= 0)
        return false;
    g_autofree char *span = g_strndup(text, (gsize)(slash - text));
    if (!length_parse(span, 0, length, why))
        return false;
    *length /= count;
    return true;
}

bool size_parse(const char *text, Size *size, Complaint *why)
{
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 3);
    if (g_strv_length(sides) != 2)
        return complain(why, "is not a width and a height", "write a size like 6ftx4ft or 210x297mm");
    if (!length_parse(sides[1], 0, &size->height, why))
        return false;
    const char *unit = sides[1];
    double figure = 0;
    scan_number(&unit, &figure);
    return length_parse(sides[0], figure != 0 ? size->height / figure : 0, &size->width, why);
}

bool scale_parse(const char *text, double *scale, Complaint *why)
{
    g_auto(GStrv) sides = g_strsplit_set(text, ":=/", 3);
    Length bare_unit = strchr(text, '=') ? 0 : 1;
    Length paper = 0;
    Length ground = 0;
    if (g_strv_length(sides) != 2 || !length_parse(sides[0], bare_unit, &paper, why) ||
        !length_parse(sides[1], bare_unit, &ground, why) || paper <= 0 || ground <= 0)
        return complain(why, "is not a scale", "write it like 1:1200 or 1in=200yd");
    *scale = ground / paper;
    return true;
}

bool weight_parse(const char *text, Weight *weight, Complaint *why)
{
    static const UnitName units[] = {{"lb|lbs|pound|pounds", 1}, {"kg", 1 / 0.45359237}, {NULL}};
    return quantity_parse(text, units, 1, "write a weight like 1200lb or 500kg", weight, why);
}

bool money_parse(const char *text, Money *money, Complaint *why)
{
    static const UnitName units[] = {{"gp|gold", 1}, {NULL}};
    return quantity_parse(text, units, 1, "write a cost in gold pieces, like 1200gp", money, why);
}

bool angle_parse(const char *text, Angle *angle, Complaint *why)
{
    static const UnitName units[] = {{"°|deg|degree|degrees", 1}, {"point|points", 360.0 / 32}, {NULL}};
    return quantity_parse(text, units, 1, "write an angle like 45, 22.5° or 2 points", angle, why);
}
