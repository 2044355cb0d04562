#include "hub/waiting_room.h"

#include <stdio.h>

#include "base/text.h"
#include "hub/chat.h"
#include "hub/room_play.h"
#include "hub/seats.h"

enum {
    QUICK_SECONDS = 2, /* so that friends who connect together play in the same round */
    WARNING_SECONDS = 5,
};

static bool check_seats(const struct hub *hub, struct room_config *config, struct error *error)
{
    const struct mode *mode = mode_get(config->setup.mode);
    bool shared = config->access != ACCESS_CLOSED;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct seat_config *it = &config->seats[seat];

        if (it->level == BOT_EXPERT && hub->policy.no_expert) {
            if (seat < config->setup.seats && it->kind == SEAT_BOT)
                return error_set(error, "Expert bots are switched off on this server.");
            it->level = BOT_HARD;
        }
        if (shared && (it->kind == SEAT_PERSON || !mode->takes_bots))
            it->kind = SEAT_OPEN;
    }
    if (shared && (mode->max_seats < 2 || mode->is_challenge))
        return error_set(error, "%s is for one player.", mode->title);
    return true;
}

static void clean_title(const struct member *member, struct room_config *config)
{
    char title[ROOM_TITLE_SIZE];

    text_clean(title, sizeof title, member->muted ? "" : config->title, ROOM_TITLE_COLUMNS);
    if (!text_copy(config->title, sizeof config->title, text_trim(title)) || !config->title[0])
        snprintf(config->title, sizeof config->title, "%s's room", member->identity.name);
}

static int count_open(const struct room_config *config)
{
    int count = 0;

    for (int seat = 0; seat < config->setup.seats; seat++)
        count += config->seats[seat].kind != SEAT_BOT;
    return count;
}

bool waiting_room_check_config(const struct member *member, struct room_config *config,
                               struct error *error)
{
    if (config->access == ACCESS_QUICK)
        return error_set(error, "Only the server opens arenas for quick play.");
    if (!setup_check(&config->setup, member->hub->catalog, error) ||
        !check_seats(member->hub, config, error))
        return false;
    clean_title(member, config);
    if (config->access == ACCESS_CLOSED)
        return true;
    config->seeded = config->attract_mode = false;
    return count_open(config) > 0 || error_set(error, "Leave a seat for yourself.");
}

static void start_in(struct room *room, int seconds)
{
    room->starts_in = seconds;
    room->due = seconds ? room->hub->now + SECOND_MS : TIME_NEVER;
    room_changed(room);
}

/* Has everyone say again that they are ready, and cancels a start. */
static void clear_ready(struct room *room)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        room->seats[seat].ready = false;
    start_in(room, 0);
}

bool waiting_room_configure(struct room *room, const struct room_config *config,
                            struct error *error)
{
    if (config->access == ACCESS_CLOSED)
        return error_set(error, "A shared room is either public or private.");
    if (count_open(config) < seats_taken(room))
        return error_set(error, "The %d people here each need a seat.", seats_taken(room));
    room->config = *config;
    seats_rearrange(room, false);
    seats_fill(room);
    clear_ready(room);
    lobby_changed(room->hub);
    return true;
}

/* Changes places with a bot or an empty seat of that team, if there is one, to keep them even. */
void waiting_room_pick_team(struct room *room, int seat, int team)
{
    struct setup *setup = &room->config.setup;
    int other = setup->seats - 1;
    int staying = -1;

    if (!setup->teams || setup->team[seat] == team)
        return;
    for (int i = 0; i < setup->seats; i++)
        staying += setup->team[i] != team;
    while (other >= 0 && (setup->team[other] != team || room->seats[other].member))
        other--;
    /* Nobody may empty a team: with no bot to swap with, its last player swaps with a person. */
    for (int i = 0; other < 0 && staying == 0 && i < setup->seats; i++)
        if (setup->team[i] == team)
            other = i;
    if (other >= 0) {
        setup->team[other] = setup->team[seat];
        room->seats[other].ready = false;
    }
    setup->team[seat] = (uint8_t)team;
    room_changed(room);
}

static void start_now(struct room *room)
{
    struct error error;

    if (room_play_start(room, &error))
        return;
    clear_ready(room);
    chat_notify_room(room, "Cannot start: %s", error.text);
}

static bool all_are_ready(const struct room *room)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (room->seats[seat].member && !room->seats[seats_find(room->seats[seat].member)].ready)
            return false;
    return true;
}

bool waiting_room_start(struct room *room, struct error *error)
{
    int seat = seats_find(room->host);

    if (seat != NOBODY)
        room->seats[seat].ready = true;
    if (all_are_ready(room))
        return room_play_start(room, error);
    if (!room->starts_in)
        start_in(room, WARNING_SECONDS);
    return true;
}

void waiting_room_start_if_ready(struct room *room)
{
    bool is_quick = room->config.access == ACCESS_QUICK;
    int people = seats_taken(room);

    if (!room->members || (people == 0 && !is_quick))
        start_in(room, 0);
    else if (is_quick ? seats_free(room) == 0
                      : all_are_ready(room) && (people > 1 || room->starts_in))
        start_now(room);
    else if (is_quick && !room->starts_in)
        start_in(room, QUICK_SECONDS);
}

void waiting_room_reopen(struct room *room)
{
    room->config.setup.progress = room->session.setup.progress;
    room_play_discard(room);
    room->playing = room->paused = false;
    room->due = TIME_NEVER;
    seats_release(room, true);
    if (room->config.rotate)
        seats_rotate(room);
    seats_fill(room);
    clear_ready(room);
    waiting_room_start_if_ready(room);
    lobby_changed(room->hub);
}

void waiting_room_tick(struct room *room)
{
    start_in(room, room->starts_in - 1);
    if (room->starts_in == 0)
        start_now(room);
}
