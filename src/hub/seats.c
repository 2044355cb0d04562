#include "hub/seats.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "hub/outside_seats.h"
#include "hub/player_name.h"

int seats_find(const struct member *member)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (member->room->seats[seat].member == member)
            return seat;
    return NOBODY;
}

int seats_held_for(const struct room *room, const struct identity *who)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (identity_same_player(&room->seats[seat].held_for, who))
            return seat;
    return NOBODY;
}

unsigned seats_steered_by(const struct member *member)
{
    unsigned set = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (member->room->seats[seat].member == member && !member->room->seats[seat].joining)
            set |= 1U << seat;
    return set;
}

static bool is_for_people(const struct room *room, int seat)
{
    return seat < room_setup(room)->seats && room->config.seats[seat].kind != SEAT_BOT;
}

static bool is_free(const struct room *room, int seat)
{
    return is_for_people(room, seat) && !seat_is_taken(&room->seats[seat]);
}

int seats_taken(const struct room *room)
{
    int count = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        count += seat_is_taken(&room->seats[seat]);
    return count;
}

int seats_free(const struct room *room)
{
    int count = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        count += is_free(room, seat);
    return count;
}

static const struct entrant *entrant_in(const struct room *room, int seat)
{
    const struct cup *cup = &room->cup->cup;

    return &cup->entrants[cup->heats[room->heat].seats[seat].entrant];
}

void seats_name(const struct room *room, int seat, char name[PLAYER_NAME_SIZE])
{
    const struct seat *it = &room->seats[seat];
    const struct outside_bot *outside = outside_seat(room, seat);
    int player = 0;

    for (int other = 0; other <= seat; other++)
        player += room->seats[other].member == it->member;
    if (seat_is_held(it))
        text_copy(name, PLAYER_NAME_SIZE, it->held_for.name);
    else if (outside)
        text_copy(name, PLAYER_NAME_SIZE, outside->identity.name);
    else if (room->ladder_bots)
        text_copy(name, PLAYER_NAME_SIZE, bot_kinds[it->bot_level].title);
    else if (!it->member && room->cup)
        text_copy(name, PLAYER_NAME_SIZE, entrant_in(room, seat)->name);
    else if (!it->member)
        text_copy(name, PLAYER_NAME_SIZE, name_of_bot(seat));
    else if (room_is_shared(room) && player > 1)
        name_of_second_player(name, it->member->identity.name);
    else if (room_is_shared(room) || seats_taken(room) == 1)
        text_copy(name, PLAYER_NAME_SIZE, it->member->identity.name);
    else
        snprintf(name, PLAYER_NAME_SIZE, "Player %d", player);
}

/* What a step costs for a room's bots but `one`, which may be NULL. */
static int cost_of_room(const struct room *room, const struct seat *one)
{
    int cost = 0;

    for (int i = 0; room->playing && i < room_setup(room)->seats; i++)
        if (&room->seats[i] != one && seat_needs_bot(&room->seats[i]))
            cost += bot_kinds[room->seats[i].bot_level].cost;
    return cost;
}

/* What all the hub's bots but one cost in a tick. */
static int cost_of_others(const struct hub *hub, const struct seat *one)
{
    int cost = 0;

    for (const struct room *room = hub->rooms; room; room = room->next)
        cost += cost_of_room(room, one);
    return cost;
}

int seats_spare_steps(const struct hub *hub, int most)
{
    int spare = hub->policy.bot_cost - cost_of_others(hub, NULL);
    int step = 0;

    for (const struct room *room = hub->rooms; room; room = room->next)
        if (room->fast_forward)
            step += cost_of_room(room, NULL);
    return hub->policy.bot_cost && step ? min_int(max_int(spare, 0) / step, most) : most;
}

static int affordable_level(const struct room *room, int seat)
{
    const struct hub *hub = room->hub;
    int level = room->config.seats[seat].level;
    int spare = hub->policy.bot_cost - cost_of_others(hub, &room->seats[seat]);

    if (room_setup(room)->mode == MODE_DAILY) /* it must be the same for everyone */
        return level;
    while (hub->policy.bot_cost && level > BOT_EASY && bot_kinds[level].cost > spare)
        level--;
    return level;
}

