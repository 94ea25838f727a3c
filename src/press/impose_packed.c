/* Cut-outs that share pages. */
#include "press/imposer.h"
#include "press/pack.h"

#include <string.h>

#define CUT_MARK_ROOM (5 * MM)
#define SCISSOR_ROOM (2 * MM)

/* Centres a sheet's pieces from side to side, and leaves room above them for cut marks if it can. A lone
 * shaped piece goes in the middle of the page. */
static void settle(GArray *placements, Box room)
{
    Box used = g_array_index(placements, Placement, 0).box;
    for (guint i = 1; i < placements->len; i++)
        used = box_union(used, g_array_index(placements, Placement, i).box);
    bool lone = placements->len == 1 && g_array_index(placements, Placement, 0).piece->outline;
    Length slack = (room.height - used.height) / 2;
    Point shift = {room.x + (room.width - used.width) / 2 - used.x,
                   room.y + (lone ? slack : fmin(used.y + CUT_MARK_ROOM, slack)) - used.y};
    for (guint i = 0; i < placements->len; i++) {
        g_array_index(placements, Placement, i).box.x += shift.x;
        g_array_index(placements, Placement, i).box.y += shift.y;
    }
}

/* Returns the number of sheets. `apart` is added to the gutter. */
static int pack_pieces(const Imposer *imposer, const GPtrArray *pieces, Length apart, Slot *slots)
{
    Length gutter = imposer->print->gutter;
    Size room = imposer_room_on(imposer, imposer->print->paper.size);
    room = (Size){room.width + gutter + apart, room.height + gutter + apart};
    g_autofree Size *sizes = g_new(Size, pieces->len);
    for (guint i = 0; i < pieces->len; i++) {
        Size size = imposer_with_bleed(imposer, pieces->pdata[i]);
        sizes[i] = (Size){size.width + gutter + apart, size.height + gutter + apart};
    }
    return pack(sizes, pieces->len, room, slots);
}

/* Shaped pieces cannot share cuts, and are easier to cut out a little apart, if that costs no sheet. */
static int choose_slots(const Imposer *imposer, const GPtrArray *pieces, Slot *slots)
{
    int count = pack_pieces(imposer, pieces, 0, slots);
    guint shaped = 0;
    for (guint i = 0; i < pieces->len; i++)
        shaped += ((const Piece *)pieces->pdata[i])->outline != NULL;
    if (2 * shaped <= pieces->len || node_get(imposer->print->given, "gutter") || imposer->print->gutter > 0)
        return count;
    g_autofree Slot *spaced = g_new(Slot, pieces->len);
    if (pack_pieces(imposer, pieces, SCISSOR_ROOM, spaced) == count)
        memcpy(slots, spaced, pieces->len * sizeof *slots);
    return count;
}

void impose_packed(const Imposer *imposer, const GPtrArray *pieces)
{
    const Print *print = imposer->print;
    Box room = print_room(print, print->paper.size);
    g_autofree Slot *slots = g_new(Slot, pieces->len);
    int count = choose_slots(imposer, pieces, slots);
    g_autofree GArray **sheets = g_new(GArray *, count);
    for (int sheet = 0; sheet < count; sheet++)
        sheets[sheet] = pool_array(imposer->pool, sizeof(Placement));
    for (guint i = 0; i < pieces->len; i++) {
        const Piece *piece = pieces->pdata[i];
        Size size = slots[i].turned ? size_turned(piece->size) : piece->size;
        Placement placement = {
            piece,
            box_of_size(piece->size),
            {slots[i].at.x + print->bleed, slots[i].at.y + print->bleed, size.width, size.height},
            slots[i].turned};
        g_array_append_val(sheets[slots[i].sheet], placement);
    }
    for (int sheet = 0; sheet < count; sheet++) {
        settle(sheets[sheet], room);
        imposer_add_sheet(imposer, (Page){.size = print->paper.size,
                                          .placements = (Placement *)sheets[sheet]->data,
                                          .count = sheets[sheet]->len});
    }
}

bool imposer_can_pack(const Imposer *imposer, const Piece *piece)
{
    Size size = imposer_with_bleed(imposer, piece);
    Size room = imposer_room_on(imposer, imposer->print->paper.size);
    return piece->kind == PIECE_CUT_OUT && !imposer->print->paper.fit &&
           (size_fits(size, room) || size_fits(size_turned(size), room));
}
