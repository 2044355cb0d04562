#include "server/config/server_config.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/files.h"
#include "support/suite.h"

#define KEY "SHA256:0123456789abcdefghijklmnopqrstuvwxyzABCDEFG"

static struct server_config config;
static struct error error;

static bool parse(const char *text)
{
    server_config_default(&config);
    return server_config_parse(&config, "boomd.ini", text, strlen(text), &error);
}

START_TEST(the_sample_and_the_manual_give_every_setting_with_its_default)
{
    char *sample = strdup(contents_of(source_path("etc/boomd.ini"))->data);
    const char *manual = contents_of(source_path("man/boomd.ini.5"))->data;
    char value[CONFIG_PATH_SIZE];
    char line[2 * CONFIG_PATH_SIZE];

    ck_assert_msg(parse(sample), "%s", error.text);
    ck_assert_str_eq(config.quick_map, "rotate"); /* the one setting that it changes */
    config.quick_map[0] = '\0';
    for (int i = 0; i < server_config_field_count; i++) {
        const char *name = server_config_fields[i].name;

        field_format(&server_config_fields[i], &config, value, sizeof value);
        snprintf(line, sizeof line, *value ? ";%s = %s\n" : "%s =%s", name, value);
        ck_assert_msg(strstr(sample, line), "the sample lacks %s", line);
        snprintf(line, sizeof line, *value ? ".It Cm %s No = %s\n" : ".It Cm %s%s\n", name, value);
        ck_assert_msg(strstr(manual, line), "the manual lacks %s", line);
    }
    free(sample);
}

START_TEST(a_file_of_version_1_is_read)
{
    const char *text = contents_of(source_path("tests/released/boomd-1.ini"))->data;

    ck_assert_msg(parse(text), "%s", error.text);
    ck_assert_str_eq(config.listen, "192.0.2.1, 2001:db8::1");
    ck_assert_int_eq(config.max_players, 40);
    ck_assert_str_eq(config.motd, "Welcome!\nLeague night is Friday.");
    ck_assert(server_config_is_admin(&config, KEY));
    ck_assert(!server_config_is_admin(&config, ""));
}

START_TEST(a_file_is_read_as_people_save_it)
{
    ck_assert(parse("\xef\xbb\xbf[Limits]\r\n  Max_Players=7  \r\n\r\nexpert-bots = ON\r\n"
                    "admin-key = 256 " KEY " ann@laptop (ED25519)"));
    ck_assert_int_eq(config.max_players, 7);
    ck_assert(config.expert_bots);
    ck_assert(server_config_is_admin(&config, KEY));
}

static const char *const mistakes[][2] = {
    {"\nmax-player = 3", "boomd.ini:2: unknown key 'max-player' (valid: listen, port"},
    {"[limit]\nport = 1", "unknown section 'limit'"},
    {"port = 65536", "boomd.ini:1: port: "},
    {"max-players = -1", "boomd.ini:1: max-players: "},
    {"admin-key = SHA256:short", "ssh-keygen -lf"},
    {"admin-key = " KEY "x", "ssh-keygen -lf"},
    {"admin-key = " KEY ", " KEY, "a line of its own"},
    {"version = 2", "newer"},
};

START_TEST(a_mistake_is_named_with_its_place)
{
    ck_assert(!parse(mistakes[_i][0]));
    assert_contains(error.text, mistakes[_i][1]);
}

START_TEST(lists_that_grow_have_an_end)
{
    int lines = 0;

    server_config_default(&config);
    while (server_config_set(&config, "motd", "123456789", &error))
        lines++;
    ck_assert_int_eq(lines, CONFIG_MOTD_SIZE / 10);
    while (server_config_set(&config, "admin-key", KEY, &error))
        continue;
    ck_assert_int_eq(config.admin_count, CONFIG_MAX_ADMINS);
}

START_TEST(a_reload_changes_only_what_needs_no_restart)
{
    struct server_config running;

    server_config_default(&running);
    ck_assert(parse("max-players = 3\npublic-host = example.org"));
    ck_assert_ptr_null(server_config_keep_fixed(&config, &running));
    ck_assert(parse("max-players = 3\nquick-map = other"));
    ck_assert_str_eq(server_config_keep_fixed(&config, &running), "quick-map");
    ck_assert_str_eq(config.quick_map, "");
    ck_assert_int_eq(config.max_players, 3);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_sample_and_the_manual_give_every_setting_with_its_default);
    tcase_add_test(tests, a_file_of_version_1_is_read);
    tcase_add_test(tests, a_file_is_read_as_people_save_it);
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_place, 0, COUNT(mistakes));
    tcase_add_test(tests, lists_that_grow_have_an_end);
    tcase_add_test(tests, a_reload_changes_only_what_needs_no_restart);
}
