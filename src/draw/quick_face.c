#include "draw/quick_face.h"

#include "base/assets.h"

#include <cairo-ft.h>
#include <hb.h>

enum { MOST_FEATURES = 8 };

struct QuickFace {
    GBytes *file;
    FT_Face outlines;
    cairo_font_face_t *cairo;
    hb_font_t *font;
    hb_buffer_t *buffer;
    hb_feature_t features[MOST_FEATURES];
    unsigned feature_count;
    double em; /* in the font's units */
};

static QuickFace *open_face(GBytes *file)
{
    static FT_Library library;
    gsize size = 0;
    const void *data = g_bytes_get_data(file, &size);
    FT_Face outlines = NULL;
    if ((!library && FT_Init_FreeType(&library)) ||
        FT_New_Memory_Face(library, data, (FT_Long)size, 0, &outlines))
        return NULL;
    hb_blob_t *blob = hb_blob_create(data, (unsigned)size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *tables = hb_face_create(blob, 0);
    QuickFace *face = g_new(QuickFace, 1);
    *face = (QuickFace){g_bytes_ref(file),
                        outlines,
                        cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING),
                        hb_font_create(tables),
                        hb_buffer_create(),
                        .em = hb_face_get_upem(tables)};
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    g_auto(GStrv) features = g_strsplit(FONT_FEATURES, ",", MOST_FEATURES);
    for (char **feature = features; *feature; feature++)
        hb_feature_from_string(*feature, -1, &face->features[face->feature_count++]);
    return face;
}

QuickFace *quick_face(const char *name)
{
    static GHashTable *faces;
    if (!faces)
        faces = g_hash_table_new(g_str_hash, g_str_equal);
    QuickFace *face = g_hash_table_lookup(faces, name);
    if (face)
        return face;
    g_autofree char *asset = g_strdup_printf("fonts/%s.ttf", name);
    g_autoptr(GBytes) file = asset_bytes(asset);
    face = file ? open_face(file) : NULL;
    if (face)
        g_hash_table_insert(faces, g_strdup(name), face);
    return face;
}

cairo_font_face_t *quick_face_cairo(const QuickFace *face)
{
    return face->cairo;
}

double quick_face_cap_height(const QuickFace *face)
{
    hb_codepoint_t glyph = 0;
    hb_glyph_extents_t ink = {0};
    hb_font_get_nominal_glyph(face->font, 'H', &glyph);
    hb_font_get_glyph_extents(face->font, glyph, &ink);
    return -ink.height / face->em;
}

/* It runs from left to right, and stands by itself. */
static bool is_simple(gunichar c)
{
    GUnicodeScript script = g_unichar_get_script(c);
    return (c == ' ' || g_unichar_isgraph(c)) && !g_unichar_ismark(c) &&
           (script == G_UNICODE_SCRIPT_COMMON || script == G_UNICODE_SCRIPT_LATIN ||
            script == G_UNICODE_SCRIPT_GREEK || script == G_UNICODE_SCRIPT_CYRILLIC);
}

bool quick_face_shape(QuickFace *face, Shaped *shaped)
{
    hb_buffer_t *buffer = face->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE);
    unsigned count = 0;
    for (const char *at = shaped->text; *at; at = g_utf8_next_char(at)) {
        if (!is_simple(g_utf8_get_char(at)))
            return false;
        hb_buffer_add(buffer, g_utf8_get_char(at), count++);
    }
    hb_buffer_set_language(buffer, hb_language_from_string("en", -1)); /* the same print in any locale */
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(face->font, buffer, face->features, face->feature_count);
    if (hb_buffer_get_length(buffer) != count)
        return false;
    const hb_glyph_info_t *shapes = hb_buffer_get_glyph_infos(buffer, NULL);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    double unit = SHAPING_SIZE / face->em;
    shaped->width = 0;
    for (unsigned i = 0; i < count; i++) {
        if (shapes[i].codepoint == 0 || shapes[i].cluster != i)
            return false;
        shaped->glyphs[i] = (cairo_glyph_t){shapes[i].codepoint, shaped->width + places[i].x_offset * unit,
                                            -places[i].y_offset * unit};
        shaped->width += places[i].x_advance * unit;
    }
    return true;
}
