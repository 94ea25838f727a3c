#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"counters", sizeof(void *), fields};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "counters is not built yet");
}

const Aid counters_aid = {"counters",     "counters", "not built yet", "sailloft counters", STOCK_PAPER,
                          &options_shape, make};
