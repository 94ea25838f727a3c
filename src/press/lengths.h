#pragma once

#include "press/imposer.h"

/* Cuts a strip that is too long for the paper into lengths that share sheets, and adds them to `pieces`. Each
 * but the last ends in a tab to glue the next to. False, and adds nothing, for any other piece. */
bool strip_into_lengths(const Imposer *imposer, const Piece *strip, GPtrArray *pieces);