static void start_bot(struct room *room, int seat)
{
    struct seat *it = &room->seats[seat];
    uint64_t seed = rng_mix(room->session.setup.seed, (uint64_t)room->session.state.round);

    it->bot_level = affordable_level(room, seat);
    bot_begin(&it->bot, it->bot_level, seat, seed);
}

void seats_start_bots(struct room *room)
{
    for (int seat = 0; seat < room_setup(room)->seats; seat++)
        if (seat_needs_bot(&room->seats[seat]))
            start_bot(room, seat);
}

void seats_begin_round(struct room *room)
{
    for (int seat = 0; seat < room_setup(room)->seats; seat++) {
        room->seats[seat].commands = (struct command_queue){0};
        room->seats[seat].bot_level = BOT_IDLE;
    }
    seats_fill(room);
    seats_start_bots(room);
    room_changed(room);
}

static bool is_alive(const struct room *room, int seat)
{
    return !room_is_in_mid_round(room) || player_stands(&room->session.state.world.players[seat]);
}

/* The best seat for a newcomer: a living bot's, if there is one. */
static int best_free(const struct room *room)
{
    int best = NOBODY;

    for (int seat = MAX_PLAYERS - 1; seat >= 0; seat--)
        if (is_free(room, seat) && (best == NOBODY || is_alive(room, seat) >= is_alive(room, best)))
            best = seat;
    return best;
}

static void reserve(struct member *member, int seat)
{
    struct seat *it = &member->room->seats[seat];

    it->member = member;
    it->joining = true;
    it->ready = false;
    room_changed(member->room);
}

static void offer_second_seat(struct member *member)
{
    int count = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        count += member->room->seats[seat].member == member;
    if (count == 1 && best_free(member->room) != NOBODY)
        reserve(member, best_free(member->room));
}

static void offer_seat(struct member *member)
{
    struct room *room = member->room;
    int have = seats_find(member);

    if (have != NOBODY && (!room->seats[have].joining || is_alive(room, have)))
        return;

    int best = best_free(room);

    if (best == NOBODY || (have != NOBODY && !is_alive(room, best)))
        return;
    if (have != NOBODY)
        room->seats[have].member = NULL;
    reserve(member, best);
}

/* A result is about those who played the round, so nobody takes over while one is shown. */
static bool can_take_over(const struct room *room, int seat)
{
    int phase = room->session.state.phase;

    if (room_is_in_mid_round(room))
        return bot_seat_is_safe(&room->session.state.world, seat);
    return !room->playing || phase == PHASE_CARD || phase == PHASE_COUNTDOWN ||
           phase == PHASE_PLAYING;
}

static void take_over(struct room *room, int seat)
{
    room->seats[seat].joining = false;
    room->seats[seat].commands = (struct command_queue){0};
    if (room_is_in_mid_round(room))
        command_queue_add(&room->seats[seat].commands, &arena_ops,
                          (union game_command){.arena.steer = STEER_STOP}, 0);
    room_changed(room);
}

/* Where rounds go on for ever, a newcomer does not inherit the seat's wins. */
static void reset_wins(struct room *room, int seat)
{
    if (room->playing && room_mode(room)->competitive && !room_mode(room)->has_goal)
        room->session.state.standings[seat].wins = 0;
}

void seats_fill(struct room *room)
{
    for (struct member *member = room->members; member; member = member->next_in_room)
        if (member->wants_seat && room_is_shared(room))
            offer_seat(member);
    for (struct member *member = room->members; member; member = member->next_in_room)
        if (member->has_second_player && room_is_shared(room))
            offer_second_seat(member);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (room->seats[seat].member && room->seats[seat].joining && can_take_over(room, seat)) {
            take_over(room, seat);
            reset_wins(room, seat);
        }
    }
}

