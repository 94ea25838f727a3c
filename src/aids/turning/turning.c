#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"turning", sizeof(void *), fields};
const Shape turning_gauge_shape = {"an entry", sizeof(void *), fields, .open = true};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "turning is not built yet");
}

const Aid turning_aid = {"turning",      "turning", "not built yet", "sailloft turning", STOCK_PAPER,
                         &options_shape, make};
