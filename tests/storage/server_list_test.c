#include <stdio.h>
#include <stdlib.h>

#include "base/xdg.h"
#include "storage/server_list.h"
#include "storage/storage_files.h"
#include "support/files.h"
#include "support/suite.h"

static struct storage_files files;
static struct server_list list;
static struct error error;

static struct user_storage *open_released_list(void)
{
    char path[FILE_PATH_SIZE];

    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    ck_assert(xdg_path(XDG_DATA, "servers.ini", path, &error));
    copy_source_file("tests/released/servers-1.ini", path);
    return storage_files_open(&files, NULL);
}

START_TEST(a_server_that_is_joined_again_moves_to_the_top)
{
    struct user_storage *storage = open_released_list();

    ck_assert(server_list_remember(storage, "[2001:db8::1]:22", &error));
    ck_assert(server_list_load(&list, storage, &error));
    ck_assert_int_eq(list.count, 2);
    ck_assert_str_eq(list.entries[0].address, "[2001:db8::1]:22");
    ck_assert_str_eq(list.entries[1].address, "ada@example.org:2222");
}
END_TEST

START_TEST(the_oldest_makes_way_in_a_full_list)
{
    struct user_storage *storage = open_released_list();
    char address[16];

    for (int i = 1; i < SERVER_LIST_MAX; i++) {
        snprintf(address, sizeof address, "host%d", i);
        ck_assert(server_list_remember(storage, address, &error));
    }
    ck_assert(server_list_load(&list, storage, &error));
    ck_assert_int_eq(list.count, SERVER_LIST_MAX);
    ck_assert_str_eq(list.entries[0].address, address);
    ck_assert_str_eq(list.entries[SERVER_LIST_MAX - 1].address, "ada@example.org:2222");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_server_that_is_joined_again_moves_to_the_top);
    tcase_add_test(tests, the_oldest_makes_way_in_a_full_list);
}
