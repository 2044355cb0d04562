#include "hub/cup_run.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "hub/bracket.h"
#include "hub/cup_value.h"
#include "hub/heat_room.h"
#include "hub/room.h"
#include "hub/room_value.h"

/* Marks it as unsaved, and its members' views as out of date. */
static void cup_run_changed(struct cup_run *run)
{
    run->unsaved = true;
    for (struct member *member = run->hub->members; member; member = member->next)
        member->cup_due |= member->cup == run;
}

int cup_run_entrant(const struct member *member)
{
    for (int i = 0; member->cup && i < member->cup->cup.entrant_count; i++)
        if (member->cup->players[i] == member)
            return i;
    return NO_ENTRANT;
}

static void leave_own_heat(struct member *member)
{
    if (member->room && member->room->cup == member->cup && member->wants_seat)
        room_eject(member);
}

void cup_run_detach(struct member *member)
{
    struct cup_run *run = member->cup;
    int entrant = cup_run_entrant(member);

    if (entrant != NO_ENTRANT) {
        leave_own_heat(member);
        run->players[entrant] = NULL;
        if (run->away_since[entrant] < run->hub->now)
            run->away_since[entrant] = run->hub->now;
        run->cup.entrants[entrant].away = true;
        cup_run_changed(run);
    }
    member->cup = NULL;
    member->cup_due = false;
}

static bool has_live_player(const struct cup_run *run, int entrant)
{
    return run->players[entrant] && !run->players[entrant]->absent;
}

void cup_run_attach(struct cup_run *run, struct member *member, bool take_over)
{
    int entrant = bracket_find(&run->cup, &member->identity);

    if (member->cup != run) {
        cup_run_detach(member);
        member->cup = run;
    }
    member->cup_due = member->cup_arrived = true;
    if (entrant == NO_ENTRANT || (has_live_player(run, entrant) && !take_over))
        return;
    if (run->players[entrant] && run->players[entrant] != member)
        leave_own_heat(run->players[entrant]);
    run->players[entrant] = member;
    run->away_since[entrant] = 0;
    run->cup.entrants[entrant].away = false;
    heat_room_seat(run, entrant);
    cup_run_changed(run);
}

static bool is_awaited(const struct cup_run *run, const struct member *member)
{
    int entrant = bracket_find(&run->cup, &member->identity);

    return entrant != NO_ENTRANT && run->cup.entrants[entrant].status == ENTRANT_IN &&
           !has_live_player(run, entrant) && !member->absent;
}

void cup_runs_resume(struct member *member)
{
    for (struct cup_run *run = member->hub->cups; run; run = run->next)
        if (cup_run_is_under_way(run) && is_awaited(run, member))
            cup_run_attach(run, member, false);
}

/* Fetches the entrants who are elsewhere on the server. */
static void fetch_entrants(struct cup_run *run)
{
    for (struct member *member = run->hub->members; member; member = member->next)
        if (is_awaited(run, member))
            cup_run_attach(run, member, false);
}

void cup_runs_rename(struct member *member)
{
    int entrant = cup_run_entrant(member);

    if (entrant == NO_ENTRANT || cup_is_over(&member->cup->cup))
        return;
    text_copy(member->cup->cup.entrants[entrant].name, PLAYER_NAME_SIZE, member->identity.name);
    cup_run_changed(member->cup);
}

void cup_run_drop(struct cup_run *run, int entrant, enum entrant_status status)
{
    if (run->players[entrant])
        leave_own_heat(run->players[entrant]);
    bracket_drop(&run->cup, entrant, status);
    cup_run_changed(run);
}

static int64_t grace_ms(const struct cup_run *run)
{
    return (int64_t)run->hub->policy.hold_seconds * SECOND_MS;
}

/* Whether an entrant has been away for longer than a seat is held. */
static bool has_timed_out(const struct cup_run *run, int entrant)
{
    return run->cup.entrants[entrant].away &&
           run->hub->now >= run->away_since[entrant] + grace_ms(run);
}

static void begin_break(struct cup_run *run)
{
    run->deadline = run->hub->now + (int64_t)run->cup.config.break_seconds * SECOND_MS;
    cup_run_changed(run);
}

