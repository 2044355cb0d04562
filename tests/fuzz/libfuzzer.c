/* libFuzzer's way in to the targets of fuzz/targets.h. tests/fuzz/run builds and drives it. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "fuzz/targets.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const struct fuzz_target *target;

/* FUZZ_TARGET names the target, whose sample is written to FUZZ_SAMPLE. Without, all are listed. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    const char *name = getenv("FUZZ_TARGET");
    const char *path = getenv("FUZZ_SAMPLE");
    struct buffer sample = {0};
    struct error error;

    (void)argc;
    (void)argv;
    for (int i = 0; i < fuzz_target_count(); i++) {
        if (!name)
            puts(fuzz_target_at(i)->name);
        else if (strcmp(name, fuzz_target_at(i)->name) == 0)
            target = fuzz_target_at(i);
    }
    if (name && !target)
        fprintf(stderr, "there is no target '%s'\n", name);
    if (!target)
        exit(name ? STATUS_USAGE : STATUS_OK);
    fuzz_sample(target, &sample);
    if (path && !file_write(path, sample.data, sample.length, &error))
        exit(error_report(&error, "fuzz", STATUS_FAILED));
    buffer_free(&sample);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    target->run((const char *)bytes, size);
    return 0;
}
