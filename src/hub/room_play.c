#include "hub/room_play.h"

#include <string.h>

#include "base/text.h"
#include "hub/lobby.h"
#include "hub/room.h"
#include "hub/seats.h"
#include "hub/waiting_room.h"

enum {
    /* Shares no factor with TICK_MS, so that rooms take every phase before any is used twice. */
    PHASE_STRIDE_MS = 19,
    /* A hub that was held up for longer skips the time, rather than race through it. */
    CATCH_UP_MAX_MS = 4 * TICK_MS,
    HURRY_STEPS = 16, /* to a tick, at most */
};

static void show(struct room *room)
{
    for (struct member *member = room->members; member; member = member->next_in_room)
        member->lacks_snapshot = true;
}

/* Rooms tick at different moments, so that no screen's frame queues behind all the others. */
static void wind_up(struct room *room)
{
    struct hub *hub = room->hub;
    int64_t soonest = hub->now + TICK_MS;
    int64_t phase = (int64_t)(hub->sessions++ * PHASE_STRIDE_MS % TICK_MS);

    room->due = soonest + (phase - soonest % TICK_MS + TICK_MS) % TICK_MS;
}

static void note_starters(struct room *room)
{
    for (int seat = 0; seat < room_setup(room)->seats; seat++) {
        struct seat *it = &room->seats[seat];

        text_copy(it->starter, sizeof it->starter,
                  seat_is_steered(it) ? it->member->identity.key : "");
        it->abandoned = false;
        it->chains_before = room->session.scene.standings[seat].chains;
        seats_name(room, seat, room->session.replay.names[seat]);
    }
}

bool match_counts(const struct room *room)
{
    const char *first = "";

    if (!room_is_in_mid_round(room) || !room_is_shared(room) || !room_mode(room)->versus)
        return false;
    for (int seat = 0; seat < room_setup(room)->seats; seat++) {
        const char *key = room->seats[seat].starter;

        if (!first[0])
            first = key;
        else if (key[0] && strcmp(key, first) != 0)
            return true;
    }
    return false;
}

/* Does the hub's part of whatever phase the session has just entered. */
static void follow_phase(struct room *room, int before)
{
    int phase = room->session.scene.phase;

    if (phase == before)
        return;
    room->hurrying = false;
    if (phase == PHASE_COUNTDOWN || (phase == PHASE_PLAYING && before != PHASE_COUNTDOWN))
        seats_begin_round(room);
    if (phase == PHASE_PLAYING)
        note_starters(room);
}

void match_discard(struct room *room)
{
    const struct hub_hooks *hooks = &room->hub->hooks;

    if (room_is_in_play(room) && hooks->round_abandoned && !room->plan.backdrop)
        hooks->round_abandoned(hooks->context, &room->session.replay);
    if (room->playing)
        session_free(&room->session);
}

bool match_start(struct room *room, struct error *error)
{
    struct setup setup = room->plan.setup;
    struct session session = {0};

    setup.progress = room_setup(room)->progress;
    if (!room->plan.seeded)
        setup.seed = hub_roll(room->hub);
    if (room_is_shared(room) && !room_mode(room)->versus)
        setup.seats = room->playing ? room_setup(room)->seats : seats_taken(room);
    if (!session_start(&session, &setup, room->hub->catalog, error))
        return false;
    match_discard(room);
    if (!room->playing && setup.seats < room->plan.setup.seats)
        seats_shuffle(room, true);
    room->session = session;
    room->playing = true;
    room->paused = room->stopping = false;
    room->starts_in = 0;
    follow_phase(room, PHASE_OVER);
    wind_up(room);
    show(room);
    room_changed(room);
    lobby_changed(room->hub);
    return true;
}

void match_stop(struct room *room)
{
    room->plan.setup.progress = room->session.setup.progress;
    match_discard(room);
    room->playing = room->paused = false;
    room->due = HUB_NEVER;
    seats_release(room, true);
    seats_fill(room);
    waiting_unready(room);
    waiting_review(room);
    lobby_changed(room->hub);
}

void match_pause(struct room *room, bool paused)
{
    if (paused == room->paused)
        return;
    room->paused = paused;
    room->due = paused ? HUB_NEVER : room->hub->now + TICK_MS;
    room_changed(room);
}

static void start_again(struct room *room)
{
    struct error error;

    if (!match_start(room, &error))
        match_stop(room);
}

void match_proceed(struct room *room)
{
    int before = room->session.scene.phase;

    if (before == PHASE_OVER || room->stopping) {
        if (room->plan.access == ACCESS_CLOSED || room->plan.access == ACCESS_QUICK)
            start_again(room);
        else
            match_stop(room);
        return;
    }
    /* A replay tells its seed, from which the next round's crates could be worked out. */
    if (room_is_shared(room) && room_mode(room)->versus && !room->plan.seeded &&
        before >= PHASE_FINISHED)
        room->session.setup.seed = hub_roll(room->hub);
    session_proceed(&room->session);
    follow_phase(room, before);
    match_pause(room, false);
    if (room->due == HUB_NEVER)
        wind_up(room);
    show(room);
}

