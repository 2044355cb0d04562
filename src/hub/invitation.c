#include "hub/invitation.h"

#include <stdio.h>

#include "base/text.h"
#include "hub/chat.h"
#include "hub/outside_seats.h"
#include "hub/player_name.h"
#include "hub/room.h"
#include "hub/seats.h"

/* The room that a bot has been invited to, whether or not it has come yet; or NULL. */
static struct room *inviter_of(const struct outside_bot *bot)
{
    return bot->room && !bot->room->ladder_bots ? bot->room : bot->expected_in;
}

static void list_bots(const struct member *member)
{
    char names[CHAT_SIZE / 2] = "", text[CHAT_SIZE];

    for (const struct outside_bot *bot = member->hub->outside_bots; bot; bot = bot->next)
        if (!inviter_of(bot))
            text_list_add(names, sizeof names, outside_own_name(bot));
    snprintf(text, sizeof text, "Bots that a host can /invite: %s", names[0] ? names : "none");
    chat_alert(member, text);
}

static struct outside_bot *find_bot(const struct member *host, const char *name,
                                    struct error *error)
{
    if (!host->room || host != host->room->host || host->room->playing) {
        error_set(error, "Only a room's host can do that, before the match.");
        return NULL;
    }
    for (struct outside_bot *bot = host->hub->outside_bots; bot; bot = bot->next)
        if (name_same(outside_own_name(bot), name) || name_same(bot->identity.name, name))
            return bot;
    error_set(error, "No bot called '%s' is here. /bots lists them.", name);
    return NULL;
}

/* The last seat that a bot could have, or NOBODY. */
static int find_seat(const struct room *room)
{
    for (int seat = room->config.setup.seats - 1; seat >= 0; seat--)
        if (room_mode(room)->takes_bots && !seat_is_taken(&room->seats[seat]) &&
            !outside_seat(room, seat))
            return seat;
    return NOBODY;
}

/* The room may have filled or started since the invitation. */
static void arrive(struct outside_bot *bot)
{
    struct room *room = bot->expected_in;
    int seat = find_seat(room);

    bot->expected_in = NULL;
    if (room->playing || seat == NOBODY) {
        chat_notify_room(room, "%s came too late for a seat", bot->identity.name);
        return;
    }
    room->config.seats[seat].kind = SEAT_BOT;
    outside_sit(bot, room, seat);
    lobby_changed(room->hub);
    chat_notify_room(room, "%s joined", bot->identity.name);
}

/* A bot finishes its ladder match first, or else its owner could call off any that it is losing. */
static bool invite(struct member *host, const char *name, struct error *error)
{
    struct outside_bot *bot = find_bot(host, name, error);

    if (!bot)
        return false;
    if (inviter_of(bot))
        return error_set(error, "%s has been invited already.", bot->identity.name);
    if (find_seat(host->room) == NOBODY)
        return error_set(error, "There is no seat for a bot here.");
    bot->expected_in = host->room;
    if (bot->room)
        chat_notify_room(host->room, "%s will join after its match", bot->identity.name);
    else
        arrive(bot);
    return true;
}

static bool uninvite(struct member *host, const char *name, struct error *error)
{
    struct outside_bot *bot = find_bot(host, name, error);

    if (!bot)
        return false;
    if (inviter_of(bot) != host->room)
        return error_set(error, "%s is not in this room.", bot->identity.name);
    chat_notify_room(host->room, "%s %s", bot->identity.name,
                     bot->expected_in ? "will not join" : "left");
    if (bot->expected_in)
        bot->expected_in = NULL;
    else
        outside_stand(bot);
    return true;
}

void invitation_advance(struct hub *hub)
{
    for (struct outside_bot *bot = hub->outside_bots; bot; bot = bot->next) {
        struct room *room = bot->expected_in;

        if (room && !bot->room) {
            arrive(bot);
            room_flush(room);
        }
    }
}

bool invitation_take_chat(struct member *member, const char *line)
{
    char copy[CHAT_SIZE];
    struct error error;
    bool ok = true;

    text_clean(copy, sizeof copy, line, CHAT_COLUMNS);

    char *command = text_trim(copy);
    char *name = command + strcspn(command, " ");

    if (*name)
        *name++ = '\0';
    if (parse_same_name(command, "/bots"))
        list_bots(member);
    else if (parse_same_name(command, "/invite"))
        ok = invite(member, text_trim(name), &error);
    else if (parse_same_name(command, "/uninvite"))
        ok = uninvite(member, text_trim(name), &error);
    else
        return false;
    if (!ok)
        chat_alert(member, error.text);
    return true;
}
