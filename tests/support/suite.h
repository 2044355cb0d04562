/* Each *_test.c is a program of its own: it defines add_tests(), and support/main.c runs them. */
#ifndef BOOM_TESTS_SUPPORT_SUITE_H
#define BOOM_TESTS_SUPPORT_SUITE_H

#include <check.h>
#include <string.h>

void add_tests(TCase *tests);

/* Asserts that `text` has `part` in it. */
#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr((text), (part)), "'%s' does not contain '%s'", (text), (part))

/* An empty folder, made for each test and removed after it. It is also the working directory. */
const char *scratch_folder(void);

#endif
