/* The tables of hulls and boats, with the user's own rows and changes. */
#pragma once

#include "aids/reference/topic.h"

/* A topic for each build, and one for the hulls that are known only by name. */
void hull_topics_add(Pool *pool, const HullTable *hulls, const Named *entry, GPtrArray *topics);

void boat_topic_fill(Pool *pool, const BoatTable *boats, Topic *topic);
