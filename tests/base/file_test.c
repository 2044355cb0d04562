#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "support/suite.h"

static struct error error;
static struct buffer text;

START_TEST(a_write_that_runs_out_of_room_leaves_the_old_file_and_no_litter)
{
    static const char large[8192];
    struct rlimit limit;
    struct folder drafts;

    ck_assert(file_write("save", "old", 3, &error));
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, limit.rlim_max});

    bool written = file_write("save", large, sizeof large, &error);

    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert(!written);
    assert_contains(error.text, "save: cannot write");
    ck_assert(file_read("save", FILE_TYPED_MAX, &text, &error));
    ck_assert_str_eq(text.data, "old");
    ck_assert(folder_list(&drafts, ".", ".tmp", &error));
    ck_assert_int_eq(drafts.count, 0);
}
END_TEST

START_TEST(a_write_follows_a_link_and_keeps_permissions)
{
    struct stat status;

    ck_assert(file_make_parents("a/b/real", 0700, &error) &&
              file_write("a/b/real", "1", 1, &error));
    ck_assert(chmod("a/b/real", 0600) == 0 && symlink("a/b/real", "link") == 0);
    ck_assert(file_write("link", "22", 2, &error));
    ck_assert(stat("a/b/real", &status) == 0 && status.st_size == 2);
    ck_assert_int_eq(status.st_mode & 0777, 0600);
}
END_TEST

START_TEST(an_endless_file_is_refused_at_the_limit)
{
    ck_assert(!file_read("/dev/zero", FILE_TYPED_MAX, &text, &error));
    ck_assert_str_eq(error.text, "/dev/zero: the file is too large (the limit is 1 MB)");
}
END_TEST

START_TEST(a_place_that_cannot_take_a_file_is_known_beforehand)
{
    ck_assert(file_can_write("new") && !file_exists("new"));
    ck_assert(file_write("old", "", 0, &error) && file_can_write("old"));
    ck_assert(!file_can_write(".") && errno == EISDIR);
    ck_assert(!file_can_write("gone/new") && errno == ENOENT);
    ck_assert(!file_can_write("old/new") && errno == ENOTDIR);
}
END_TEST

START_TEST(only_a_dot_inside_the_name_begins_an_ending)
{
    char stem[16];

    ck_assert_str_eq(path_ending("a/b.c.map"), ".map");
    ck_assert_str_eq(path_ending("a.b/.hidden"), "");
    path_stem("a.b/my\033[2J.old.map", stem, sizeof stem);
    ck_assert_str_eq(stem, "my.old");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_place_that_cannot_take_a_file_is_known_beforehand);
    tcase_add_test(tests, only_a_dot_inside_the_name_begins_an_ending);
    tcase_add_test(tests, a_write_that_runs_out_of_room_leaves_the_old_file_and_no_litter);
    tcase_add_test(tests, a_write_follows_a_link_and_keeps_permissions);
    tcase_add_test(tests, an_endless_file_is_refused_at_the_limit);
}