static void begin_stage(struct cup_run *run)
{
    struct cup *cup = &run->cup;

    fetch_entrants(run);
    /* All are marked before the draw, so that the last of them is not left as the champion. */
    for (int i = 0; i < cup->entrant_count; i++)
        if (cup->entrants[i].status == ENTRANT_IN && cup->entrants[i].away)
            cup->entrants[i].status = ENTRANT_NO_SHOW;
    bracket_draw(cup);
    if (cup->state == CUP_DRAWN)
        bracket_begin_stage(cup);
    run->deadline = TIME_NEVER;
    cup_run_changed(run);
}

bool cup_run_start(struct cup_run *run, struct error *error)
{
    struct cup *cup = &run->cup;

    if (cup->state == CUP_DRAWN) {
        begin_stage(run);
        return true;
    }
    if (cup->state != CUP_OPEN)
        return error_set(error, "The heats are being played.");
    fetch_entrants(run);
    if (cup_count_present(cup) < CUP_MIN_ENTRANTS)
        return error_set(error, "A cup needs %d players, and has %d here.", CUP_MIN_ENTRANTS,
                         cup_count_present(cup));
    bracket_draw(cup);
    begin_break(run);
    return true;
}

void cup_run_cancel(struct cup_run *run)
{
    for (int heat = 0; heat < run->cup.heat_count; heat++)
        if (run->rooms[heat])
            heat_room_close(run->rooms[heat]);
    run->cup.state = CUP_CANCELLED;
    cup_run_changed(run);
}

static void wake_at(struct cup_run *run, int64_t time)
{
    hub_schedule_housekeeping(run->hub, time - run->hub->now);
}

static void update_open(struct cup_run *run)
{
    int64_t now = run->hub->now;
    struct error error;

    if ((now >= run->deadline || cup_count_present(&run->cup) >= run->cup.config.size) &&
        cup_run_start(run, &error))
        return;
    if (now >= run->expires)
        cup_run_cancel(run);
    else
        wake_at(run, now < run->deadline ? time_sooner(run->deadline, run->expires) : run->expires);
}

/*
 * A break runs over for someone whose link has just dropped, but only by as long as a seat is held.
 */
static void update_break(struct cup_run *run)
{
    int64_t end = run->deadline;

    if (run->hub->now >= end)
        fetch_entrants(run);
    for (int i = 0; i < run->cup.entrant_count && run->hub->now >= run->deadline; i++) {
        const struct entrant *entrant = &run->cup.entrants[i];
        int64_t limit = time_sooner(run->away_since[i], run->deadline) + grace_ms(run);

        if (entrant->status == ENTRANT_IN && entrant->away && limit > end)
            end = limit;
    }
    if (run->hub->now >= end)
        begin_stage(run);
    else
        wake_at(run, end);
}

static void copy_points(struct cup_run *run, struct heat *heat, const struct standing *standings)
{
    for (int seat = 0; seat < heat->count; seat++) {
        if (heat->seats[seat].points != standings[seat].points)
            cup_run_changed(run);
        heat->seats[seat].points = standings[seat].points;
    }
}

static void update_heat(struct cup_run *run, int index)
{
    struct heat *heat = &run->cup.heats[index];
    struct room *room = run->rooms[index];
    unsigned forfeits = 0;
    int contenders = 0;

    copy_points(run, heat, room->session.state.standings);
    for (int seat = 0; seat < heat->count; seat++) {
        int entrant = heat->seats[seat].entrant;

        if (has_timed_out(run, entrant) || run->cup.entrants[entrant].status != ENTRANT_IN)
            forfeits |= 1U << seat;
        else
            contenders++;
    }
    if (!heat_room_is_decided(room) && (contenders > 1 || room_is_rated(room)))
        return;
    bracket_finish_heat(&run->cup, index, room->session.state.standings, forfeits);
    heat_room_close(room);
    if (run->cup.state == CUP_DRAWN)
        begin_break(run);
    cup_run_changed(run);
}

static void update_heats(struct cup_run *run)
{
    for (int heat = 0; heat < run->cup.heat_count && run->cup.state == CUP_PLAYING; heat++) {
        if (run->rooms[heat])
            update_heat(run, heat);
        else if (run->cup.heats[heat].state == HEAT_DONE)
            continue;
        else if (heat_room_open(run, heat))
            cup_run_changed(run);
        else
            hub_schedule_housekeeping(run->hub, SECOND_MS);
    }
}

