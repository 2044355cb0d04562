#include <sys/socket.h>
#include <unistd.h>

#include "proto/framing.h"
#include "proto/hub_client.h"
#include "proto/network_address.h"
#include "support/suite.h"

static uint8_t frame[FRAME_MAX];
static struct request request;
static struct message message;

START_TEST(a_frame_is_taken_only_when_it_is_whole)
{
    struct request sent = {.type = REQUEST_CREATE};

    room_config_default(&sent.config, MODE_TOURNAMENT, ACCESS_PRIVATE);

    size_t size = frame_put_request(frame, &sent);

    for (size_t part = 0; part < size; part++)
        ck_assert_int_eq(frame_get_request(frame, part, &request), FRAME_PARTIAL);
    ck_assert_int_eq(frame_get_request(frame, size + 5, &request), (int)size);
    ck_assert(request.config.access == ACCESS_PRIVATE &&
              request.config.setup.mode == MODE_TOURNAMENT);
}
END_TEST

static int get_request_with_number(uint8_t type, uint8_t number)
{
    const uint8_t bytes[] = {0, 8, 0, 0, 0, type, 0, 0, 0, number};

    return (int)frame_get_request(bytes, sizeof bytes, &request);
}

START_TEST(a_wrong_length_type_or_field_is_refused)
{
    ck_assert_int_eq(frame_get_request("\xff\xff", 2, &request), FRAME_BAD);
    ck_assert_int_eq(frame_get_request("\0\0", 2, &request), FRAME_BAD);
    ck_assert_int_eq(frame_get_request((uint8_t[]){0, 4, 0, 0, 0, REQUEST_COUNT}, 6, &request),
                     FRAME_BAD);
    ck_assert_int_eq(get_request_with_number(REQUEST_TEAM, 1), 10);
    ck_assert_int_eq(get_request_with_number(REQUEST_TEAM, 2), FRAME_BAD);
    ck_assert_int_eq(get_request_with_number(REQUEST_QUICK, 0), FRAME_BAD);
    ck_assert_uint_eq(frame_put_request(frame, &(struct request){REQUEST_TEAM, .number = 2}), 0);
}
END_TEST

START_TEST(text_loses_its_escape_sequences_on_the_way)
{
    size_t size = frame_put_request(frame, &(struct request){REQUEST_SAY, .text = "a\033[2Jb\n"});

    ck_assert_int_gt(frame_get_request(frame, size, &request), 0);
    ck_assert_str_eq(request.text, "ab");
}
END_TEST

START_TEST(the_largest_lobby_and_text_fit_a_frame)
{
    memset(&message, 'x', sizeof message);
    message.type = MESSAGE_LOBBY;
    message.lobby.online = message.lobby.playing = 0;
    message.lobby.room_count = LOBBY_ROOMS;
    message.lobby.person_count = LOBBY_PEOPLE;
    for (struct lobby_room *room = message.lobby.rooms; room < message.lobby.rooms + LOBBY_ROOMS;
         room++) {
        room->mode = room->people = room->seats = room->watchers = 0;
        room->teams = room->playing = false;
    }
    for (int i = 0; i < LOBBY_PEOPLE; i++) {
        message.lobby.people[i].rating = 0;
        message.lobby.people[i].playing = false;
    }
    ck_assert_uint_gt(frame_put_message(frame, &message), 0);
    message.type = MESSAGE_USER_TEXT;
    message.user_text.deferred = false;
    message.user_text.length = USER_TEXT_MAX;
    ck_assert_uint_gt(frame_put_message(frame, &message), USER_TEXT_MAX);
}
END_TEST

START_TEST(only_a_greeting_is_legal_at_the_door_and_only_there)
{
    for (int type = 0; type < REQUEST_COUNT; type++) {
        ck_assert_int_eq(request_legality(type, PLACE_CONNECTING),
                         type == REQUEST_GREET ? LEGAL : ILLEGAL);
        for (int place = PLACE_LOBBY; place <= PLACE_PLAYING; place++)
            ck_assert((request_legality(type, place) == ILLEGAL) == (type == REQUEST_GREET));
    }
    ck_assert_int_eq(request_legality(REQUEST_COMMAND, PLACE_LOBBY), UNTIMELY);
}
END_TEST

