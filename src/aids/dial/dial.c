#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"dial", sizeof(void *), fields};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "dial is not built yet");
}

const Aid dial_aid = {"dial", "dial", "not built yet", "sailloft dial", STOCK_PAPER, &options_shape, make};
