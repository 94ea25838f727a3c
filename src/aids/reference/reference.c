#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"reference", sizeof(void *), fields};
const Shape reference_table_shape = {"an entry", sizeof(void *), fields, .open = true};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "reference is not built yet");
}

const Aid reference_aid = {"reference",    "reference", "not built yet", "sailloft reference", STOCK_PAPER,
                           &options_shape, make};
