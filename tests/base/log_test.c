#include <stdio.h>

#include "base/file.h"
#include "base/log.h"
#include "support/suite.h"

START_TEST(a_stranger_cannot_forge_a_line_or_a_field)
{
    struct buffer log = {0};
    struct error error;

    ck_assert_ptr_nonnull(freopen("log", "w", stderr));
    log_event("login", "192.0.2.7", "", "user",
              "é\" address=10.0.0.1\nboomd: \033[2J\xff\xe2\x80\xae", NULL);
    ck_assert(file_read("log", FILE_TYPED_MAX, &log, &error));
    ck_assert_str_eq(log.data,
                     "boomd: login address=192.0.2.7 key=- user=\"é\\x22 address\\x3d10.0.0.1"
                     "\\x0aboomd: \\x1b[2J\\xff\\xe2\\x80\\xae\"\n");
    buffer_free(&log);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_stranger_cannot_forge_a_line_or_a_field);
}
