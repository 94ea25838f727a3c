#pragma once

#include "aids/reference/lines.h"
#include "aids/reference/topic.h"

/* Appends the topic's header and rows to `lines`, in text of `size` or, if they need it, smaller. */
void rows_set(const Job *job, GArray *lines, const Topic *topic, Length width, Length size);
