#include "draw/fonts.h"

#include "draw/font_files.h"

#include <pango/pangofc-fontmap.h>
#include <string.h>

/* The cache is emptied when it holds this many, so that memory stays flat over a large fleet. */
enum { MOST_CACHED = 6000, MOST_MISSING = 50, REPLACEMENT_CHARACTER = 0xFFFD };

struct Fonts {
    Pool *pool;
    GHashTable *faces;
    GArray *missing;
    PangoContext *with_system; /* made on first need: loading the system's fonts is slow */
};

struct Face {
    Fonts *fonts;
    const char *path;
    PangoContext *alone; /* knows this face only */
    PangoFontDescription *description;
    PangoFont *font;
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

static PangoContext *context_for(Pool *pool, FcConfig *config)
{
    g_autoptr(PangoFontMap) map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    PangoContext *context = pool_own(pool, pango_font_map_create_context(map), g_object_unref);
    pango_cairo_context_set_font_options(context, fonts_unhinted());
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string("en")); /* the same print in any locale */
    return context;
}

Fonts *fonts_new(Pool *pool)
{
    /* With no current configuration, pango would load the system's whether we use it or not. */
    static FcConfig *empty;
    if (!empty) {
        empty = FcConfigCreate();
        FcConfigSetCurrent(empty);
    }
    return pool_copy(pool, &(Fonts){pool, pool_table(pool), pool_array(pool, sizeof(gunichar))},
                     sizeof(Fonts));
}

static PangoContext *with_system_fonts(Fonts *fonts)
{
    if (fonts->with_system)
        return fonts->with_system;
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config)
        config = FcConfigCreate();
    g_autoptr(GList) faces = g_hash_table_get_values(fonts->faces);
    for (GList *face = faces; face; face = face->next)
        FcConfigAppFontAddFile(config, (const FcChar8 *)((Face *)face->data)->path);
    fonts->with_system = context_for(fonts->pool, config);
    FcConfigDestroy(config);
    return fonts->with_system;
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

static PangoLayout *layout_in(PangoContext *context, const Face *face, const char *text)
{
    /* Without ligatures each letter can be searched for and spaced; tabular figures line up in columns. */
    g_autoptr(PangoAttrList) features = pango_attr_list_new();
    pango_attr_list_insert(features, pango_attr_font_features_new("liga=0, clig=0, tnum=1, lnum=1"));
    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_font_description(layout, face->description);
    pango_layout_set_attributes(layout, features);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

static void make_room(Shaped *shaped)
{
    shaped->count = (int)g_utf8_strlen(shaped->text, -1);
    shaped->glyphs = g_new0(cairo_glyph_t, shaped->count);
    shaped->clusters = g_new0(cairo_text_cluster_t, shaped->count);
}

static bool is_plain(PangoLayout *layout)
{
    for (GSList *link = pango_layout_get_line_readonly(layout, 0)->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        if (run->item->analysis.level % 2 || run->glyphs->num_glyphs != run->item->num_chars)
            return false;
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            if (run->glyphs->glyphs[i].glyph >= PANGO_GLYPH_EMPTY ||
                (i && run->glyphs->log_clusters[i] <= run->glyphs->log_clusters[i - 1]))
                return false;
        }
    }
    return true;
}

static void copy_glyphs(PangoLayout *layout, Shaped *shaped)
{
    make_room(shaped);
    const char *character = shaped->text;
    int at = 0;
    for (GSList *link = pango_layout_get_line_readonly(layout, 0)->runs; link; link = link->next) {
        const PangoGlyphString *run = ((const PangoGlyphItem *)link->data)->glyphs;
        for (int i = 0; i < run->num_glyphs; i++, at++) {
            PangoGlyphGeometry geometry = run->glyphs[i].geometry;
            shaped->glyphs[at] = (cairo_glyph_t){run->glyphs[i].glyph,
                                                 shaped->width + pango_units_to_double(geometry.x_offset),
                                                 pango_units_to_double(geometry.y_offset)};
            shaped->clusters[at] = (cairo_text_cluster_t){(int)(g_utf8_next_char(character) - character), 1};
            shaped->width += pango_units_to_double(geometry.width);
            character = g_utf8_next_char(character);
        }
    }
}

static void note_if_new(GArray *missing, gunichar character)
{
    for (guint i = 0; i < missing->len; i++) {
        if (g_array_index(missing, gunichar, i) == character)
            return;
    }
    if (missing->len < MOST_MISSING)
        g_array_append_val(missing, character);
}

