#include "fleet/ship.h"

int ship_guns_at(const Ship *ship, Mount mount)
{
    int count = 0;
    for (size_t i = 0; i < ship->guns.count; i++)
        count += ship->guns.items[i].mount == mount ? ship->guns.items[i].count : 0;
    return count;
}

int ship_mast_points_left(const Ship *ship, int mast)
{
    return MAX(ship->mast_points - ship->damage.masts[mast], 0);
}

const char *ship_hull_title(Pool *pool, const Ship *ship)
{
    const Hull *hull = ship->hull;
    if (hull->row == 0)
        return capitalised(pool, hull->name);
    const char *title =
        pool_printf(pool, "%s %s", capitalised(pool, ship->build), say_feet(ship->length).text);
    if (!ship->between_rows)
        return title;
    return pool_printf(pool, "%s (%s row)", title, say_feet(hull->row).text);
}

const char *status_name(Status status)
{
    static const char *const names[] = {"Active", "Prize", "Refitting", "Sunk"};
    return names[status];
}

const char *mast_name(int masts, int index)
{
    static const char *const names[MOST_MASTS] = {"Fore",    "Main",    "Mizzen",  "Jigger",
                                                  "Spanker", "Driver",  "Pusher",  "Mast 8",
                                                  "Mast 9",  "Mast 10", "Mast 11", "Mast 12"};
    return names[masts == 1 ? 1 : index];
}
