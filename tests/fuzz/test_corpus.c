/* Replays the fuzzer's seeds and all that it has ever found. A target aborts on a broken promise. */
#include "fuzz/targets.h"
#include "support/support.h"

static void replay(void **state)
{
    const FuzzTarget *target = *state;
    const char *folder = pool_printf(test_pool(), "tests/fuzz/corpus/%s", target->name);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name; listing && (name = g_dir_read_name(listing)); count++) {
        g_autofree char *bytes = NULL;
        gsize size = 0;
        print_message("%s/%s\n", folder, name);
        assert_true(
            g_file_get_contents(pool_printf(test_pool(), "%s/%s", folder, name), &bytes, &size, NULL));
        target->run(bytes, size);
    }
    assert_true(count > 0);
}

int main(void)
{
    int failed = 0;
    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        const struct CMUnitTest tests[] = {{target->name, replay, .initial_state = (void *)target}};
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failed;
}
