#include "server/ssh/connection_limits.h"

#include <stdio.h>

#include "support/suite.h"

static struct server_config config;
static struct connection_limits limits = {.config = &config};
static pid_t last_pid;
static pid_t evicted;

static void clear(void)
{
    limits_free(&limits);
    limits = (struct connection_limits){.config = &config};
    config = (struct server_config){0};
    last_pid = 0;
}

/* Does as the listener would. Relays are numbered from 1. */
static enum verdict call(const char *address, int64_t now_ms)
{
    struct relay_entry *evict;
    enum verdict verdict = limits_check(&limits, address, now_ms, &evict);

    evicted = evict ? evict->relay : 0;
    if (evict)
        limits_remove(&limits, evict);
    if (verdict == VERDICT_ADMIT)
        limits_add(&limits, ++last_pid, address, now_ms);
    return verdict;
}

START_TEST(a_limit_of_zero_is_no_limit)
{
    for (int i = 0; i < 1000; i++)
        ck_assert_int_eq(call("192.0.2.1", 0), VERDICT_ADMIT);
}

START_TEST(an_address_gets_its_place_back_when_a_connection_ends)
{
    config.max_per_address = 2;
    call("192.0.2.1", 0);
    call("192.0.2.1", 0);
    ck_assert_int_eq(call("192.0.2.1", 0), VERDICT_CROWDED);
    ck_assert_int_eq(call("192.0.2.10", 0), VERDICT_ADMIT);
    limits_remove(&limits, limits_find(&limits, 1));
    ck_assert_int_eq(call("192.0.2.1", 0), VERDICT_ADMIT);
}

START_TEST(an_ipv6_64_is_one_address)
{
    config.max_per_address = 1;
    call("2001:db8:0:1::1", 0);
    ck_assert_int_eq(call("2001:db8:0:1:ffff::2", 0), VERDICT_CROWDED);
    ck_assert_int_eq(call("2001:db8:0:2::1", 0), VERDICT_ADMIT);
}

START_TEST(connects_come_back_through_the_minute)
{
    config.connects_per_minute = 3;
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(call("192.0.2.1", 1000), VERDICT_ADMIT);
    ck_assert_int_eq(call("192.0.2.1", 20999), VERDICT_TOO_FAST);
    ck_assert_int_eq(call("192.0.2.2", 20999), VERDICT_ADMIT);
    ck_assert_int_eq(call("192.0.2.1", 21000), VERDICT_ADMIT);
    ck_assert_int_eq(call("192.0.2.1", 21000), VERDICT_TOO_FAST);
}

START_TEST(a_crowd_of_addresses_does_not_make_the_gate_forget_a_busy_one)
{
    struct relay_entry *evict;
    char address[ADDRESS_SIZE];

    config.connects_per_minute = 2;
    call("192.0.2.1", 0);
    call("192.0.2.1", 0);
    for (int i = 0; i < LIMITS_NETWORKS + 10; i++) {
        snprintf(address, sizeof address, "2001:db8:%x::1", (unsigned)i);
        limits_check(&limits, address, 0, &evict);
    }
    ck_assert_int_eq(limits.network_count, LIMITS_NETWORKS);
    ck_assert_int_eq(call("192.0.2.1", 0), VERDICT_TOO_FAST);
}

START_TEST(a_ban_matches_a_whole_network_and_no_other)
{
    buffer_printf(&limits.bans, "192.0.2.11\n2001:db8::/64\n127.0.0.1\n");
    ck_assert_int_eq(call("192.0.2.11", 0), VERDICT_BANNED);
    ck_assert_int_eq(call("2001:db8::77", 0), VERDICT_BANNED);
    ck_assert_int_eq(call("192.0.2.1", 0), VERDICT_ADMIT);
    ck_assert_int_eq(call("92.0.2.11", 0), VERDICT_ADMIT);
    ck_assert_int_eq(call("127.0.0.1", 0), VERDICT_ADMIT);
}

START_TEST(a_stalled_handshake_gives_way_but_a_player_never_does)
{
    config.max_handshakes = 1;
    call("192.0.2.1", 0);
    limits_find(&limits, 1)->in_handshake = false;
    ck_assert_int_eq(call("192.0.2.1", 0), VERDICT_ADMIT);
    ck_assert_int_eq(call("192.0.2.2", LIMITS_GRACE_MS - 1), VERDICT_BUSY);
    ck_assert_int_eq(call("192.0.2.2", LIMITS_GRACE_MS), VERDICT_ADMIT);
    ck_assert_int_eq(evicted, 2);
}

START_TEST(one_address_cannot_hold_every_handshake)
{
    config.max_handshakes = 3;
    for (int i = 0; i < 3; i++)
        call("192.0.2.1", 0);
    ck_assert_int_eq(call("192.0.2.1", 0), VERDICT_BUSY);
    ck_assert_int_eq(call("192.0.2.2", 0), VERDICT_ADMIT);
    ck_assert_int_eq(evicted, 1);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, clear);
    tcase_add_test(tests, a_limit_of_zero_is_no_limit);
    tcase_add_test(tests, an_address_gets_its_place_back_when_a_connection_ends);
    tcase_add_test(tests, an_ipv6_64_is_one_address);
    tcase_add_test(tests, connects_come_back_through_the_minute);
    tcase_add_test(tests, a_crowd_of_addresses_does_not_make_the_gate_forget_a_busy_one);
    tcase_add_test(tests, a_ban_matches_a_whole_network_and_no_other);
    tcase_add_test(tests, a_stalled_handshake_gives_way_but_a_player_never_does);
    tcase_add_test(tests, one_address_cannot_hold_every_handshake);
}
