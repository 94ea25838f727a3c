#include "draw/fonts.h"

#include "draw/font_files.h"
#include "draw/full_face.h"
#include "draw/quick_face.h"

#include <string.h>

#define DIGITS "0123456789"

/* The cache is emptied when it holds this many, so that memory stays flat over a large fleet. */
enum { MOST_CACHED = 6000, REPLACEMENT_CHARACTER = 0xFFFD };

struct Fonts {
    Fallback fallback;
    GHashTable *faces;
};

struct Face {
    Fonts *fonts;
    const char *name;
    QuickFace *quick; /* NULL for a user's own font */
    FullFace *full;   /* NULL until it is needed */
    GHashTable *cache, *capitals;
    double cap_height;
    cairo_glyph_t digits[10]; /* x holds the advance */
};

const cairo_font_options_t *fonts_unhinted(void)
{
    static cairo_font_options_t *options;
    if (!options) {
        options = cairo_font_options_create();
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    }
    return options;
}

Fonts *fonts_new(Pool *pool)
{
    Fonts fonts = {{pool, pool_pointers(pool), .missing = pool_array(pool, sizeof(gunichar))},
                   pool_table(pool)};
    return pool_copy(pool, &fonts, sizeof fonts);
}

static void shaped_free(void *data)
{
    Shaped *shaped = data;
    g_free(shaped->glyphs);
    g_free(shaped->clusters);
    g_clear_object(&shaped->layout);
    g_free(shaped->text);
    g_free(shaped);
}

char *fonts_printable(const char *text)
{
    const char *unusual = text;
    while (g_ascii_isprint(*unusual))
        unusual++;
    if (!*unusual)
        return g_strdup(text);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    GString *clean = g_string_new(NULL);
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_iscntrl(c) || g_unichar_isspace(c))
            c = ' ';
        bool noncharacter = (c & 0xFFFE) == 0xFFFE || (c >= 0xFDD0 && c <= 0xFDEF);
        g_string_append_unichar(clean, noncharacter ? REPLACEMENT_CHARACTER : c);
    }
    return g_string_free(clean, FALSE);
}

/* A plain run of `text`, which it takes, with room for the glyphs. */
static Shaped *shaped_new(char *text)
{
    int count = (int)g_utf8_strlen(text, -1);
    Shaped *shaped = g_new(Shaped, 1);
    *shaped =
        (Shaped){0, count, g_new0(cairo_glyph_t, count), g_new(cairo_text_cluster_t, count), NULL, text};
    for (int i = 0; i < count; i++, text = g_utf8_next_char(text))
        shaped->clusters[i] = (cairo_text_cluster_t){(int)(g_utf8_next_char(text) - text), 1};
    return shaped;
}

/* A fleet has thousands of different numbers made of ten digits, and tabular figures do not kern. */
static bool shape_digits(const Face *face, Shaped *shaped)
{
    if (!face->digits[0].index || shaped->text[strspn(shaped->text, DIGITS)])
        return false;
    for (int i = 0; i < shaped->count; i++) {
        cairo_glyph_t digit = face->digits[shaped->text[i] - '0'];
        shaped->glyphs[i] = (cairo_glyph_t){digit.index, shaped->width, 0};
        shaped->width += digit.x;
    }
    return true;
}

/* A new line is mostly old words, and nothing worth having kerns with a space. False unless each is plain. */
static bool shape_words(Face *face, Shaped *line)
{
    if (line->count < 2 || !strchr(line->text, ' '))
        return false;
    cairo_glyph_t *glyph = line->glyphs;
    for (const char *at = line->text; *at;) {
        g_autofree char *word = g_strndup(at, MAX(strcspn(at, " "), 1));
        const Shaped *run = face_shape(face, word);
        if (run->layout || strcmp(run->text, word) != 0)
            return false;
        for (int i = 0; i < run->count; i++)
            *glyph++ =
                (cairo_glyph_t){run->glyphs[i].index, line->width + run->glyphs[i].x, run->glyphs[i].y};
        line->width += run->width;
        at += strlen(word);
    }
    return true;
}

static const FullFace *in_full(Face *face)
{
    if (!face->full) {
        const char *bundled = font_file_for_bundled(face->name);
        face->full = full_face_open(&face->fonts->fallback, bundled ? bundled : face->name);
    }
    return face->full;
}

static Shaped *shape(Face *face, const char *text)
{
    Shaped *shaped = shaped_new(fonts_printable(text));
    if (!shape_digits(face, shaped) && !shape_words(face, shaped) &&
        !(face->quick && quick_face_shape(face->quick, shaped)))
        full_face_shape(in_full(face), shaped);
    return shaped;
}

static const Shaped *keep(GHashTable *cache, const char *text, Shaped *shaped)
{
    if (g_hash_table_size(cache) >= MOST_CACHED)
        g_hash_table_remove_all(cache);
    g_hash_table_insert(cache, g_strdup(text), shaped);
    return shaped;
}

const Shaped *face_shape(Face *face, const char *text)
{
    const Shaped *shaped = g_hash_table_lookup(face->cache, text);
    return shaped ? shaped : keep(face->cache, text, shape(face, text));
}

const Shaped *face_shape_capitals(Face *face, const char *text)
{
    const Shaped *shaped = g_hash_table_lookup(face->capitals, text);
    if (shaped)
        return shaped;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *capitals = g_str_is_ascii(valid) ? g_ascii_strup(valid, -1) : g_utf8_strup(valid, -1);
    return keep(face->capitals, text, shape(face, capitals));
}

static GHashTable *cache_new(Pool *pool)
{
    return pool_own(pool, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, shaped_free),
                    (GDestroyNotify)g_hash_table_unref);
}

static void keep_digits(Face *face)
{
    const Shaped *digits = face_shape(face, DIGITS);
    for (int i = 0; i < digits->count; i++) {
        Length end = i + 1 < digits->count ? digits->glyphs[i + 1].x : digits->width;
        face->digits[i] = (cairo_glyph_t){digits->glyphs[i].index, end - digits->glyphs[i].x, 0};
    }
}

static Face *load_face(Fonts *fonts, const char *name)
{
    Pool *pool = fonts->fallback.pool;
    Face *face = POOL_NEW(pool, Face, 1);
    *face = (Face){fonts, pool_text(pool, name), quick_face(name)};
    if (!face->quick && !in_full(face)->font)
        return NULL;
    face->cache = cache_new(pool);
    face->capitals = cache_new(pool);
    face->cap_height = face->quick ? quick_face_cap_height(face->quick) : full_face_cap_height(face->full);
    keep_digits(face);
    return face;
}

Face *fonts_face(Fonts *fonts, const char *name)
{
    Face *face = g_hash_table_lookup(fonts->faces, name);
    if (face)
        return face;
    face = load_face(fonts, name);
    if (face)
        g_hash_table_insert(fonts->faces, (char *)face->name, face);
    return face;
}

cairo_font_face_t *face_cairo(Face *face)
{
    return face->quick ? quick_face_cairo(face->quick) : full_face_cairo(face->full);
}

double face_cap_height(Face *face)
{
    return face->cap_height;
}

const GArray *fonts_missing(const Fonts *fonts)
{
    return fonts->fallback.missing;
}