/* A heat whose room was not restored is played again. */
static void find_restored_rooms(struct cup_run *run)
{
    for (int i = 0; i < run->cup.heat_count; i++) {
        struct heat *heat = &run->cup.heats[i];
        struct room *room = room_with_code(run->hub, heat->room);

        if (heat->state != HEAT_PLAYING)
            continue;
        if (room && room->playing && !room->cup && room_setup(room)->seats == heat->count) {
            room->cup = run;
            room->heat = i;
            run->rooms[i] = room;
        } else {
            heat->state = HEAT_WAITING;
        }
    }
}

static void find_restored_members(struct cup_run *run)
{
    for (struct member *member = run->hub->members; member; member = member->next) {
        if (member->cup || strcmp(member->restored_cup, run->cup.code) != 0)
            continue;

        int entrant = bracket_find(&run->cup, &member->identity);

        member->cup = run;
        member->cup_due = member->cup_arrived = true;
        if (entrant != NO_ENTRANT && (!run->players[entrant] || member->wants_seat)) {
            run->players[entrant] = member;
            run->cup.entrants[entrant].away = false;
        }
    }
}

/* The result is handed over first, so that a crash between the two cannot lose it. */
static void save(struct cup_run *run)
{
    const struct hub_hooks *hooks = &run->hub->hooks;

    if (!cup_is_over(&run->cup)) {
        if (run->unsaved)
            cup_value_save(run);
    } else if (!run->reported) {
        if (run->cup.state == CUP_FINISHED && hooks->cup_finished)
            hooks->cup_finished(hooks->context, &run->cup);
        room_forget(run->hub, run->cup.code);
        run->reported = true;
    }
}

static void update(struct cup_run *run)
{
    struct cup *cup = &run->cup;
    int before;

    if (run->restored) {
        find_restored_rooms(run);
        find_restored_members(run);
        run->restored = false;
    }
    do {
        before = cup->state;
        if (cup->state == CUP_OPEN)
            update_open(run);
        else if (cup->state == CUP_DRAWN)
            update_break(run);
        else if (cup->state == CUP_PLAYING)
            update_heats(run);
    } while (cup->state != before);
    save(run);
}

int cup_run_seconds(const struct cup_run *run)
{
    if (run->cup.state > CUP_DRAWN || run->deadline == TIME_NEVER || run->deadline <= run->hub->now)
        return 0;
    return (int)((run->deadline - run->hub->now + SECOND_MS - 1) / SECOND_MS);
}

static void send_view(struct member *member)
{
    const struct cup *cup = &member->cup->cup;
    struct message message;

    message.type = MESSAGE_CUP;
    message.cup = (struct cup_view){
        .cup = *cup,
        .seconds = cup_run_seconds(member->cup),
        .entrant = cup_run_entrant(member),
        .organising = strcmp(cup->organiser_key, member->identity.key) == 0,
        .arrived = member->cup_arrived,
    };
    cup_drop_keys(&message.cup.cup);
    member_send(member, &message);
    member->cup_due = member->cup_arrived = false;
}

static bool has_members(const struct cup_run *run)
{
    for (const struct member *member = run->hub->members; member; member = member->next)
        if (member->cup == run)
            return true;
    return false;
}

void cup_runs_update(struct hub *hub)
{
    if (!hub->cups)
        return;
    for (struct cup_run **link = &hub->cups, *run; (run = *link) != NULL;) {
        update(run);
        if (cup_is_over(&run->cup) && !has_members(run)) {
            *link = run->next;
            free(run);
        } else {
            link = &run->next;
        }
    }
    for (struct member *member = hub->members; member; member = member->next) {
        if (member->cup_due && member_is_behind(member))
            hub_schedule_housekeeping(hub, LOBBY_DELAY_MS);
        else if (member->cup_due)
            send_view(member);
    }
    hub_flush(hub);
}

void cup_runs_free(struct hub *hub)
{
    for (struct member *member = hub->members; member; member = member->next)
        member->cup = NULL;
    for (struct room *room = hub->rooms; room; room = room->next)
        room->cup = NULL;
    while (hub->cups) {
        struct cup_run *run = hub->cups;

        hub->cups = run->next;
        free(run);
    }
}
