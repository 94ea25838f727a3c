#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"rose", sizeof(void *), fields};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "rose is not built yet");
}

const Aid rose_aid = {"rose", "rose", "not built yet", "sailloft rose", STOCK_PAPER, &options_shape, make};
