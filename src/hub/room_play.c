#include "hub/room_play.h"
#include "hub/outside_seats.h"

#include <string.h>

#include "base/text.h"
#include "hub/room_value.h"
#include "hub/room_view.h"
#include "hub/seats.h"

enum {
    /* Shares no factor with TICK_MS, so that rooms take every phase before any is used twice. */
    PHASE_STRIDE_MS = 19,
    /* A hub that was held up for longer skips the time, rather than race through it. */
    CATCH_UP_MAX_MS = 4 * TICK_MS,
    RESUME_SECONDS = 3,
    FAST_FORWARD_STEPS = 16, /* to a tick, at most */
};

static void mark_snapshot_due(struct room *room)
{
    for (struct member *member = room->members; member; member = member->next_in_room)
        member->snapshot_due = true;
}

/* Rooms tick at different moments, so that no client's snapshot queues behind all the others. */
static void schedule_first_tick(struct room *room)
{
    struct hub *hub = room->hub;
    int64_t soonest = hub->now + TICK_MS;
    int64_t phase = (int64_t)(hub->sessions++ * PHASE_STRIDE_MS % TICK_MS);

    room->due = soonest + (phase - soonest % TICK_MS + TICK_MS) % TICK_MS;
}

/* In a shared room, the second player at a keyboard plays as a guest. */
static bool has_record(const struct room *room, int seat)
{
    const struct seat *it = &room->seats[seat];

    return !seat_needs_bot(it) && (!room_is_shared(room) || seats_find(it->member) == seat);
}

static void record_starters(struct room *room)
{
    for (int seat = 0; seat < room_setup(room)->seats; seat++) {
        struct seat *it = &room->seats[seat];

        text_copy(it->starter_key, sizeof it->starter_key,
                  has_record(room, seat) ? it->member->identity.key : "");
        it->had_person = seat_is_steered(it);
        it->abandoned = false;
        it->chains_before = room->session.state.standings[seat].chains;
        seats_name(room, seat, room->session.replay.names[seat]);
    }
}

/* Does the hub's part of whatever phase the session has just entered. */
static void on_phase_change(struct room *room, int before)
{
    int phase = room->session.state.phase;

    if (phase == before)
        return;
    room->fast_forward = false;
    if (phase == PHASE_COUNTDOWN || (phase == PHASE_PLAYING && before != PHASE_COUNTDOWN)) {
        room->round_id = room->hub->hooks.random_u64 ? room->hub->hooks.random_u64() : 0;
        seats_begin_round(room);
    }
    if (phase == PHASE_PLAYING) {
        record_starters(room);
        outside_begin_round(room);
    }
}

void room_play_discard(struct room *room)
{
    const struct hub_hooks *hooks = &room->hub->hooks;

    if (room_is_in_play(room) && hooks->round_abandoned && !room->config.attract_mode)
        hooks->round_abandoned(hooks->context, &room->session.replay);
    if (room->playing)
        session_free(&room->session);
}

bool room_play_start(struct room *room, struct error *error)
{
    struct setup setup = room->config.setup;
    struct session session = {0};

    setup.progress = room_setup(room)->progress;
    if (!room->config.seeded)
        setup.seed = hub_random(room->hub);
    if (room_is_shared(room) && !room_mode(room)->takes_bots)
        setup.seats = room->playing ? room_setup(room)->seats : seats_taken(room);
    if (!session_start(&session, &setup, room->hub->catalog, error))
        return false;
    room_play_discard(room);
    if (!room->playing && setup.seats < room->config.setup.seats)
        seats_rearrange(room, true);
    room->session = session;
    room->playing = true;
    room->paused = room->stopping = false;
    room->starts_in = 0;
    outside_fill(room);
    on_phase_change(room, PHASE_OVER);
    schedule_first_tick(room);
    mark_snapshot_due(room);
    room_changed(room);
    lobby_changed(room->hub);
    return true;
}

void room_play_pause(struct room *room, bool paused)
{
    if (paused == room->paused)
        return;
    room->paused = paused;
    room->due = paused ? TIME_NEVER : room->hub->now + TICK_MS;
    room_changed(room);
}

void room_play_hold(struct room *room)
{
    room->starts_in = RESUME_SECONDS;
    room->due = TIME_NEVER;
    room_views_changed(room);
}

