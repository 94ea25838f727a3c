#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"arcs", sizeof(void *), fields};
const Shape arc_gauge_shape = {"an entry", sizeof(void *), fields, .open = true};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "arcs is not built yet");
}

const Aid arcs_aid = {"arcs", "arcs", "not built yet", "sailloft arcs", STOCK_PAPER, &options_shape, make};
