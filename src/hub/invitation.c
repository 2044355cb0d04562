#include "hub/invitation.h"

#include <stdio.h>

#include "base/text.h"
#include "hub/chat.h"
#include "hub/outside_seats.h"
#include "hub/player_name.h"
#include "hub/seats.h"

static bool is_invited(const struct outside_bot *bot)
{
    return bot->room && !bot->room->ladder_bots;
}

static void list_bots(const struct member *member)
{
    char names[CHAT_SIZE / 2] = "", text[CHAT_SIZE];

    for (const struct outside_bot *bot = member->hub->outside_bots; bot; bot = bot->next)
        if (!is_invited(bot))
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

/* A ladder match that the bot was playing is called off. */
static bool invite(struct member *host, const char *name, struct error *error)
{
    struct outside_bot *bot = find_bot(host, name, error);
    struct room *room = host->room;

    if (!bot)
        return false;
    if (is_invited(bot))
        return error_set(error, "%s has been invited already.", bot->identity.name);

    int seat = room_mode(room)->takes_bots ? room->config.setup.seats - 1 : -1;

    while (seat >= 0 && (seat_is_taken(&room->seats[seat]) || outside_seat(room, seat)))
        seat--;
    if (seat < 0)
        return error_set(error, "There is no seat for a bot here.");
    room->config.seats[seat].kind = SEAT_BOT;
    outside_sit(bot, room, seat);
    lobby_changed(room->hub);
    chat_notify_room(room, "%s joined", bot->identity.name);
    return true;
}

static bool uninvite(struct member *host, const char *name, struct error *error)
{
    struct outside_bot *bot = find_bot(host, name, error);

    if (!bot)
        return false;
    if (bot->room != host->room)
        return error_set(error, "%s is not in this room.", bot->identity.name);
    outside_stand(bot);
    chat_notify_room(host->room, "%s left", bot->identity.name);
    return true;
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
