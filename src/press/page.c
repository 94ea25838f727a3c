#include "draw/text.h"
#include "press/write.h"

void page_paint(cairo_t *cr, Stamps *stamps, const Book *book, size_t index)
{
    const Page *page = &g_array_index(book->pages, Page, index);
    Pen pen = {cr, page->section->theme, stamps};
    pen_prepare(cr);
    for (guint i = 0; i < page->placements->len; i++) {
        const Placement *placement = &g_array_index(page->placements, Placement, i);
        const Piece *piece = placement->piece;
        pen_enter(&pen, (Point){placement->box.x, placement->box.y}, 0);
        cairo_save(cr);
        path_box(&pen, box_inset(placement->window, piece->kind == PIECE_PAGE ? -1 * MM : 0));
        cairo_clip(cr);
        (placement->back ? piece->back : piece->front)(&pen, piece, placement->window);
        cairo_restore(cr);
        if (piece->kind == PIECE_CUT_OUT) {
            piece_path_outline(&pen, piece);
            pen_stroke(&pen, STROKE_HAIR, INK_CUT);
        }
        pen_leave(&pen);
    }
    const Print *print = &page->section->print;
    const char *caption = g_array_index(page->placements, Placement, 0).piece->caption;
    g_autofree char *footer = g_strdup_printf("%s · %s · page %zu of %u", page->section->title,
                                              caption ? caption : "", index + 1, book->pages->len);
    if (!print_is_bare(print))
        text_draw(&pen, pen.theme->text[TEXT_SMALL],
                  (Point){print->margin, page->size.height - print->margin}, AT_LEFT, footer);
}
