#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"sheets", sizeof(void *), fields};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "sheets is not built yet");
}

const Aid sheets_aid = {"sheets",       "sheets", "not built yet", "sailloft sheets", STOCK_PAPER,
                        &options_shape, make};