static void hand_to_bot(struct room *room, int seat)
{
    start_bot(room, seat);
    room->seats[seat].abandoned |= room_is_in_mid_round(room) && is_alive(room, seat);
}

static void hand_back(struct room *room, int seat)
{
    struct seat *it = &room->seats[seat];

    it->abandoned &= strcmp(it->starter_key, it->member->identity.key) != 0;
    take_over(room, seat);
}

void seats_follow_absence(struct member *member)
{
    unsigned steered = seats_steered_by(member);

    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (steered >> seat & 1)
            (member->absent ? hand_to_bot : hand_back)(member->room, seat);
}

static void vacate(struct room *room, int seat, bool hold)
{
    struct seat *it = &room->seats[seat];

    if (room->playing && !it->joining) {
        hand_to_bot(room, seat);
        if (hold) {
            it->held_for = it->member->identity;
            it->held_until = room->hub->now + (int64_t)room->hub->policy.hold_seconds * SECOND_MS;
            hub_schedule_housekeeping(room->hub, SECOND_MS);
        }
    }
    it->member = NULL;
    it->joining = it->ready = false;
}

void seats_vacate(struct member *member, bool hold)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (member->room->seats[seat].member == member)
            vacate(member->room, seat, hold);
}

static bool is_queued(const struct member *member)
{
    return member->wants_seat && seats_find(member) == NOBODY;
}

int seats_queue_place(const struct member *member)
{
    int place = 1;

    for (const struct member *it = member->room->members; it != member; it = it->next_in_room)
        place += is_queued(it);
    return is_queued(member) ? place : 0;
}

/* Moves a member to the end of the room's list or, with `first`, to the head of the queue in it. */
static void requeue(struct member *member, bool first)
{
    struct member **link = &member->room->members;

    while (*link != member)
        link = &(*link)->next_in_room;
    *link = member->next_in_room;
    for (link = &member->room->members; *link && !(first && is_queued(*link));)
        link = &(*link)->next_in_room;
    member->next_in_room = *link;
    *link = member;
}

void seats_queue_first(struct member *member)
{
    if (is_queued(member))
        requeue(member, true);
}

bool seats_rotate(struct room *room)
{
    struct member *seated[MAX_PLAYERS];
    int count = 0, queued = 0;

    for (struct member *member = room->members; member; member = member->next_in_room) {
        queued += is_queued(member);
        if (seats_steered_by(member))
            seated[count++] = member;
    }
    count = min_int(count, queued);
    for (int i = 0; i < count; i++) {
        seats_vacate(seated[i], false);
        requeue(seated[i], false);
    }
    seats_fill(room);
    return count > 0;
}

void seats_reclaim(struct member *member)
{
    struct room *room = member->room;
    int first = seats_held_for(room, &member->identity);
    const struct identity held_for = room->seats[first].held_for;

    for (int seat = first; seat < MAX_PLAYERS; seat++) {
        struct seat *it = &room->seats[seat];

        /* A key may have had several clients in a shared room. Each gets its own seats back. */
        if (!identity_same_player(&it->held_for, &member->identity) ||
            (room_is_shared(room) && seat != first &&
             !identity_same_client(&it->held_for, &held_for)))
            continue;
        it->held_for = (struct identity){0};
        it->member = member;
        hand_back(room, seat);
    }
}

bool seats_release(struct room *room, bool all)
{
    bool holding = false;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct seat *it = &room->seats[seat];

        if (seat_is_held(it) && (all || room->hub->now >= it->held_until)) {
            it->held_for = (struct identity){0};
            room_changed(room);
        }
        holding |= seat_is_held(it);
    }
    return holding;
}

void seats_rearrange(struct room *room, bool pack)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct seat moved = room->seats[seat];

        if (!moved.member || (is_for_people(room, seat) && !pack))
            continue;
        room->seats[seat] = (struct seat){0};

        int to = best_free(room);

        if (to != NOBODY)
            room->seats[to] = moved;
    }
}
