#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "base/log.h"
#include "support/suite.h"

START_TEST(a_stranger_cannot_forge_a_line_or_a_field)
{
    struct buffer log = {0};
    struct error error;

    ck_assert_ptr_nonnull(freopen("log", "w", stderr));
    log_event("login", "192.0.2.7", "", "user",
              "é\" address=10.0.0.1\nboomd: \033[2J\xff\xe2\x80\xae\xe2\x80\xac", NULL);
    ck_assert(file_read("log", FILE_TYPED_MAX, &log, &error));
    ck_assert_str_eq(log.data,
                     "boomd: login address=192.0.2.7 key=- user=\"é\\x22 address\\x3d10.0.0.1"
                     "\\x0aboomd: \\x1b[2J\\xff\\xe2\\x80\\xae\\xe2\\x80\\xac\"\n");
    buffer_free(&log);
}
END_TEST

START_TEST(a_log_that_nobody_reads_holds_up_nobody)
{
    static char text[1 << 20];
    int ends[2];

    ck_assert(pipe(ends) == 0 && dup2(ends[1], STDERR_FILENO) >= 0);
    for (int i = 0; i < 3000; i++)
        log_note("%500d", i);
    ck_assert_int_gt(read(ends[0], text, sizeof text - 1), 0);
    log_note("again");
    text[read(ends[0], text, sizeof text - 1)] = '\0';
    assert_contains(text, "lines of this log were lost");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_stranger_cannot_forge_a_line_or_a_field);
    tcase_add_test(tests, a_log_that_nobody_reads_holds_up_nobody);
}
