#include "press/book.h"

static Page *add_page(Pool *pool, Book *book, const Section *section, Size size)
{
    Page page = {section, size, pool_array(pool, sizeof(Placement))};
    g_array_append_val(book->pages, page);
    return &g_array_index(book->pages, Page, book->pages->len - 1);
}

static void impose(Pool *pool, Book *book, const Section *section, bool back)
{
    const Print *print = &section->print;
    Page *page = NULL;
    Point at = {0};
    Length row = 0;
    for (size_t i = 0; i < section->count; i++) {
        const Piece *piece = &section->pieces[i];
        Box room = print_room(print, print->paper.size);
        Size size = piece->size;
        if (back && !piece->back)
            continue;
        if (piece->kind == PIECE_PAGE || !size_fits(size, box_size(room)) || print->paper.fit) {
            Size paper =
                size.width > room.width + LENGTH_EPSILON ? size_turned(print->paper.size) : print->paper.size;
            if (print->paper.fit || !size_fits(size, box_size(print_room(print, paper))))
                paper = print_page_around(print, size);
            Placement placement = {piece, back, box_of_size(size),
                                   box_around(box_centre(print_room(print, paper)), size)};
            g_array_append_val(add_page(pool, book, section, paper)->placements, placement);
            page = NULL;
            continue;
        }
        if (at.x + size.width > room.width + LENGTH_EPSILON) {
            at = (Point){0, at.y + row};
            row = 0;
        }
        if (!page || at.y + size.height > room.height + LENGTH_EPSILON) {
            page = add_page(pool, book, section, print->paper.size);
            at = (Point){0};
            row = 0;
        }
        Placement placement = {
            piece, back, box_of_size(size), {room.x + at.x, room.y + at.y, size.width, size.height}};
        g_array_append_val(page->placements, placement);
        at.x += size.width;
        row = fmax(row, size.height);
    }
}

const Book *book_impose(Pool *pool, Diags *diags G_GNUC_UNUSED, const char *title, const Section *sections,
                        size_t count)
{
    Book *book = pool_copy(pool, &(Book){title, pool_array(pool, sizeof(Page))}, sizeof(Book));
    for (size_t i = 0; i < count; i++) {
        impose(pool, book, &sections[i], false);
        impose(pool, book, &sections[i], true);
    }
    return book;
}
