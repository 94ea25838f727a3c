#include "aids/moves/key.h"

#include "aids/moves/key_parts.h"
#include "draw/paragraph.h"

#define GAP (4 * MM)
#define DIAGRAM_SIDE (44 * MM)
#define LARGEST_PAGE ((Size){280 * MM, 400 * MM})
#define SMALLEST_PAGE ((Size){105 * MM, 140 * MM})
#define TALLEST_ENTRY (48 * MM)

typedef struct {
    KeyEntry entries[COMPASS_POINTS];
    int count, columns, rows; /* the rows are those of one page */
    Grid grid;
    const char *subtitle, *text;
    Length intro_height;
    Size entry_size;
    Length small_cell;
} Key;

static Length title_height(const Theme *theme)
{
    return text_leading(theme->text[TEXT_TITLE]) + text_leading(theme->text[TEXT_ITALIC]) + GAP / 2;
}

static TextStyle intro_style(const Theme *theme)
{
    return text_sized(theme->text[TEXT_BODY], fmin(theme->text[TEXT_BODY].size, 9.5 * PT));
}

static void paint_title(Pen *pen, Box box, const Key *key)
{
    const Theme *theme = pen->theme;
    TextStyle title = theme->text[TEXT_TITLE];
    Box line = box_take_top(&box, text_leading(title));
    text_draw(pen, text_shrunk(title, "Key to the moves", box.width), (Point){box.x, box_centre(line).y},
              AT_MIDDLE, "Key to the moves");
    paragraph_draw_fitted(pen, theme->text[TEXT_ITALIC],
                          box_take_top(&box, text_leading(theme->text[TEXT_ITALIC])), AT_LEFT, key->subtitle);
    Length rule = box.y + box.height;
    pen_line(pen, (Point){box.x, rule}, (Point){box.x + box.width, rule}, STROKE_MEDIUM, INK_ORNAMENT);
}

static void paint_intro(Pen *pen, Box box, const Key *key)
{
    key_paint_directions(pen, box_take_right(&box, DIAGRAM_SIDE), key->grid);
    box.width -= GAP;
    paragraph_draw(pen, intro_style(pen->theme), box, AT_MIDDLE, key->text);
}

/* Entries run down the columns, so that on one page of four each column is a quarter of the rose. */
static void paint_page(Pen *pen, const Piece *piece, Box window G_GNUC_UNUSED)
{
    const Key *key = piece->data;
    Box page = box_of_size(piece->size);
    paint_title(pen, box_take_top(&page, title_height(pen->theme)), key);
    paint_intro(pen, box_take_top(&page, key->intro_height), key);
    int first = piece->index * key->columns * key->rows;
    for (int i = 0; i < key->columns * key->rows && first + i < key->count; i++) {
        int column = i / key->rows;
        int row = i % key->rows;
        Box box = {page.x + column * (key->entry_size.width + GAP), page.y + row * key->entry_size.height,
                   key->entry_size.width, key->entry_size.height};
        key_paint_entry(pen, box, &key->entries[first + i], key->small_cell);
    }
}

static const char *intro_text(Pool *pool, Grid grid)
{
    const char *notation =
        grid.kind == GRID_HEX
            ? "4A1B is four hexes toward A, then one toward B, and so on again. Each step costs 1. B/C goes "
              "straight between B and C: one step to the middle of their shared side, a half-hex stop, and "
              "another to the next centre."
            : "3N 1NE is three squares north, then one northeast, and so on again. A straight step costs 1 "
              "and a diagonal 1½.";
    return pool_printf(
        pool,
        "%s\nLay a template with its start on the ship’s cell, and turn it until the arrow "
        "beside her heading points north. If it forks, take the branch on that heading’s side. "
        "The dashed line is the true bearing.\nPut her marker where the pattern ends. She sails "
        "to it by any direct path, over as many turns as it takes; then it is laid again.",
        notation);
}

static void list_entries(Key *key, const Job *job, const GArray *templates, bool numbered)
{
    for (guint i = 0; i < templates->len; i++) {
        const Template *template = &g_array_index(templates, Template, i);
        for (int j = 0; j < template->laying_count; j++) {
            int index = template->layings[j].index;
            key->entries[index] =
                (KeyEntry){key->count, index, numbered ? template->number : 0, key->grid,
                           directions_course(job->campaign->directions, key->count, index, key->grid)};
        }
    }
}

/* Divides the room among the entries, and returns the size of a page. */
static Size arrange(Key *key, const Theme *theme, Size room)
{
    Size least = key_entry_least(theme, key->entries, key->count);
    Size page = {fmax(fmin(room.width, LARGEST_PAGE.width), fmax(SMALLEST_PAGE.width, least.width)),
                 CLAMP(room.height, SMALLEST_PAGE.height, LARGEST_PAGE.height)};
    Length text = paragraph_height(intro_style(theme), key->text, page.width - DIAGRAM_SIDE - GAP);
    key->intro_height = fmax(text, DIAGRAM_SIDE) + GAP;
    Length top = title_height(theme) + key->intro_height;
    page.height = fmax(page.height, top + 2 * least.height);
    key->columns = MIN(key->count > 8 ? 4 : 2, (int)((page.width + GAP) / (least.width + GAP) + 1e-9));
    int all_rows = (key->count + key->columns - 1) / key->columns;
    int most_rows = (int)((page.height - top) / least.height);
    int pages = (all_rows + most_rows - 1) / most_rows;
    key->rows = (all_rows + pages - 1) / pages;
    key->entry_size = (Size){(page.width + GAP) / key->columns - GAP,
                             fmin((page.height - top) / key->rows, fmax(TALLEST_ENTRY, least.height))};
    key->small_cell = key_entry_cell(theme, key->entries, key->count, key->entry_size);
    return page;
}

void key_add(Job *job, const GArray *templates, bool numbered)
{
    Pool *pool = job->reader->pool;
    Key *key = POOL_NEW(pool, Key, 1);
    key->count = job->table->points;
    key->grid = job->table->grid;
    const char *grid = pool_text(pool, table_say_grid(key->grid).text);
    key->subtitle = pool_printf(pool, "The %d %s on %s, drawn small with north at the top", key->count,
                                key->count == COMPASS_WINDS ? "winds" : "points", grid);
    key->text = intro_text(pool, key->grid);
    list_entries(key, job, templates, numbered);
    Size size = arrange(key, job->theme, job->room);
    for (int page = 0; page * key->columns * key->rows < key->count; page++)
        job_add(job, (Piece){"Key to the moves", PIECE_PAGE, size, paint_page, .data = key, .index = page,
                             .caption = grid, .bookmarked = page == 0});
}
