#include "draw/piece.h"

void piece_path_outline(Pen *pen, const Piece *piece)
{
    if (piece->outline)
        piece->outline(pen, piece);
    else
        path_box(pen, box_of_size(piece->size));
}
