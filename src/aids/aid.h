/* An aid turns checked options into true-size pieces. It knows no paper, beyond the room that a page offers.
 */
#pragma once

#include "aids/campaign.h"
#include "aids/table.h"
#include "draw/piece.h"

typedef struct {
    Reader *reader; /* for errors, further files, and the pool that pieces' data lives in */
    const Campaign *campaign;
    const Table *table;
    const Theme *theme;
    Size room;   /* of an upright page; at least 60 mm each way */
    bool bare;   /* for a screen: there is no footer, and a grid should have nothing around it */
    Place place; /* the command or kit entry that asked for the aid */
    GArray *pieces;
} Job;

typedef enum { STOCK_PAPER, STOCK_CARD, STOCK_ACETATE } Stock;

typedef struct {
    const char *name;    /* the command: "winds" */
    const char *title;   /* "Wind cards" */
    const char *summary; /* one line of help, in lower case, without a full stop */
    const char *example; /* a command line that works as it stands, beside the file that `init` writes */
    Stock stock;         /* what it is best printed on */
    const Shape *options;

    /* Adds pieces to the job. It finds every fault here, since painting may not; `check` runs it too. */
    void (*make)(Job *job, const void *options);

    /* Whether a kit that the user has not listed includes it. NULL for never. */
    bool (*wanted)(const Campaign *campaign, const Table *table);

    /* For an aid that can be data as well: appends JSON, or else CSV. NULL for the rest. */
    void (*export)(Job *job, const void *options, bool json, GString *out);

    bool uncorrected; /* printed without the printer's correction, since it is there to measure the printer */
} Aid;

extern const Aid *const aids[]; /* in the order of a kit; NULL-ended */

const Aid *aid_find(const char *name); /* NULL if there is none */

bool aid_always(const Campaign *campaign, const Table *table); /* for `wanted` */

void job_add(Job *job, Piece piece); /* reports a piece that is too large to be real */
