#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"overlay", sizeof(void *), fields};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "overlay is not built yet");
}

const Aid overlay_aid = {"overlay",      "overlay", "not built yet", "sailloft overlay", STOCK_PAPER,
                         &options_shape, make};
