/* cairo goes through a recording again on every page that shows it, although it writes it only once. But it
 * takes two surfaces with one unique ID to be the same, so after the first page an almost empty stand-in with
 * that ID is painted instead. A stamp then costs the same however much it holds, and keeps little memory. */
#include "draw/stamp.h"

#include <string.h>

enum { MOST_STAMPS = 3000, MOST_KEY_BYTES = 6 << 20, MOST_SIGHTINGS = 20000 };

#define SPECK (0.01 * PT)

typedef struct {
    cairo_surface_t *stand_in;
    int last_page;
} Stamp;

struct Stamps {
    GHashTable *by_key;
    GHashTable *sighted; /* the hash of each key that was asked for, with the page */
    size_t key_bytes;
    int page;
};

/* A word at a time, since keys run to kilobytes. */
static guint hash_key(const void *key)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data((GBytes *)key, &size);
    guint64 hash = size;
    for (size_t at = 0; at < size; at += sizeof hash) {
        guint64 word = 0;
        memcpy(&word, bytes + at, sizeof word); /* full_key pads it */
        hash = (hash ^ word) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return (guint)hash;
}

static GBytes *full_key(const Theme *theme, Box box, const void *key, size_t size)
{
    guint64 head[] = {(guintptr)theme, size};
    size_t whole = sizeof head + sizeof box + (size + sizeof *head - 1) / sizeof *head * sizeof *head;
    char *bytes = g_malloc0(whole);
    memcpy(bytes, head, sizeof head);
    memcpy(bytes + sizeof head, &box, sizeof box);
    memcpy(bytes + sizeof head + sizeof box, key, size);
    return g_bytes_new_take(bytes, whole);
}

static void stamp_free(void *data)
{
    cairo_surface_destroy(((Stamp *)data)->stand_in);
    g_free(data);
}

Stamps *stamps_new(void)
{
    Stamps *stamps = g_new(Stamps, 1);
    *stamps =
        (Stamps){g_hash_table_new_full(hash_key, g_bytes_equal, (GDestroyNotify)g_bytes_unref, stamp_free),
                 g_hash_table_new(NULL, NULL), .page = 1};
    return stamps;
}

void stamps_free(Stamps *stamps)
{
    g_hash_table_unref(stamps->by_key);
    g_hash_table_unref(stamps->sighted);
    g_free(stamps);
}

void stamps_next_page(Stamps *stamps)
{
    stamps->page++;
}

static cairo_surface_t *record(const Theme *theme, Box box, guint number, PaintStamp *paint, const void *data)
{
    cairo_rectangle_t extents = {0, 0, ceil(box.width), ceil(box.height)};
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents);
    Pen pen = {cairo_create(recording), theme, NULL};
    pen_prepare(pen.cr);
    cairo_translate(pen.cr, -box.x, -box.y);
    paint(&pen, data);
    cairo_destroy(pen.cr);
    char *id = g_strdup_printf("stamp %u", number);
    cairo_surface_set_mime_data(recording, CAIRO_MIME_TYPE_UNIQUE_ID, (unsigned char *)id, strlen(id), g_free,
                                id);
    return recording;
}

/* cairo skips a surface that has nothing at all on it. */
static void paint_speck(Pen *pen, const void *data)
{
    path_box(pen, box_around(box_centre(*(const Box *)data), (Size){SPECK, SPECK}));
    pen_fill_with(pen, (Colour){1, 1, 1, 1});
}

static void show(Pen *pen, cairo_surface_t *recording, Box box)
{
    cairo_set_source_surface(pen->cr, recording, box.x, box.y);
    cairo_paint(pen->cr);
    cairo_set_source_rgb(pen->cr, 0, 0, 0); /* lets go of the surface */
}

/* Only what a second page asks for is worth recording. And a stamp that is clipped away is not written, so
 * its stand-in would have nothing to stand for. */
static bool worth_recording(Pen *pen, const GBytes *key, Box box)
{
    Stamps *stamps = pen->stamps;
    if (g_hash_table_size(stamps->by_key) >= MOST_STAMPS || stamps->key_bytes >= MOST_KEY_BYTES)
        return false;
    if (g_hash_table_size(stamps->sighted) >= MOST_SIGHTINGS)
        g_hash_table_remove_all(stamps->sighted);
    void *hash = GUINT_TO_POINTER(hash_key(key));
    int page = GPOINTER_TO_INT(g_hash_table_lookup(stamps->sighted, hash));
    g_hash_table_insert(stamps->sighted, hash, GINT_TO_POINTER(stamps->page));
    Point centre = box_centre(box);
    return page > 0 && page < stamps->page && cairo_in_clip(pen->cr, centre.x, centre.y);
}

void pen_stamp_bytes(Pen *pen, const void *key, size_t key_size, Box box, PaintStamp *paint, const void *data)
{
    Stamps *stamps = pen->stamps;
    g_autoptr(GBytes) full = stamps ? full_key(pen->theme, box, key, key_size) : NULL;
    Stamp *stamp = stamps ? g_hash_table_lookup(stamps->by_key, full) : NULL;
    /* cairo writes a faulty dictionary if one recording is painted twice on a page. */
    if (stamp && stamp->last_page != stamps->page) {
        stamp->last_page = stamps->page;
        show(pen, stamp->stand_in, box);
    } else if (stamps && !stamp && worth_recording(pen, full, box)) {
        guint number = g_hash_table_size(stamps->by_key);
        cairo_surface_t *recording = record(pen->theme, box, number, paint, data);
        show(pen, recording, box);
        cairo_surface_destroy(recording);
        stamp = g_new(Stamp, 1);
        *stamp = (Stamp){record(pen->theme, box, number, paint_speck, &box), stamps->page};
        stamps->key_bytes += g_bytes_get_size(full);
        g_hash_table_insert(stamps->by_key, g_steal_pointer(&full), stamp);
    } else {
        paint(pen, data);
    }
}

void pen_stamp(Pen *pen, const char *key, Box box, PaintStamp *paint, const void *data)
{
    pen_stamp_bytes(pen, key, strlen(key), box, paint, data);
}
