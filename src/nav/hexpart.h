/* Hexpart coordinates give whole numbers to the centres of hexes and to the middles of their sides alike.
 * On vertical hexes a centre is x = 2·column + 2, y = 4·row + 4, and 2 more in a lowered column; on
 * horizontal hexes x and y change parts. A side lies midway between two centres. */
#pragma once

#include "nav/board.h"

typedef struct {
    int x, y;
} Hexpart;

/* Where a ship can stand: on the side that two neighbours share, or at a centre if they are the same. */
typedef struct {
    Spot a, b;
} Station;

Station station_on(Spot spot);
bool station_is_side(Station station);
Point station_point(const Board *board, Station station);
Station station_nearest(const Board *board, Point point); /* on squares, always a centre */

Hexpart hexpart_of(const Board *board, Station station);
bool hexpart_station(const Board *board, Hexpart part, Station *station); /* false if it is neither */

double hexpart_distance(Orientation orientation, Hexpart from, Hexpart to); /* straight, in hexes */