void room_play_release(struct room *room)
{
    int wait = 0;

    if (!room->playing || !room->starts_in || room->paused)
        return;
    for (const struct member *member = room->members; member; member = member->next_in_room)
        if (member->absent && seats_steered_by(member))
            wait = room->wait_ms;
    room->due = time_sooner(room->due, room->hub->now + wait + SECOND_MS);
}

/* It is not a player's fault that the server stopped, so one who is not back loses no rating. */
static void excuse_the_absent(struct room *room)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct seat *it = &room->seats[seat];

        if (it->member && !it->member->peer && !it->abandoned)
            it->starter_key[0] = '\0';
    }
}

void room_play_count_down(struct room *room)
{
    room->starts_in--;
    room->due = room->hub->now + (room->starts_in ? SECOND_MS : TICK_MS);
    if (room->starts_in == 0)
        excuse_the_absent(room);
    room_views_changed(room);
}

bool room_play_proceed(struct room *room)
{
    int before = room->session.state.phase;

    if (before == PHASE_OVER || room->stopping) {
        bool restarts = room->config.access == ACCESS_CLOSED || room->config.access == ACCESS_QUICK;
        struct error error;

        return restarts && room_play_start(room, &error);
    }
    /* A replay reveals its seed, from which the next round's crates could be worked out. */
    if (room_is_shared(room) && room_mode(room)->rated && !room->config.seeded &&
        before >= PHASE_FINISHED)
        room->session.setup.seed = hub_random(room->hub);
    if (room->config.rotate && room_mode(room)->competitive && !room_mode(room)->has_goal)
        seats_rotate(room);
    session_proceed(&room->session);
    on_phase_change(room, before);
    room_play_pause(room, false);
    if (room->due == TIME_NEVER)
        schedule_first_tick(room);
    mark_snapshot_due(room);
    return true;
}

static struct round_seat report_seat(const struct room *room, int seat)
{
    const struct session_state *state = &room->session.state;
    struct round_seat report = {
        .abandoned = room->seats[seat].abandoned,
        .won = state->world.winners >> seat & 1,
        .fell = !player_stands(&state->world.players[seat]),
        .team = state->world.players[seat].team,
        .place = state->standings[seat].place,
        .kills = state->standings[seat].round_kills,
        .chains = state->standings[seat].chains - room->seats[seat].chains_before,
    };

    memcpy(report.key, room->seats[seat].starter_key, sizeof report.key);
    return report;
}

static void report_round(struct room *room)
{
    const struct hub_hooks *hooks = &room->hub->hooks;
    const struct session *session = &room->session;
    struct round_report report = {
        .replay = &session->replay,
        .room = room->code,
        .id = room->round_id,
        .map = session->state.title,
        .rated = room_mode(room)->rated,
        .shared = room_is_shared(room),
        .unrated = room->config.unrated,
        .public_title = room_is_public(room) ? room->config.title : "",
        .first_try = session->setup.mode == MODE_DAILY && session->setup.first_try,
        .day = session->setup.challenge,
        .daily = daily_result_of(&session->state),
        .seat_count = session->setup.seats,
    };

    if (room_mode(room)->has_goal && room_is_shared(room) && !room->cup)
        report.champions = tournament_champions(&session->state);
    room->hub->rounds++;
    for (int seat = 0; seat < report.seat_count; seat++) {
        report.seats[seat] = report_seat(room, seat);
        report.listed |= room_is_public(room) && room->seats[seat].had_person;
    }
    if (hooks->round_finished && !room->config.attract_mode)
        hooks->round_finished(hooks->context, &report);
}

/* Keeps, for the replay, the tick since which a bot has played a seat that a person began in. */
static void note_who_steers(struct room *room, int seat)
{
    const struct world *world = &room->session.state.world;
    int *bot_from = &room->session.replay.bot_from[seat];

    if (!room->seats[seat].had_person || !player_stands(&world->players[seat]))
        return;
    if (!seat_needs_bot(&room->seats[seat]))
        *bot_from = 0;
    else if (*bot_from == 0)
        *bot_from = min_int(world->tick + 1, LAST_TICK);
}

