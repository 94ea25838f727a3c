#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"calibrate", sizeof(void *), fields};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "calibrate is not built yet");
}

const Aid calibrate_aid = {"calibrate",    "calibrate", "not built yet", "sailloft calibrate", STOCK_PAPER,
                           &options_shape, make};
