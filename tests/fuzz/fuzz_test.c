/* Keeps the fuzz targets working, and tries every input that ever made one fail. */
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/rng.h"
#include "fuzz/targets.h"
#include "support/suite.h"

START_TEST(each_target_accepts_its_sample_and_survives_damage_to_it)
{
    const struct fuzz_target *target = fuzz_target_at(_i);
    struct buffer sample = {0};
    struct rng rng = {1};

    fuzz_sample(target, &sample);
    ck_assert_msg(target->run(sample.data, sample.length), "%s refuses its sample", target->name);
    for (int i = 0; i < 100; i++) {
        char *byte = &sample.data[rng_below(&rng, (int)sample.length)];
        char kept = *byte;

        *byte = (char)rng_below(&rng, 256);
        target->run(sample.data, sample.length);
        *byte = kept;
    }
    buffer_free(&sample);
}
END_TEST

/* A finding is called TARGET.something. Check fails the test if it crashes. */
START_TEST(no_finding_comes_back)
{
    char folder[FILE_PATH_SIZE];
    struct folder findings;
    struct error error;
    int tried = 0;

    snprintf(folder, sizeof folder, "%s/tests/fuzz/findings", getenv("BOOM_SOURCE"));
    ck_assert_msg(folder_list(&findings, folder, "", &error), "%s", error.text);
    for (int i = 0; i < findings.count * fuzz_target_count(); i++) {
        const struct fuzz_target *target = fuzz_target_at(i % fuzz_target_count());
        const char *name = findings.names[i / fuzz_target_count()];
        char path[2 * FILE_PATH_SIZE];
        struct buffer bytes = {0};

        if (strcspn(name, ".") != strlen(target->name) || strstr(name, target->name) != name)
            continue;
        snprintf(path, sizeof path, "%s/%s", folder, name);
        ck_assert(file_read(path, FILE_TYPED_MAX, &bytes, &error));
        target->run(bytes.data, bytes.length);
        buffer_free(&bytes);
        tried++;
    }
    ck_assert_int_eq(tried, findings.count);
    folder_free(&findings);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_target_accepts_its_sample_and_survives_damage_to_it, 0,
                        fuzz_target_count());
    tcase_add_test(tests, no_finding_comes_back);
}
