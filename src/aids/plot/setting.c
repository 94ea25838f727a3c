#include "aids/plot/setting.h"

bool setting_complete(Answer *answer, const Node *given, const char *typed, Board *board)
{
    board->grid = answer->table->grid;
    if (board->grid.kind == GRID_NONE) {
        diag_error(answer->reader->diags, answer->place,
                   "this question is about a grid, and the table has none");
        diag_hint(answer->reader->diags, "add --grid hex or --grid square");
        return false;
    }
    if (!numbering_check(answer->reader, board, given))
        return false;
    g_autofree char *first = typed ? g_strndup(typed, strcspn(typed, "/")) : NULL;
    LabelStyle style = first ? label_style_of(first) : LABELS_NONE;
    if (!node_get(given, "labels") && (style != LABELS_HEXPART || board->grid.kind == GRID_HEX))
        board->numbering.style = style;
    return true;
}

Phrase setting_say_cells(const Board *board, double count)
{
    return board->grid.kind == GRID_HEX ? say_count(count, "hex", "hexes")
                                        : say_count(count, "square", "squares");
}
