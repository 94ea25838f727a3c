/* The readers as fuzz targets. Each aborts if its reader breaks a promise, such as that a refusal is
 * explained. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* also that of its folder in tests/fuzz/corpus */
    void (*run)(const char *bytes, size_t size);
} FuzzTarget;

extern const FuzzTarget fuzz_targets[]; /* ended by {0} */
