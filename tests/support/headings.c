#include "support/headings.h"

#include <string.h>

const Heading expected_points[32] = {
    {"N", 0, {"A", "E/F", "N"}},
    {"NbE", 11.25, {"4A1B", "2F1E", "3N 1NE"}},
    {"NNE", 22.5, {"2A1B1A1B", "5F1E", "1N 1NE"}},
    {"NEbN", 33.75, {"1A1B", "F", "2NE 1N"}},
    {"NE", 45, {"1A3B", "1A3F", "NE"}},
    {"NEbE", 56.25, {"B", "1A1F", "2NE 1E"}},
    {"ENE", 67.5, {"5B1C", "2A1F1A1F", "1E 1NE"}},
    {"EbN", 78.75, {"2B1C", "4A1F", "3E 1NE"}},
    {"E", 90, {"B/C", "A", "E"}},
    {"EbS", 101.25, {"2C1B", "4A1B", "3E 1SE"}},
    {"ESE", 112.5, {"5C1B", "2A1B1A1B", "1E 1SE"}},
    {"SEbE", 123.75, {"C", "1A1B", "2SE 1E"}},
    {"SE", 135, {"1D3C", "1A3B", "SE"}},
    {"SEbS", 146.25, {"1D1C", "B", "2SE 1S"}},
    {"SSE", 157.5, {"2D1C1D1C", "5B1C", "1S 1SE"}},
    {"SbE", 168.75, {"4D1C", "2B1C", "3S 1SE"}},
    {"S", 180, {"D", "B/C", "S"}},
    {"SbW", 191.25, {"4D1E", "2C1B", "3S 1SW"}},
    {"SSW", 202.5, {"2D1E1D1E", "5C1B", "1S 1SW"}},
    {"SWbS", 213.75, {"1D1E", "C", "2SW 1S"}},
    {"SW", 225, {"1D3E", "1D3C", "SW"}},
    {"SWbW", 236.25, {"E", "1D1C", "2SW 1W"}},
    {"WSW", 247.5, {"5E1F", "2D1C1D1C", "1W 1SW"}},
    {"WbS", 258.75, {"2E1F", "4D1C", "3W 1SW"}},
    {"W", 270, {"E/F", "D", "W"}},
    {"WbN", 281.25, {"2F1E", "4D1E", "3W 1NW"}},
    {"WNW", 292.5, {"5F1E", "2D1E1D1E", "1W 1NW"}},
    {"NWbW", 303.75, {"F", "1D1E", "2NW 1W"}},
    {"NW", 315, {"1A3F", "1D3E", "NW"}},
    {"NWbN", 326.25, {"1A1F", "E", "2NW 1N"}},
    {"NNW", 337.5, {"2A1F1A1F", "5E1F", "1N 1NW"}},
    {"NbW", 348.75, {"4A1F", "2E1F", "3N 1NW"}},
};

const Heading expected_winds[12] = {
    {"N", 0, {"A", "E/F"}},   {"NE", 30, {"A/B", "F"}},  {"EN", 60, {"B", "F/A"}},
    {"E", 90, {"B/C", "A"}},  {"ES", 120, {"C", "A/B"}}, {"SE", 150, {"C/D", "B"}},
    {"S", 180, {"D", "B/C"}}, {"SW", 210, {"D/E", "C"}}, {"WS", 240, {"E", "C/D"}},
    {"W", 270, {"E/F", "D"}}, {"WN", 300, {"F", "D/E"}}, {"NW", 330, {"F/A", "E"}},
};

static Point unit_step(Bearing bearing, double length)
{
    return (Point){length * sin(bearing * M_PI / 180), -length * cos(bearing * M_PI / 180)};
}

static Point square_step(const char *letters)
{
    return (Point){!!strchr(letters, 'E') - !!strchr(letters, 'W'),
                   !!strchr(letters, 'S') - !!strchr(letters, 'N')};
}

static Point hex_step(const char *letters, Surface surface)
{
    Bearing bearing = 60 * (letters[0] - 'A') + (surface == ON_HORIZONTAL ? 90 : 0);
    return letters[1] == '/' ? unit_step(bearing + 30, sqrt(3) / 2) : unit_step(bearing, 1);
}

Walk expected_walk(const char *notation, Surface surface)
{
    Walk walk = {0};
    for (const char *at = notation; *at; at += strspn(at, " ")) {
        int repeats = g_ascii_isdigit(*at) ? *at++ - '0' : 1;
        g_autofree char *letters = g_strndup(at, strcspn(at, " 0123456789"));
        Point step = surface == ON_SQUARES ? square_step(letters) : hex_step(letters, surface);
        repeats *= strchr(letters, '/') ? 2 : 1;
        for (; repeats > 0; repeats--, walk.steps++)
            walk.stops[walk.steps + 1] =
                (Point){walk.stops[walk.steps].x + step.x, walk.stops[walk.steps].y + step.y};
        at += strlen(letters);
    }
    return walk;
}

Angle angle_apart(Point direction, Bearing bearing)
{
    return fabs(remainder(atan2(direction.x, -direction.y) * 180 / M_PI - bearing, 360));
}
