#include "fleet/fleet.h"

static const Field no_fields[] = {{0}};
const Shape hull_shape = {"a hull", sizeof(void *), no_fields, .open = true};
const Shape boat_shape = {"a boat", sizeof(void *), no_fields, .open = true};
const Shape gun_shape = {"a gun", sizeof(void *), no_fields, .open = true};
const Shape side_shape = {"a side", sizeof(void *), no_fields, .open = true};
const Shape ship_shape = {"a ship", sizeof(void *), no_fields, .open = true};

const Fleet *fleet_read(Reader *reader, const Node *root G_GNUC_UNUSED)
{
    return POOL_NEW(reader->pool, Fleet, 1);
}
