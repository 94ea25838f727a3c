/* The tables of hulls and boats, with the user's own rows and changes. */
#pragma once

#include "aids/reference/topic.h"

/* A topic for each build, and one for the hulls that are known only by name. The first builds share a topic
 * if `width` is enough for it. */
void hull_topics_add(const Job *job, const Named *entry, Length width, GPtrArray *topics);

void boat_topic_fill(Pool *pool, const BoatTable *boats, Topic *topic);
