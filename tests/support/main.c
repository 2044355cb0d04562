#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/suite.h"

/* Only a hang should ever reach this, however slow or busy the machine. */
enum { TIMEOUT_SECONDS = 300 };

static char root[4096];
static char folder[sizeof root + 8];

const char *scratch_folder(void)
{
    return folder;
}

static void enter_scratch_folder(void)
{
    snprintf(folder, sizeof folder, "%s/XXXXXX", root);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int main(int argc, char **argv)
{
    const char *temporary = getenv("TMPDIR");

    snprintf(root, sizeof root, "%s/boom-test-XXXXXX", temporary ? temporary : "/tmp");
    if (argc < 1 || !mkdtemp(root)) {
        perror(root);
        return EXIT_FAILURE;
    }

    Suite *suite = suite_create(argv[0]);
    TCase *tests = tcase_create("test");

    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, enter_scratch_folder, NULL);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);

    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
    srunner_free(runner);
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    /* Failures are in the TAP output; the driver takes any other status for a crash. */
    return EXIT_SUCCESS;
}
