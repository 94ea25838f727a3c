#include "aids/aid.h"

#include "base/limits.h"
#include "base/names.h"

extern const Aid rose_aid, moves_aid, winds_aid, sheets_aid, roster_aid, counters_aid, overlay_aid, dial_aid,
    turning_aid, arcs_aid, ruler_aid, map_aid, reference_aid, calibrate_aid;

const Aid *const aids[] = {
    &rose_aid,     &moves_aid,   &winds_aid,     &sheets_aid,    &roster_aid,
    &counters_aid, &overlay_aid, &dial_aid,      &turning_aid,   &arcs_aid,
    &ruler_aid,    &map_aid,     &reference_aid, &calibrate_aid, NULL,
};

const Aid *aid_find(const char *name)
{
    const Aid *const *aid = aids;
    while (*aid && !name_equal(name, (*aid)->name))
        aid++;
    return *aid;
}

bool aid_always(const Campaign *campaign G_GNUC_UNUSED, const Table *table G_GNUC_UNUSED)
{
    return true;
}

void job_add(Job *job, Piece piece)
{
    if (piece.size.width > 0 && piece.size.height > 0 &&
        size_fits(piece.size, (Size){LIMIT_PIECE_SIDE, LIMIT_PIECE_SIDE})) {
        g_array_append_val(job->pieces, piece);
        return;
    }
    diag_error(job->reader->diags, job->place, "%s would measure %s", piece.name, say_size(piece.size).text);
    diag_hint(job->reader->diags, "check the sizes and the scale: a piece can be up to %s a side",
              say_distance(LIMIT_PIECE_SIDE).text);
}
