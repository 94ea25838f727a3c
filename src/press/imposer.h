/* What the steps of book_impose share while they lay out one section. */
#pragma once

#include "press/book.h"

typedef struct {
    Pool *pool;
    Diags *diags;
    Book *book;
    Section *section;
    const Print *print;
} Imposer;

void imposer_add_sheet(const Imposer *imposer, Page front); /* and its back, if it needs one */
Size imposer_room_on(const Imposer *imposer, Size page);
Size imposer_with_bleed(const Imposer *imposer, const Piece *piece);
bool imposer_too_many_pages(const Imposer *imposer); /* reports it, and is false */

/* The backs' shift is read off an upright page, and a printer may turn a sideways one either way. */
bool imposer_keeps_upright(const Imposer *imposer, const Piece *piece);

bool impose_alone(const Imposer *imposer, const Piece *piece); /* false after an error */

bool imposer_can_pack(const Imposer *imposer, const Piece *piece);
void impose_packed(const Imposer *imposer, const GPtrArray *pieces);
