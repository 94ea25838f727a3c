#include "draw/stamp.h"

enum { MOST_STAMPS = 1000 };

typedef struct {
    cairo_surface_t *recording;
    int last_page;
} Stamp;

struct Stamps {
    GHashTable *by_key;
    int page;
};

static void stamp_free(void *data)
{
    cairo_surface_destroy(((Stamp *)data)->recording);
    g_free(data);
}

Stamps *stamps_new(void)
{
    Stamps *stamps = g_new(Stamps, 1);
    *stamps = (Stamps){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, stamp_free), 1};
    return stamps;
}

void stamps_free(Stamps *stamps)
{
    g_hash_table_unref(stamps->by_key);
    g_free(stamps);
}

void stamps_next_page(Stamps *stamps)
{
    stamps->page++;
}

static Stamp *record(const Theme *theme, Box box, void (*paint)(Pen *, const void *), const void *data)
{
    Stamp *stamp = g_new0(Stamp, 1);
    cairo_rectangle_t extents = {0, 0, ceil(box.width), ceil(box.height)};
    stamp->recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents);
    Pen pen = {cairo_create(stamp->recording), theme, NULL};
    pen_prepare(pen.cr);
    cairo_translate(pen.cr, -box.x, -box.y);
    paint(&pen, data);
    cairo_destroy(pen.cr);
    return stamp;
}

void pen_stamp(Pen *pen, const char *key, Box box, void (*paint)(Pen *pen, const void *data),
               const void *data)
{
    Stamps *stamps = pen->stamps;
    g_autofree char *full_key = stamps ? g_strdup_printf("%p %s", (const void *)pen->theme, key) : NULL;
    Stamp *stamp = stamps ? g_hash_table_lookup(stamps->by_key, full_key) : NULL;
    if (stamps && !stamp && g_hash_table_size(stamps->by_key) < MOST_STAMPS) {
        stamp = record(pen->theme, box, paint, data);
        g_hash_table_insert(stamps->by_key, g_steal_pointer(&full_key), stamp);
    }
    /* cairo writes a faulty dictionary if one recording is painted twice on a page. */
    if (!stamp || stamp->last_page == stamps->page) {
        paint(pen, data);
        return;
    }
    stamp->last_page = stamps->page;
    cairo_set_source_surface(pen->cr, stamp->recording, box.x, box.y);
    cairo_paint(pen->cr);
}
