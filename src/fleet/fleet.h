/* The campaign's ships and sides, with everything that follows from their hulls. */
#pragma once

#include "input/field.h"

typedef struct {
    size_t ship_count;
} Fleet;

extern const Shape hull_shape, boat_shape, gun_shape, side_shape, ship_shape;

/* From the sections hulls, boats, guns, sides and ships of `root`. Returned even after errors. */
const Fleet *fleet_read(Reader *reader, const Node *root);