static struct round_seat report_seat(const struct room *room, int seat)
{
    const struct scene *scene = &room->session.scene;
    struct round_seat report = {
        .abandoned = room->seats[seat].abandoned,
        .won = scene->world.winners >> seat & 1,
        .fell = !player_stands(&scene->world.players[seat]),
        .team = scene->world.players[seat].team,
        .place = scene->standings[seat].place,
        .kills = scene->standings[seat].round_kills,
        .chains = scene->standings[seat].chains - room->seats[seat].chains_before,
    };

    memcpy(report.key, room->seats[seat].starter, sizeof report.key);
    return report;
}

static void report_round(struct room *room)
{
    const struct hub_hooks *hooks = &room->hub->hooks;
    const struct session *session = &room->session;
    struct round_report report = {
        .replay = &session->replay,
        .room = room->code,
        .map = session->scene.title,
        .versus = room_mode(room)->versus,
        .shared = room_is_shared(room),
        .seat_count = session->setup.seats,
    };

    room->hub->rounds++;
    for (int seat = 0; seat < report.seat_count; seat++)
        report.seats[seat] = report_seat(room, seat);
    if (hooks->round_finished && !room->plan.backdrop)
        hooks->round_finished(hooks->context, &report);
}

static void gather_input(struct room *room, struct session_input *input)
{
    const struct scene *scene = &room->session.scene;

    *input = (struct session_input){0};
    if (scene->phase != PHASE_PLAYING)
        return;
    input->paddle = paddle_orders_take(&room->paddle);
    for (int seat = 0; scene->game == GAME_ARENA && seat < room_setup(room)->seats; seat++) {
        struct seat *it = &room->seats[seat];

        input->commands[seat] =
            seat_is_steered(it) ? orders_take(&it->orders) : bot_decide(&it->bot, &scene->world);
    }
}

static bool is_moving(const struct scene *scene)
{
    return scene->phase == PHASE_COUNTDOWN || scene->phase == PHASE_PLAYING;
}

static bool is_settled(const struct scene *scene)
{
    return !is_moving(scene) && scene->phase_age >= SETTLED_TICKS;
}

/* People on their own are waited for wherever there is something to read or to choose. */
static bool goes_on_unasked(const struct room *room)
{
    const struct scene *scene = &room->session.scene;
    bool offers_rematch = room_mode(room)->versus && !room_mode(room)->has_goal;
    bool offers_nothing = scene->phase == PHASE_FINISHED
                              ? !offers_rematch
                              : scene->phase == PHASE_SCORES && seats_taken(room) == 0;

    if (!room_is_shared(room) && !room->plan.backdrop)
        return offers_nothing && session_is_ripe(&room->session);
    if (scene->phase == PHASE_CARD || scene->phase == PHASE_OVER)
        return is_settled(scene);
    return !is_moving(scene) && session_is_ripe(&room->session);
}

static void keep_time(struct room *room)
{
    struct hub *hub = room->hub;
    int64_t lateness = hub->now - room->due;

    hub->ticks++;
    hub->late_ticks += lateness > HUB_LATE_MS;
    if (lateness > CATCH_UP_MAX_MS)
        room->due += lateness - lateness % TICK_MS;
    room->due += TICK_MS;
}

static void step(struct room *room)
{
    struct session_input input;
    int before = room->session.scene.phase;

    gather_input(room, &input);
    if (session_tick(&room->session, &input))
        report_round(room);
    follow_phase(room, before);
}

static bool only_bots_play(const struct room *room)
{
    for (int seat = 0; seat < room_setup(room)->seats; seat++)
        if (seat_is_taken(&room->seats[seat]) &&
            room->session.scene.world.players[seat].state != PLAYER_DEAD)
            return false;
    return true;
}

void match_hurry(struct room *room)
{
    room->hurrying = room_is_in_mid_round(room) && room_mode(room)->versus && only_bots_play(room);
}

void match_tick(struct room *room)
{
    struct session *session = &room->session;

    keep_time(room);
    seats_fill(room);
    room->hurrying = room->hurrying && only_bots_play(room);
    step(room);
    for (int more = room->hurrying ? seats_spare_steps(room->hub, HURRY_STEPS - 1) : 0;
         more > 0 && room->hurrying; more--)
        step(room);
    show(room);
    room_tell(room, &session->events);
    if (goes_on_unasked(room))
        match_proceed(room);
    else if (is_settled(&session->scene))
        room->due = HUB_NEVER;
}

void match_order(struct member *member, const struct order *order)
{
    struct room *room = member->room;
    unsigned steered = seats_steered_by(member);
    int phase = room->session.scene.phase;

    for (int seat = 0, player = 0; seat < MAX_PLAYERS; seat++) {
        if (!(steered >> seat & 1) || player++ != order->player)
            continue;
        if (phase == PHASE_PLAYING && !room->paused)
            orders_add(&room->seats[seat].orders, order->command);
        else if (is_moving(&room->session.scene))
            orders_prime(&room->seats[seat].orders, order->command);
    }
}

void match_order_paddle(struct member *member, struct paddle_command command)
{
    struct room *room = member->room;

    command.launch &= room->session.scene.phase == PHASE_PLAYING && !room->paused;
    if (seats_steered_by(member))
        paddle_orders_add(&room->paddle, command);
}
