#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"moves", sizeof(void *), fields};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "moves is not built yet");
}

const Aid moves_aid = {"moves",        "moves", "not built yet", "sailloft moves", STOCK_PAPER,
                       &options_shape, make};
