/* What comes before SSH on a link, and what keeps watch over it. */
#include <unistd.h>

#include "base/clock.h"
#include "base/util.h"
#include "server/config/address_list.h"
#include "server/ssh/client_offer.h"
#include "server/ssh/hostkey.h"
#include "server/ssh/keepalive.h"
#include "server/ssh/proxy_header.h"
#include "server/ssh/warm_up.h"
#include "support/suite.h"

#define BYTES(text) text, sizeof(text) - 1
#define V2          "\r\n\r\n\0\r\nQUIT\n"

static const struct {
    const char *bytes;
    size_t size;
    const char *address; /* NULL for a bad header */
} headers[] = {
    {BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 4000 22\r\n"), "192.0.2.7"},
    {BYTES("PROXY TCP6 2001:DB8:0::7 ::1 4000 22\r\n"), "2001:db8::7"},
    {BYTES("PROXY UNKNOWN\r\n"), "proxy"},
    {BYTES(V2 "\x21\x11\0\x0c\xc0\0\x02\x07\xc0\0\x02\x01\0\1\0\2"), "192.0.2.7"},
    {BYTES(V2 "\x20\0\0\0"), "proxy"},
    {BYTES("SSH-2.0-x\r\n"), NULL},
    {BYTES("PROXY \r\n"), NULL},
    {BYTES("PROXY TCP4 ::1 ::1 4000 22\r\n"), NULL},
    {BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 4000\r\n"), NULL},
    {BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 70000 22\r\n"), NULL},
    {BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 4000 22\n"), NULL},
    {BYTES(V2 "\x21\x11\0\x04\xc0\0\x02\x07"), NULL},
    {BYTES(V2 "\x31\x11\0\0"), NULL},
    {BYTES(V2 "\x21\x11\xff\xff"), NULL},
};

START_TEST(a_proxy_header_is_read_whole_or_refused)
{
    char address[ADDRESS_SIZE] = "proxy";
    int length = proxy_header_parse(headers[_i].bytes, headers[_i].size, address);

    ck_assert_int_eq(length, headers[_i].address ? (int)headers[_i].size : PROXY_BAD);
    ck_assert_str_eq(address, headers[_i].address ? headers[_i].address : "proxy");
    for (int size = 0; size < length; size++)
        ck_assert_int_eq(proxy_header_parse(headers[_i].bytes, size, address), PROXY_PARTIAL);
}
END_TEST

START_TEST(a_list_has_its_addresses_and_networks)
{
    static const char list[] = "192.0.2.9, 10.16.0.0/12 [2001:db8::1],fd00::/8";
    struct error error;

    ck_assert(address_list_check(list, &error));
    ck_assert(address_list_has(list, "192.0.2.9") && !address_list_has(list, "192.0.2.90"));
    ck_assert(address_list_has(list, "10.31.255.1") && !address_list_has(list, "10.32.0.0"));
    ck_assert(address_list_has(list, "2001:db8:0::1") && address_list_has(list, "fd12::1"));
    ck_assert(!address_list_has("", "192.0.2.9") && !address_list_has("0.0.0.0/0", "::1"));
    ck_assert(!address_list_check("10.0.0.0/33", &error) && !address_list_check("yes", &error));
    assert_contains(error.text, "not 'yes'");
}
END_TEST

START_TEST(an_offer_counts_only_once_it_is_whole_and_by_whole_names)
{
    static const char stream[] = "SSH-2.0-x\r\n\0\0\0\x5a\0\x14"
                                 "0123456789abcdef"
                                 "\0\0\0\0"
                                 "\0\0\0\x13"
                                 "ssh-ed25519-cert,ab"
                                 "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                 "\0\0\0\0"
                                 "\0\0\0\x15"
                                 "none,zlib@openssh.com";
    struct client_offer offer;

    for (size_t size = 0; size < sizeof stream - 1; size++)
        ck_assert(!client_offer_parse(&offer, stream, size) && !offer.inflates);
    ck_assert(client_offer_parse(&offer, BYTES(stream)) && offer.inflates && offer.lacks_ed25519);
    ck_assert(client_offer_parse(&offer, BYTES("GET /\r\n")) && !offer.lacks_ed25519);
}
END_TEST

START_TEST(a_link_that_is_sent_output_is_found_silent_within_three_seconds)
{
    struct keepalive link = {.rest_ms = 25000, .heard_at = 1000};

    ck_assert_int_eq(keepalive_due(&link), 26000);
    ck_assert_int_eq(keepalive_step(&link, false, true, 1050), KEEPALIVE_NOTHING);
    ck_assert_int_eq(keepalive_step(&link, false, true, keepalive_due(&link)), KEEPALIVE_ASK);
    ck_assert_int_le(keepalive_due(&link), 1000 + 2500);
    ck_assert_int_eq(keepalive_step(&link, false, true, keepalive_due(&link)), KEEPALIVE_SILENT);
    ck_assert_int_eq(keepalive_due(&link), TIME_NEVER);
    ck_assert_int_eq(keepalive_step(&link, true, false, 9000), KEEPALIVE_HEARD);
    ck_assert_int_eq(keepalive_due(&link), 9000 + 25000);
}
END_TEST

START_TEST(the_warm_up_exchanges_keys_and_leaves_no_descriptor_open)
{
    struct error error;
    ssh_bind host = hostkey_open(&error);
    int first_free = dup(STDERR_FILENO);

    close(first_free);
    ck_assert_msg(host, "%s", error.text);
    ck_assert(warm_up_cryptography(host));
    ck_assert_int_eq(dup(STDERR_FILENO), first_free);
    ck_assert_int_eq(dup(STDERR_FILENO), first_free + 1);
    ssh_bind_free(host);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_warm_up_exchanges_keys_and_leaves_no_descriptor_open);
    tcase_add_loop_test(tests, a_proxy_header_is_read_whole_or_refused, 0, COUNT(headers));
    tcase_add_test(tests, a_list_has_its_addresses_and_networks);
    tcase_add_test(tests, an_offer_counts_only_once_it_is_whole_and_by_whole_names);
    tcase_add_test(tests, a_link_that_is_sent_output_is_found_silent_within_three_seconds);
}
