#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for memfd_create */

#include "draw/font_files.h"

#include "base/assets.h"

#include <stdbool.h>
#include <sys/mman.h>
#include <unistd.h>

static char *in_memory(GBytes *font G_GNUC_UNUSED)
{
#if defined(MFD_CLOEXEC) && !defined(SAILLOFT_PORTABLE)
    int descriptor = memfd_create("font", MFD_CLOEXEC);
    if (descriptor < 0)
        return NULL;
    gsize size = g_bytes_get_size(font);
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", descriptor);
    if (write(descriptor, g_bytes_get_data(font, NULL), size) == (ssize_t)size && access(path, R_OK) == 0)
        return g_steal_pointer(&path);
    close(descriptor);
#endif
    return NULL;
}

static char *in_cache(GBytes *font, const char *name)
{
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "sailloft", NULL);
    g_autofree char *path = g_strdup_printf("%s/%s-%08x.ttf", folder, name, g_bytes_hash(font));
    bool there = access(path, R_OK) == 0 || (g_mkdir_with_parents(folder, 0700) == 0 &&
                                             g_file_set_contents(path, g_bytes_get_data(font, NULL),
                                                                 (gssize)g_bytes_get_size(font), NULL));
    return there ? g_steal_pointer(&path) : NULL;
}

const char *font_file_for_bundled(const char *name)
{
    static GHashTable *paths;
    if (!paths)
        paths = g_hash_table_new(g_str_hash, g_str_equal);
    if (g_hash_table_contains(paths, name))
        return g_hash_table_lookup(paths, name);
    g_autofree char *asset = g_strdup_printf("fonts/%s.ttf", name);
    g_autoptr(GBytes) font = asset_bytes(asset);
    if (!font)
        return NULL;
    char *path = in_memory(font);
    if (!path)
        path = in_cache(font, name);
    g_hash_table_insert(paths, g_strdup(name), path);
    return path;
}
