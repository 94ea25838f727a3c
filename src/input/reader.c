#include "input/reader.h"

#include "base/assets.h"
#include "base/limits.h"

#include <string.h>

Reader *reader_new(Pool *pool)
{
    Reader reader = {pool, pool_own(pool, diags_new(), (GDestroyNotify)diags_free), pool_pointers(pool)};
    return pool_copy(pool, &reader, sizeof reader);
}

GBytes *reader_bytes(Reader *reader, const char *path, size_t most_bytes, Place named_at)
{
    g_ptr_array_add(reader->paths, (char *)pool_text(reader->pool, path));
    char *contents = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &contents, &size, NULL) || size > most_bytes) {
        g_free(contents);
        diag_error(reader->diags, named_at, "cannot read %s", path);
        return NULL;
    }
    return pool_own(reader->pool, g_bytes_new_take(contents, size), (GDestroyNotify)g_bytes_unref);
}

static const Source *new_source(Reader *reader, SourceKind kind, const char *name, const char *text)
{
    Source source = {kind, pool_text(reader->pool, name), text};
    return pool_copy(reader->pool, &source, sizeof source);
}

const Source *reader_decode(Reader *reader, const char *name, const void *bytes, size_t size)
{
    return new_source(reader, SOURCE_FILE, name,
                      pool_take(reader->pool, g_utf8_make_valid(bytes, (gssize)size)));
}

const Source *reader_file(Reader *reader, const char *path, Place named_at)
{
    GBytes *bytes = reader_bytes(reader, path, LIMIT_FILE_BYTES, named_at);
    return bytes ? reader_decode(reader, path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
}

const Source *reader_asset(Reader *reader, const char *path)
{
    g_autoptr(GBytes) bytes = asset_bytes(path);
    /* Embedded files are static and end with a NUL. */
    return bytes ? new_source(reader, SOURCE_BUILT_IN, path, g_bytes_get_data(bytes, NULL)) : NULL;
}

const char *reader_path(Reader *reader, Place place, const char *path)
{
    if (!place.source || place.source->kind != SOURCE_FILE || g_path_is_absolute(path))
        return path;
    g_autofree char *folder = g_path_get_dirname(place.source->name);
    return strcmp(folder, ".") == 0 ? path : pool_take(reader->pool, g_build_filename(folder, path, NULL));
}
