#include "proto/challenge_rooms.h"

#include "base/text.h"
#include "content/catalog_load.h"
#include "match/session.h"

enum { OPPONENTS = 3, LAYOUTS = 16 /* seeds in a row that differ only in the arena's layout */ };

struct challenge {
    const char *map, *rules;
    int objective;
    int bots[OPPONENTS]; /* enum bot_level; BOT_IDLE for none */
};

/* A change to any of these lists changes every day's challenge. */
static const char *const daily_maps[] = {
    "colosseum", "caldera", "catacombs", "classic", "foundry",   "funfair", "glacier", "hedges",
    "keep",      "oasis",   "orchard",   "pinball", "warehouse", "volley",  "wormhole"};
static const char *const daily_rules[] = {"classic", "league", "bubble", "party", "party"};
static const int daily_objectives[] = {OBJECTIVE_LAST_STANDING, OBJECTIVE_LAST_STANDING,
                                       OBJECTIVE_CROWN, OBJECTIVE_PAINT};
static const int daily_bots[] = {BOT_EASY, BOT_NORMAL, BOT_NORMAL, BOT_HARD};

static const struct {
    const char *title;
    struct challenge challenge;
} rungs[LADDER_RUNGS] = {
    {"Spark", {"duel", "classic", .bots = {BOT_EASY}}},
    {"Squib", {"classic", "classic", .bots = {BOT_EASY, BOT_EASY, BOT_EASY}}},
    {"Sparkler", {"duel", "classic", .bots = {BOT_NORMAL}}},
    {"Cracker", {"orchard", "classic", .bots = {BOT_EASY, BOT_NORMAL, BOT_NORMAL}}},
    {"Banger", {"foundry", "league", .bots = {BOT_NORMAL, BOT_NORMAL, BOT_NORMAL}}},
    {"Rocket", {"duel", "classic", .bots = {BOT_HARD}}},
    {"Mortar", {"glacier", "classic", .bots = {BOT_NORMAL, BOT_HARD, BOT_HARD}}},
    {"Powder Keg", {"funfair", "party", .bots = {BOT_HARD, BOT_HARD, BOT_HARD}}},
    {"Dynamite", {"duel", "classic", .bots = {BOT_EXPERT}}},
    {"Volcano", {"caldera", "league", .bots = {BOT_HARD, BOT_HARD, BOT_EXPERT}}},
    {"Meteor", {"wormhole", "party", .bots = {BOT_HARD, BOT_EXPERT, BOT_EXPERT}}},
    {"Supernova", {"classic", "classic", .bots = {BOT_EXPERT, BOT_EXPERT, BOT_EXPERT}}},
};

static void make_room(struct room_config *config, enum mode_id mode, int number,
                      const struct challenge *challenge)
{
    struct setup *setup = &config->setup;

    room_config_default(config, mode, ACCESS_CLOSED);
    text_copy(setup->map, sizeof setup->map, challenge->map);
    text_copy(setup->rules, sizeof setup->rules, challenge->rules);
    setup->objective = challenge->objective;
    setup->challenge = number;
    setup->seats = 1;
    /* No bot plays for a player whose link has gone silent. */
    config->seats[CHALLENGER] = (struct seat_config){SEAT_PERSON, BOT_IDLE};
    for (int i = 0; i < OPPONENTS && challenge->bots[i] != BOT_IDLE; i++)
        config->seats[setup->seats++] = (struct seat_config){SEAT_BOT, challenge->bots[i]};
}

uint64_t daily_public_seed(int day)
{
    return rng_mix(0, (uint64_t)day) / LAYOUTS * LAYOUTS;
}

void daily_room(struct room_config *config, int day, uint64_t seed)
{
    struct rng rng = {seed / LAYOUTS};
    struct challenge challenge = {.bots = {BOT_EASY, BOT_NORMAL}};

    challenge.map = daily_maps[rng_below(&rng, COUNT(daily_maps))];
    challenge.rules = daily_rules[rng_below(&rng, COUNT(daily_rules))];
    challenge.objective = daily_objectives[rng_below(&rng, COUNT(daily_objectives))];
    challenge.bots[OPPONENTS - 1] = daily_bots[rng_below(&rng, COUNT(daily_bots))];
    make_room(config, MODE_DAILY, day, &challenge);
    config->setup.seed = seed;
    config->seeded = true;
}

/* The opponents are seeded as a hub seeds them, so they answer the same moves in the same way. */
static bool hard_bot_wins(struct session *session, const struct room_config *config)
{
    const struct session_state *state = &session->state;
    struct session_input input = {0};
    struct bot bots[MAX_PLAYERS];

    session->recording = false;
    session_enter(session, PHASE_PLAYING);
    for (int seat = 0; seat < config->setup.seats; seat++)
        bot_begin(&bots[seat], seat == CHALLENGER ? BOT_HARD : config->seats[seat].level, seat,
                  rng_mix(config->setup.seed, (uint64_t)state->round));
    do {
        for (int seat = 0; seat < config->setup.seats; seat++)
            input.commands[seat].arena = bot_decide(&bots[seat], &state->world);
    } while (!session_tick(session, &input));
    return daily_result_of(state).won;
}

bool daily_find_winnable(uint64_t *seed, struct error *error)
{
    struct catalog catalog = {0};
    bool ok = catalog_load_shipped(&catalog, error), won = false;

    while (ok && !won) {
        struct room_config config;
        struct session session;

        daily_room(&config, 0, *seed);
        ok = session_start(&session, &config.setup, &catalog, error);
        if (ok) {
            won = hard_bot_wins(&session, &config);
            session_free(&session);
        }
        *seed += !won;
    }
    catalog_free(&catalog);
    return ok;
}

void ladder_room(struct room_config *config, int rung)
{
    make_room(config, MODE_LADDER, rung, &rungs[rung].challenge);
}

const char *ladder_title(int rung)
{
    return rungs[rung].title;
}