START_TEST(a_socket_link_delivers_the_last_word_before_it_closes)
{
    size_t size = frame_put_message(frame, &(struct message){MESSAGE_GOODBYE, .text = "bye"});
    struct error error;
    int ends[2];

    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);

    struct hub_client *link = hub_client_over_socket(ends[0], &error);

    ck_assert_int_eq(write(ends[1], frame, 3), 3);
    ck_assert_int_eq(hub_client_receive(link, 0, &message), HUB_CLIENT_EMPTY);
    ck_assert_int_eq(write(ends[1], frame + 3, size - 3), (int)size - 3);
    close(ends[1]);
    hub_client_ask(link, REQUEST_QUICK);
    ck_assert_int_eq(hub_client_await(link, 10000, &message), HUB_CLIENT_MESSAGE);
    ck_assert_str_eq(message.text, "bye");
    ck_assert_int_eq(hub_client_await(link, 10000, &message), HUB_CLIENT_CLOSED);
    hub_client_close(link);
}
END_TEST

START_TEST(an_ipv6_network_counts_as_one_address)
{
    static const char *const rows[][2] = {
        {"192.0.2.7", "192.0.2.7"},
        {"::ffff:192.0.2.7", "192.0.2.7"},
        {"2001:DB8:0:1:a::b", "2001:db8:0:1::/64"},
        {"2001:db8::/64", "2001:db8::/64"},
        {"fe80::1%eth0", "fe80::/64"},
    };
    char network[ADDRESS_SIZE];

    for (int i = 0; i < COUNT(rows); i++) {
        ck_assert(address_network(rows[i][0], network));
        ck_assert_str_eq(network, rows[i][1]);
    }
    ck_assert(!address_network("ann", network) && !address_network("2001:db8::/48", network));
}
END_TEST

START_TEST(what_a_relay_of_any_version_reads_and_writes_keeps_its_bytes)
{
    static const uint8_t greeting[] = "\0\0\0\0"
                                      "\0\0\0\2"
                                      "\0\1K"
                                      "\0\1U"
                                      "\0\1A"
                                      "\0\0"
                                      "\0\0\0\0\0\0\0\7"
                                      "\0"
                                      "\0\1C";
    static const struct {
        struct message message;
        const char *bytes;
        size_t size;
    } frozen[] = {
        {{MESSAGE_VERSION, .id = 9}, "\0\0\0\0\0\0\0\11", 8},
        {{MESSAGE_GOODBYE, .text = "x"}, "\0\0\0\1\0\1x", 7},
        {{MESSAGE_OUTPUT, .output = {true, 1, "x"}}, "\0\0\0\2\1\0\0\0\1x", 10},
        {{MESSAGE_EXIT, .status = 2}, "\0\0\0\3\0\0\0\2", 8},
        {{.type = MESSAGE_INPUT_WANTED}, "\0\0\0\4", 4},
    };
    struct request greet = {
        REQUEST_GREET,
        .greeting = {.key = "K", .user = "U", .address = "A", .link_id = 7, .command = "C"}};
    uint8_t bytes[FRAME_MAX];

    ck_assert_int_eq(frame_put_request(bytes, &greet), 2 + sizeof greeting - 1);
    ck_assert_mem_eq(bytes + 2, greeting, sizeof greeting - 1);
    ck_assert_int_eq(frame_put_request(bytes, &(struct request){REQUEST_INPUT, .input = {1, "x"}}),
                     2 + 9);
    ck_assert_mem_eq(bytes + 2, "\0\0\0\1\0\0\0\1x", 9);
    for (int i = 0; i < COUNT(frozen); i++) {
        ck_assert_int_eq(frame_put_message(bytes, &frozen[i].message), 2 + frozen[i].size);
        ck_assert_mem_eq(bytes + 2, frozen[i].bytes, frozen[i].size);
    }
}
END_TEST

START_TEST(a_room_with_no_seats_is_refused)
{
    message = (struct message){.type = MESSAGE_ROOM};
    room_config_default(&message.room.config, MODE_BATTLE, ACCESS_PUBLIC);
    ck_assert_uint_gt(frame_put_message(frame, &message), 0);
    message.room.config.setup.seats = 0;
    ck_assert_uint_eq(frame_put_message(frame, &message), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_room_with_no_seats_is_refused);
    tcase_add_test(tests, what_a_relay_of_any_version_reads_and_writes_keeps_its_bytes);
    tcase_add_test(tests, a_frame_is_taken_only_when_it_is_whole);
    tcase_add_test(tests, a_wrong_length_type_or_field_is_refused);
    tcase_add_test(tests, text_loses_its_escape_sequences_on_the_way);
    tcase_add_test(tests, the_largest_lobby_and_text_fit_a_frame);
    tcase_add_test(tests, only_a_greeting_is_legal_at_the_door_and_only_there);
    tcase_add_test(tests, a_socket_link_delivers_the_last_word_before_it_closes);
    tcase_add_test(tests, an_ipv6_network_counts_as_one_address);
}
