#include "aids/aid.h"

static const Field fields[] = {{0}};
static const Shape options_shape = {"map", sizeof(void *), fields};
const Shape map_shape = {"an entry", sizeof(void *), fields, .open = true};

static void make(Job *job, const void *options G_GNUC_UNUSED)
{
    diag_error(job->reader->diags, job->place, "map is not built yet");
}

const Aid map_aid = {"map", "map", "not built yet", "sailloft map", STOCK_PAPER, &options_shape, make};
