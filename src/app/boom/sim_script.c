/* `boom sim` with a script: written moves in, JSON Lines out. Players count from 1 here. */
#include <stdio.h>

#include "app/boom/sim.h"
#include "base/file.h"
#include "content/script_file.h"

/* Nobody is 0. */
static int number_of(int player)
{
    return player == NOBODY ? 0 : player + 1;
}

static void print_winners(const struct world *world)
{
    const char *comma = "";

    printf(",\"winners\":[");
    for (int i = 0; i < world->player_count; i++) {
        if (world->winners >> i & 1) {
            printf("%s%d", comma, number_of(i));
            comma = ",";
        }
    }
    printf("]");
}

static void print_event(const struct world *world, const struct event *event)
{
    /* Events without a row are not printed. */
    static const struct {
        const char *name;
        bool player, by, item, place, winners;
    } rows[EVENT_COUNT] = {
        [EVENT_BOMB] = {"bomb", .player = true, .place = true},
        [EVENT_BLAST] = {"blast", .player = true, .place = true},
        [EVENT_CRATE] = {"crate", .place = true},
        [EVENT_PICKUP] = {"pickup", .player = true, .item = true},
        [EVENT_TRAP] = {"trap", .player = true, .by = true},
        [EVENT_RESCUE] = {"rescue", .player = true, .by = true},
        [EVENT_DEATH] = {"death", .player = true, .by = true},
        [EVENT_RETURN] = {"return", .player = true, .place = true},
        [EVENT_CROWN] = {"crown", .player = true, .place = true},
        [EVENT_CROWN_LOST] = {"crown-lost", .player = true, .place = true},
        [EVENT_THROW] = {"throw", .player = true, .place = true},
        [EVENT_BOUNCE] = {"bounce", .player = true, .place = true},
        [EVENT_LAND] = {"land", .player = true, .place = true},
        [EVENT_DAZE] = {"daze", .player = true, .by = true},
        [EVENT_JUMP] = {"jump", .player = true, .place = true},
        [EVENT_END] = {"end", .winners = true},
    };
    int type = event->type;

    if (!rows[type].name)
        return;
    printf("{\"tick\":%d,\"event\":\"%s\"", world->tick, rows[type].name);
    if (rows[type].player)
        printf(",\"player\":%d", number_of(event->player));
    if (rows[type].by)
        printf(",\"by\":%d", number_of(event->by));
    if (rows[type].item)
        printf(",\"kind\":\"%s\"", item_kinds[event->kind].name);
    if (rows[type].place)
        printf(",\"x\":%d,\"y\":%d", event->at.x, event->at.y);
    if (rows[type].winners)
        print_winners(world);
    puts("}");
}

static void print_state(const struct world *world)
{
    printf("{\"tick\":%d,\"event\":\"state\",\"players\":[", world->tick);
    for (int i = 0; i < world->player_count; i++) {
        const struct player *player = &world->players[i];
        struct point at = player_tile(player);

        printf("%s{\"player\":%d,\"alive\":%s,\"x\":%d,\"y\":%d,\"bombs\":%d,\"range\":%d,"
               "\"speed\":%d",
               i ? "," : "", number_of(i), player_stands(player) ? "true" : "false", at.x, at.y,
               player->bombs, player->range, player->speed);
        if (world_objective(world)->is_contest)
            printf(",\"score\":%d", world->contest.scores[i]);
        putchar('}');
    }
    puts("]}");
}

static void play(struct script *script, const struct plan *plan, int ticks, struct replay *replay)
{
    struct session session;
    const struct world *world = &session.state.world;

    session_start_round(&session, plan, replay != NULL);
    while (!world->over && world->tick < ticks) {
        struct command commands[MAX_PLAYERS];
        struct session_input input = {0};

        script_commands(script, world->tick + 1, commands);
        for (int i = 0; i < world->player_count; i++)
            input.commands[i].arena = commands[i];
        session_tick(&session, &input);
        for (int i = 0; i < session.events.count; i++)
            print_event(world, &session.events.list[i]);
    }
    print_state(world);
    if (!replay)
        return;
    *replay = session.replay;
    for (int i = 0; i < plan->player_count; i++)
        snprintf(replay->names[i], PLAYER_NAME_SIZE, "Player %d", number_of(i));
}

int sim_script(const struct sim_request *request, const struct plan *plan, struct replay *replay,
               struct error *error)
{
    struct buffer text = {0};
    struct script script = {0};
    bool ok =
        file_read(request->script, FILE_TYPED_MAX, &text, error) &&
        script_parse(&script, plan->player_count, request->script, text.data, text.length, error);

    if (ok)
        play(&script, plan, request->ticks, replay);
    script_free(&script);
    buffer_free(&text);
    return ok ? STATUS_OK : STATUS_FAILED;
}
