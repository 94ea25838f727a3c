#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"ruler", sizeof(void *), fields};
const Shape ruler_gauge_shape = {"an entry", sizeof(void *), fields, .open = true};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "ruler is not built yet");
}

const Aid ruler_aid = {"ruler",        "ruler", "not built yet", "sailloft ruler", STOCK_PAPER,
                       &options_shape, make};
