#include "base/outfiles.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

struct Outfiles {
    Diags *diags;
    const GPtrArray *inputs;
    GPtrArray *paths, *temporaries;
    FILE *stream;
    char *path;
};

Outfiles *outfiles_new(Diags *diags, const GPtrArray *inputs)
{
    Outfiles *files = g_new(Outfiles, 1);
    *files = (Outfiles){diags, inputs, g_ptr_array_new_with_free_func(g_free),
                        g_ptr_array_new_with_free_func(g_free)};
    return files;
}

void outfiles_free(Outfiles *files)
{
    if (files->stream && files->stream != stdout)
        fclose(files->stream);
    for (guint i = 0; i < files->temporaries->len; i++)
        unlink(files->temporaries->pdata[i]);
    g_ptr_array_unref(files->paths);
    g_ptr_array_unref(files->temporaries);
    g_free(files->path);
    g_free(files);
}

static bool fail(Outfiles *files, const char *path)
{
    diag_error(files->diags, NOWHERE, "cannot write %s: %s", path, g_strerror(errno));
    return false;
}

FILE *outfiles_open(Outfiles *files, const char *path)
{
    g_free(files->path);
    files->path = g_strdup(path);
    if (strcmp(path, "-") == 0)
        return files->stream = stdout;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder, ".sailloft-XXXXXX", NULL);
    int descriptor = g_mkdir_with_parents(folder, 0777) == 0 ? g_mkstemp_full(temporary, O_WRONLY, 0666) : -1;
    if (descriptor < 0) {
        fail(files, path);
        return NULL;
    }
    g_ptr_array_add(files->paths, g_strdup(path));
    g_ptr_array_add(files->temporaries, g_steal_pointer(&temporary));
    return files->stream = fdopen(descriptor, "wb");
}

bool outfiles_close(Outfiles *files)
{
    FILE *stream = g_steal_pointer(&files->stream);
    bool good = fflush(stream) == 0 && !ferror(stream);
    if (stream != stdout && fclose(stream) != 0)
        good = false;
    return good || fail(files, files->path);
}

bool outfiles_write(Outfiles *files, const char *path, const void *data, size_t size)
{
    FILE *stream = outfiles_open(files, path);
    if (!stream)
        return false;
    fwrite(data, 1, size, stream);
    return outfiles_close(files);
}

bool outfiles_commit(Outfiles *files)
{
    for (guint i = 0; i < files->paths->len; i++) {
        if (rename(files->temporaries->pdata[i], files->paths->pdata[i]) != 0)
            return fail(files, files->paths->pdata[i]);
    }
    g_ptr_array_set_size(files->paths, 0);
    g_ptr_array_set_size(files->temporaries, 0);
    return true;
}
