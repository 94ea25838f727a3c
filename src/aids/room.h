#pragma once

#include "aids/aid.h"

/* Whether a cut-out of this size escapes being tiled, upright or turned. */
static inline bool job_page_holds(const Job *job, Size size)
{
    return size_fits(size, job->room) || size_fits(size_turned(size), job->room);
}
