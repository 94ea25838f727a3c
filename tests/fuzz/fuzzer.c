/* libFuzzer's entry point, for the target that FUZZ_TARGET names. */
#include "fuzz/targets.h"

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const FuzzTarget *target = fuzz_targets;
    while (target->name && g_strcmp0(target->name, g_getenv("FUZZ_TARGET")) != 0)
        target++;
    if (!target->name)
        g_error("set FUZZ_TARGET to the name of a folder in tests/fuzz/corpus");
    target->run((const char *)bytes, size);
    return 0;
}
