/* The measurements of a rose: its rings of lettering from the rim inward, then the star, then the hub. */
#pragma once

#include "aids/aid.h"

enum { ROSE_MOST_RINGS = 4 };

typedef struct {
    const char *texts[COMPASS_POINTS]; /* by point; NULL where it has none */
    TextStyle styles[RANK_QUARTER + 1];
    bool radial; /* the words are too long to run round the ring, and lie along their rays */
    bool divided;
    Length outer, inner;
} Ring;

typedef struct {
    Grid grid;
    int points;
    const char *caption;
    Length radius;
    double scale; /* of lettering and spacing, against a rose of the usual size */
    TextStyle rim_style, hub_style;
    Length degrees_outer, degrees_inner; /* the rim lies outside these */
    int numbered_degrees;
    Ring rings[ROSE_MOST_RINGS];
    int ring_count;
    Length field; /* the star's radius */
    Length hub;
} Rose;

/* `names` may be NULL. False if the lettering and the star do not fit in this diameter. */
bool rose_plan(const Job *job, int points, const NameSet *names, Length diameter, Rose *rose);

PaintFace rose_paint; /* for a piece whose data is a Rose */