static void gather_input(struct room *room, struct session_input *input)
{
    const struct session_state *state = &room->session.state;

    *input = (struct session_input){0};
    if (state->phase != PHASE_PLAYING)
        return;
    for (int seat = 0; seat < room_setup(room)->seats; seat++) {
        struct seat *it = &room->seats[seat];
        struct outside_bot *outside = outside_seat(room, seat);

        if (state->game == GAME_ARENA)
            note_who_steers(room, seat);
        if (outside)
            input->commands[seat].arena = outside_take_command(outside);
        else if (state->game == GAME_ARENA && seat_needs_bot(it))
            input->commands[seat].arena = bot_decide(&it->bot, &state->world);
        else
            input->commands[seat] = command_queue_take(&it->commands);
    }
}

static bool is_settled(const struct session_state *state)
{
    return !session_state_is_live(state) && state->phase_age >= SETTLED_TICKS;
}

/* A closed room waits for its player wherever there is something to read or to choose. */
static bool proceeds_by_itself(const struct room *room)
{
    const struct session_state *state = &room->session.state;
    bool offers_rematch = room_mode(room)->competitive && !room_mode(room)->has_goal;
    bool offers_nothing = state->phase == PHASE_FINISHED
                              ? !offers_rematch
                              : state->phase == PHASE_SCORES && seats_taken(room) == 0;

    if (!room_is_shared(room) && !room->config.attract_mode)
        return offers_nothing && session_phase_expired(&room->session);
    if (state->phase == PHASE_CARD || state->phase == PHASE_OVER)
        return is_settled(state);
    return !session_state_is_live(state) && session_phase_expired(&room->session);
}

static void schedule_next_tick(struct room *room)
{
    struct hub *hub = room->hub;
    int64_t lateness = hub->now - room->due;

    hub->ticks++;
    hub->lateness_ms += (uint64_t)lateness;
    hub->late_ticks += lateness > HUB_LATE_MS;
    if (lateness > CATCH_UP_MAX_MS)
        room->due += lateness - lateness % TICK_MS;
    room->due += TICK_MS;
}

static void step(struct room *room)
{
    struct session_input input;
    int before = room->session.state.phase;

    gather_input(room, &input);
    if (session_tick(&room->session, &input)) {
        room_save(room); /* first, or a crash between the two would have the round count twice */
        report_round(room);
    }
    on_phase_change(room, before);
    if (before == PHASE_PLAYING || room_is_in_play(room))
        outside_show(room);
}

/* Takes further steps after a tick's first, and leaves the events of all of them in the session. */
static void fast_forward(struct room *room)
{
    struct events *events = &room->session.events;
    struct events all = *events;

    for (int more = seats_spare_steps(room->hub, FAST_FORWARD_STEPS - 1);
         more > 0 && room->fast_forward; more--) {
        step(room);
        for (int i = 0; i < events->count; i++)
            events_add(&all, events->list[i]);
    }
    *events = all;
}

bool room_play_tick(struct room *room)
{
    struct session *session = &room->session;

    schedule_next_tick(room);
    seats_fill(room);
    room->fast_forward = room->fast_forward && room_may_fast_forward(room);
    step(room);
    if (room->fast_forward)
        fast_forward(room);
    mark_snapshot_due(room);
    room_send_updates(room, &session->events);
    if (proceeds_by_itself(room))
        return room_play_proceed(room);
    if (is_settled(&session->state))
        room->due = TIME_NEVER;
    return true;
}

/* The seat of a member's nth player, or NOBODY. */
static int seat_of_player(const struct member *member, int player)
{
    unsigned steered = seats_steered_by(member);

    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (steered >> seat & 1 && player-- == 0)
            return seat;
    return NOBODY;
}

void room_play_queue_command(struct member *member, const struct player_command *command)
{
    struct room *room = member->room;
    const struct session_state *state = &room->session.state;
    const struct game_ops *game = game_get(state->game);
    int seat = seat_of_player(member, command->player);

    if (seat == NOBODY || command->game != state->game)
        return;

    struct command_queue *queue = &room->seats[game->shared_control ? 0 : seat].commands;

    if (state->phase == PHASE_PLAYING && !room->paused && !room->starts_in)
        command_queue_add(queue, game, command->action,
                          clamp_int(command->phase_age - state->phase_age, 0, GAME_MAX_LEAD));
    else if (session_state_is_live(state))
        command_queue_prime(queue, game, command->action);
}