static void note_missing(Fonts *fonts, PangoLayout *layout)
{
    for (GSList *link = pango_layout_get_line_readonly(layout, 0)->runs; link; link = link->next) {
        const PangoGlyphString *run = ((const PangoGlyphItem *)link->data)->glyphs;
        for (int i = 0; i < run->num_glyphs; i++) {
            if (run->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                note_if_new(fonts->missing, run->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
        }
    }
}

static Shaped *shape_with_pango(Face *face, const char *text)
{
    Shaped *shaped = g_new0(Shaped, 1);
    shaped->text = fonts_printable(text);
    g_autoptr(PangoLayout) layout = layout_in(face->alone, face, shaped->text);
    if (is_plain(layout)) {
        copy_glyphs(layout, shaped);
        return shaped;
    }
    bool complete = pango_layout_get_unknown_glyphs_count(layout) == 0;
    shaped->layout =
        complete ? g_steal_pointer(&layout) : layout_in(with_system_fonts(face->fonts), face, shaped->text);
    note_missing(face->fonts, shaped->layout);
    PangoRectangle logical;
    pango_layout_get_extents(shaped->layout, NULL, &logical);
    shaped->width = pango_units_to_double(logical.width);
    return shaped;
}

/* A mat has thousands of different labels made of ten digits, and tabular figures do not kern. */
static Shaped *shape_digits(const Face *face, const char *text)
{
    Shaped *shaped = g_new0(Shaped, 1);
    shaped->text = g_strdup(text);
    make_room(shaped);
    for (int i = 0; i < shaped->count; i++) {
        cairo_glyph_t digit = face->digits[text[i] - '0'];
        shaped->glyphs[i] = (cairo_glyph_t){digit.index, shaped->width, 0};
        shaped->clusters[i] = (cairo_text_cluster_t){1, 1};
        shaped->width += digit.x;
    }
    return shaped;
}

static void append_run(Shaped *line, const Shaped *run)
{
    for (int i = 0; i < run->count; i++, line->count++) {
        line->glyphs[line->count] = run->glyphs[i];
        line->glyphs[line->count].x += line->width;
        line->clusters[line->count] = run->clusters[i];
    }
    line->width += run->width;
}

/* A new line is mostly old words, and nothing worth having kerns with a space. NULL unless each is plain. */
static Shaped *shape_words(Face *face, const char *text)
{
    Shaped *line = g_new0(Shaped, 1);
    line->text = g_strdup(text);
    make_room(line);
    line->count = 0;
    for (const char *at = text; *at;) {
        g_autofree char *word = g_strndup(at, MAX(strcspn(at, " "), 1));
        const Shaped *run = face_shape(face, word);
        if (run->layout || strcmp(run->text, word) != 0) {
            shaped_free(line);
            return NULL;
        }
        append_run(line, run);
        at += strlen(word);
    }
    return line;
}

static Shaped *shape(Face *face, const char *text)
{
    if (face->digits[0].index && !text[strspn(text, "0123456789")])
        return shape_digits(face, text);
    bool several = strchr(text, ' ') && text[1] && g_utf8_validate(text, -1, NULL);
    Shaped *shaped = several ? shape_words(face, text) : NULL;
    return shaped ? shaped : shape_with_pango(face, text);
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

static void measure(Face *face)
{
    g_autoptr(PangoLayout) layout = layout_in(face->alone, face, "H");
    PangoRectangle ink;
    pango_layout_get_extents(layout, &ink, NULL);
    face->cap_height = pango_units_to_double(ink.height) / SHAPING_SIZE;

    pango_layout_set_text(layout, "0123456789", -1);
    if (!is_plain(layout))
        return;
    const PangoGlyphItem *run = pango_layout_get_line_readonly(layout, 0)->runs->data;
    for (size_t i = 0; i < G_N_ELEMENTS(face->digits); i++)
        face->digits[i] = (cairo_glyph_t){run->glyphs->glyphs[i].glyph,
                                          pango_units_to_double(run->glyphs->glyphs[i].geometry.width), 0};
}

static Face *load_face(Fonts *fonts, const char *path)
{
    Pool *pool = fonts->pool;
    FcConfig *config = pool_own(pool, FcConfigCreate(), (GDestroyNotify)FcConfigDestroy);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || !FcConfigAppFontAddFile(config, (const FcChar8 *)path))
        return NULL;
    const FcFontSet *found = FcConfigGetFonts(config, FcSetApplication);
    if (!found || found->nfont == 0)
        return NULL;
    Face *face = POOL_NEW(pool, Face, 1);
    *face = (Face){fonts, pool_text(pool, path), context_for(pool, config)};
    face->description = pool_own(pool, pango_fc_font_description_from_pattern(found->fonts[0], FALSE),
                                 (GDestroyNotify)pango_font_description_free);
    pango_font_description_set_absolute_size(face->description, SHAPING_SIZE * PANGO_SCALE);
    face->font = pool_own(pool, pango_context_load_font(face->alone, face->description), g_object_unref);
    if (!face->font || !pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(face->font)))
        return NULL;
    face->cache = cache_new(pool);
    face->capitals = cache_new(pool);
    measure(face);
    return face;
}

Face *fonts_face(Fonts *fonts, const char *name)
{
    Face *face = g_hash_table_lookup(fonts->faces, name);
    if (face)
        return face;
    const char *bundled = font_file_for_bundled(name);
    face = load_face(fonts, bundled ? bundled : name);
    if (face) {
        g_hash_table_insert(fonts->faces, (char *)pool_text(fonts->pool, name), face);
        fonts->with_system = NULL; /* it must know the new face too */
    }
    return face;
}

cairo_font_face_t *face_cairo(Face *face)
{
    return cairo_scaled_font_get_font_face(pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(face->font)));
}
double face_cap_height(Face *face)
{
    return face->cap_height;
}

const GArray *fonts_missing(const Fonts *fonts)
{
    return fonts->missing;
}
