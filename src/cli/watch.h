/* Waits for one of a build's files to be saved. A watch lasts until the program is stopped. */
#pragma once

#include <glib.h>

typedef struct Watch Watch;

Watch *watch_new(void);

/* Watches these paths from now on, and no others. They need not exist. A save since `read_at`, a
 * g_get_real_time, counts as a change. */
void watch_files(Watch *watch, const GPtrArray *paths, gint64 read_at);
guint watch_count(const Watch *watch);

void watch_wait(Watch *watch); /* returns when a file has changed and the changes have paused */
