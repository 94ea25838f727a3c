#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"winds", sizeof(void *), fields};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "winds is not built yet");
}

const Aid winds_aid = {"winds",        "winds", "not built yet", "sailloft winds", STOCK_PAPER,
                       &options_shape, make};
