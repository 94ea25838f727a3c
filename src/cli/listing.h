/* Rows of text, set in aligned columns. */
#pragma once

#include "cli/terminal.h"

typedef struct Listing Listing;

/* `titles` have | between them; a title that ends in > heads a column of figures, which is set flush right.
 */
Listing *listing_new(Pool *pool, const char *titles);

void listing_add(Listing *listing, const char *cell); /* fills the rows in turn; NULL is an empty cell */

const char *listing_text(const Listing *listing, Terminal terminal);
