/* A player of the load generator who uses plain ssh, in a terminal with or without images. */
#include <string.h>

#include "crowd_client.h"

enum { LONGEST_PATTERN = 16, FRAMES_OF_A_MOVE = 3 };

#define CELLS_ANSWERS "\033[?62;22c"

/* kitty's, but for its keyboard protocol, so that both terminals send the same keys. */
#define KITTY_ANSWERS                                                                              \
    "\033[?2026;2$y\033P>|kitty(0.40.1)\033\\\033[>1;4000;40c\033[6;20;10t\033[1;2R\033[?62;c"

static void type(struct crowd_client *client, const char *keys)
{
    crowd_link_write(&client->link, keys, strlen(keys));
}

/* How often a pattern ends in the bytes that are new. */
static int count_new(const struct crowd_client *client, const char *pattern)
{
    size_t length = strlen(pattern), scanned = client->terminal.scanned;
    const char *next = client->link.unread.data + (scanned < length ? 0 : scanned - length + 1);
    int count = 0;

    for (; (next = strstr(next, pattern)); next += length)
        count++;
    return count;
}

/* The server ends its questions about the terminal with the one for its attributes. */
static bool receive(struct crowd_client *client, const char *answers)
{
    struct buffer *unread = &client->link.unread;
    int marks = count_new(client, "\033[5n");
    bool is_asked = count_new(client, "\033[c") > 0;

    if (count_new(client, "Get ready") > 0)
        client->round_keys = 0;
    client->tally->deaths += count_new(client, "destructed") + count_new(client, "crushed");
    client->tally->bytes += (int64_t)(unread->length - client->terminal.scanned);
    client->tally->frames += client->link.packets;
    client->terminal.frames += client->link.packets;
    if (unread->length > LONGEST_PATTERN)
        buffer_consume(unread, unread->length - LONGEST_PATTERN);
    client->terminal.scanned = unread->length;
    for (int i = 0; i < marks; i++)
        type(client, "\033[0n");
    if (is_asked)
        type(client, answers);
    return true;
}

static bool receive_as_cells(struct crowd_client *client)
{
    return receive(client, CELLS_ANSWERS);
}

static bool receive_as_kitty(struct crowd_client *client)
{
    return receive(client, KITTY_ANSWERS);
}

static void press(struct crowd_client *client, struct command command)
{
    static const char *const keys[DIR_COUNT] = {
        [DIR_UP] = "w", [DIR_DOWN] = "s", [DIR_LEFT] = "a", [DIR_RIGHT] = "d"};

    type(client, command.bomb ? " " : keys[command.dir]);
}

static void say(struct crowd_client *client, const char *text)
{
    type(client, "t");
    type(client, text);
    type(client, "\r");
}

static void quit(struct crowd_client *client)
{
    type(client, "\003");
}

static bool has_moved(struct crowd_client *client)
{
    int frames = client->terminal.frames;

    client->terminal.frames = 0;
    return frames >= FRAMES_OF_A_MOVE;
}

const struct crowd_client_ops crowd_cells = {true, receive_as_cells, press, say, quit, has_moved};
const struct crowd_client_ops crowd_kitty = {true, receive_as_kitty, press, say, quit, has_moved};
