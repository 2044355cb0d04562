#include <fcntl.h>
#include <unistd.h>

#include "app/boomd/handover.h"
#include "base/text.h"
#include "support/files.h"
#include "support/suite.h"

enum { SAMPLE_LAST_FD = 32 };

START_TEST(a_released_list_names_the_same_descriptors)
{
    char *value = text_trim(contents_of(source_path("tests/released/handover-1.txt"))->data);
    struct handover handover;
    struct error error;

    while (fcntl(SAMPLE_LAST_FD, F_GETFD) < 0)
        ck_assert_int_ge(open(".", O_RDONLY), 0);
    handover_begin(&handover, NULL);
    ck_assert_msg(handover_take(&handover, value, &error), "%s", error.text);

    const int expected[] = {
        [FD_START_FOLDER] = 5,  [FD_PROGRAM_FOLDER] = 7, [FD_PROGRAM] = 32,
        [FD_OLD_PROGRAM] = 6,   [FD_CONFIG_FOLDER] = 4,  [FD_CONFIG_FILE] = 3,
        [FD_STATE_FOLDER] = 16, [FD_HUB_SOCKET] = -1,    [FD_METRICS] = -1,
        [FD_REPORTS] = 9,       [FD_REPORTS_PEER] = 11,  [FD_SPAWNER] = 12,
        [FD_SPAWNER_PEER] = 13, [FD_LIFELINE] = 14,      [FD_LIFELINE_WRITER] = 15,
        [FD_FIRST_PORT] = 8,
    };

    for (int i = 0; i < HANDOVER_FDS; i++)
        ck_assert_int_eq(handover.fds[i], i < COUNT(expected) ? expected[i] : -1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_released_list_names_the_same_descriptors);
}
