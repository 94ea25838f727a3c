#include "aids/gauges/design.h"

#include "aids/shapes/star.h"

#define LEAST_GROWTH (1.5 * MM)
#define MOST_GROWTH (700 * MM)
#define GROWTH_RATE 0.06

typedef struct {
    Job *job;
    const Gauge *gauge;
    const Design *design;
    Sides side;
    LegendForm form;      /* that was used */
    const char *unplaced; /* by the latest attempt */
} Attempt;

/* NULL if the lettering does not fit. */
static const Blank *try_growth(Attempt *attempt, Length growth)
{
    static const Ink inks[] = {INK_ACCENT, INK_PORT, INK_STARBOARD};
    const Design *design = attempt->design;
    Pool *job_pool = attempt->job->reader->pool;
    g_autoptr(Pool) pool = pool_new();
    Blank *blank = blank_new(pool, attempt->job->theme, attempt->side == SIDES_PORT, inks[attempt->side]);
    design->draw(blank, design->data, growth);
    LegendForm last = design->growth == GROW_FREELY ? LEGEND_FULL : LEGEND_BRIEF;
    attempt->form = LEGEND_FULL;
    while (!blank->unplaced && attempt->form <= last && !legend_place(blank, &design->legend, attempt->form))
        attempt->form++;
    attempt->unplaced = blank->unplaced ? pool_text(job_pool, blank->unplaced) : NULL;
    if (attempt->form > last || blank->unplaced)
        return NULL;
    pool_own(job_pool, g_steal_pointer(&pool), (GDestroyNotify)pool_free);
    return blank;
}

static const Blank *fit(Attempt *attempt)
{
    const Blank *blank = try_growth(attempt, 0);
    Length growth = 0;
    while (!blank && attempt->design->growth != GROW_NEVER && growth < MOST_GROWTH) {
        growth += fmax(LEAST_GROWTH, growth * GROWTH_RATE);
        blank = try_growth(attempt, growth);
    }
    return blank;
}

static void report(const Attempt *attempt, bool fitted)
{
    const Gauge *gauge = attempt->gauge;
    Diags *diags = attempt->job->reader->diags;
    const Node *note = node_get(gauge->given, "note");
    if (!fitted && attempt->unplaced) {
        diag_error(diags, gauge_place(attempt->job, gauge, "bands"),
                   "\"%s\" has no room for the words \"%s\"", gauge->name, attempt->unplaced);
        diag_hint(diags, "shorten them, or make that band wider");
    } else if (!fitted) {
        diag_error(diags, gauge_place(attempt->job, gauge, "title"),
                   "\"%s\" is too small to carry its lettering", gauge->name);
        diag_hint(diags, "make it larger, shorten its title or note, or use a theme with smaller print");
    } else if (attempt->form >= LEGEND_NO_NOTE && note && note->place.source->kind != SOURCE_BUILT_IN) {
        diag_warning(diags, note->place, "\"%s\" has no room for this note, and is printed without it",
                     gauge->name);
        diag_hint(diags, "shorten the note, or make the gauge larger");
    }
}

static void paint(Pen *pen, const Piece *piece, Box window)
{
    blank_paint(pen, piece->data, window);
}

static void path_outline(Pen *pen, const Piece *piece)
{
    blank_path_outline(pen, piece->data);
}

static bool is_rectangle(const Blank *blank)
{
    Box inside = box_inset(blank->edge->bounds, LENGTH_EPSILON);
    for (int i = 0; i < (int)blank->edge->points->len; i++) {
        Point middle = point_between(chain_point(blank->edge, i - 1), chain_point(blank->edge, i), 0.5);
        if (box_overlaps(inside, box_around(middle, (Size){LENGTH_EPSILON, LENGTH_EPSILON})))
            return false;
    }
    return blank->holes->len == 0;
}

static void add_piece(Job *job, const Gauge *gauge, Design design, Sides side)
{
    const char *name = design.legend.title;
    if (side != SIDES_BOTH) {
        design.legend.side = design.hands[side == SIDES_STARBOARD];
        name = pool_printf(job->reader->pool, "%s, %s", name, design.legend.side);
    }
    Attempt attempt = {job, gauge, &design, side};
    const Blank *blank = fit(&attempt);
    report(&attempt, blank != NULL);
    if (blank)
        job_add(job, (Piece){name, PIECE_CUT_OUT, box_size(blank->edge->bounds), paint,
                             .outline = is_rectangle(blank) ? NULL : path_outline, .data = blank});
}

void design_add(Job *job, const Gauge *gauge, Design design)
{
    if (!design.legend.title) {
        design.legend.title = gauge->title;
        design.legend.note = gauge->note;
    }
    if (!design.hands[0])
        add_piece(job, gauge, design, SIDES_BOTH);
    if (design.hands[0] && gauge->side != SIDES_STARBOARD)
        add_piece(job, gauge, design, SIDES_PORT);
    if (design.hands[0] && gauge->side != SIDES_PORT)
        add_piece(job, gauge, design, SIDES_STARBOARD);
}

void design_paint_star(Pen *pen, Length radius)
{
    star_paint(pen, (Point){0}, radius, 8);
}

Ink band_wash(size_t index)
{
    static const Ink washes[] = {INK_IN_IRONS, INK_CLOSE_HAULED, INK_BEAM_REACH, INK_BROAD_REACH,
                                 INK_RUNNING};
    return washes[index % G_N_ELEMENTS(washes)];
}
