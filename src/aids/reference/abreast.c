#include "aids/reference/abreast.h"

static bool all_agree(Topic *const *topics, guint count, guint column)
{
    const GPtrArray *rows = topics[0]->rows;
    for (guint i = 1; i < count; i++) {
        if (topics[i]->rows->len != rows->len)
            return false;
        for (guint row = 0; row < rows->len; row++) {
            if (!g_str_equal(cells_at(topics[i]->rows->pdata[row], column),
                             cells_at(rows->pdata[row], column)))
                return false;
        }
    }
    return true;
}

static void copy_column(Pool *pool, Topic *joined, const Topic *topic, guint column, const char *group)
{
    cells_add(pool, joined->groups, group);
    cells_add(pool, joined->headings, cells_at(topic->headings, column));
    for (guint row = 0; row < topic->rows->len; row++) {
        GPtrArray *cells = row < joined->rows->len ? joined->rows->pdata[row] : topic_add_row(pool, joined);
        cells_add(pool, cells, cells_at(topic->rows->pdata[row], column));
    }
}

Topic *topics_abreast(Pool *pool, Topic *const *topics, const char *const *names, guint count)
{
    if (count < 2 || !all_agree(topics, count, 0))
        return NULL;
    Topic *joined = pool_copy(pool, topics[0], sizeof(Topic));
    joined->groups = pool_pointers(pool);
    joined->headings = pool_pointers(pool);
    joined->rows = pool_pointers(pool);
    guint columns = topic_column_count(topics[0]);
    for (guint column = 0; column < columns; column++) {
        if (all_agree(topics, count, column))
            copy_column(pool, joined, topics[0], column, "");
    }
    for (guint i = 0; i < count; i++) {
        for (guint column = 0; column < columns; column++) {
            if (!all_agree(topics, count, column))
                copy_column(pool, joined, topics[i], column, names[i]);
        }
    }
    return joined;
}
