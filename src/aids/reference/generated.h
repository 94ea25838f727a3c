/* Tables made from the campaign's own directions, hulls and boats, so that users' changes show in them. */
#pragma once

#include "aids/reference/topic.h"

void topics_generate(const Job *job, const Named *entry, Length width, GPtrArray *topics);
