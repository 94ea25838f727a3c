#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"roster", sizeof(void *), fields};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "roster is not built yet");
}

const Aid roster_aid = {"roster",       "roster", "not built yet", "sailloft roster", STOCK_PAPER,
                        &options_shape, make};
