#include "hub/bracket.h"

#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "hub/player_name.h"
#include "match/standings.h"

int bracket_find(const struct cup *cup, const struct identity *who)
{
    for (int i = 0; i < cup->entrant_count; i++) {
        const struct entrant *entrant = &cup->entrants[i];

        if (strcmp(entrant->key, who->key) == 0 &&
            (who->key[0] || name_same(entrant->name, who->name)))
            return i;
    }
    return NO_ENTRANT;
}

/* The latest entrant who is in and away. There must be one. */
static int find_away(const struct cup *cup)
{
    int i = cup->entrant_count - 1;

    while (!(cup->entrants[i].status == ENTRANT_IN && cup->entrants[i].away))
        i--;
    return i;
}

/* A new entrant or, if there is no space for one, that of someone who is no longer in. */
static int find_unused(struct cup *cup)
{
    int i = 0;

    if (cup->entrant_count < CUP_MAX_ENTRANTS)
        return cup->entrant_count++;
    while (cup->entrants[i].status == ENTRANT_IN)
        i++;
    return i;
}

static bool check_entry(const struct cup *cup, int index, struct error *error)
{
    if (index != NO_ENTRANT && cup->entrants[index].status == ENTRANT_REMOVED)
        return error_set(error, "The organiser has removed you from this cup.");
    if (!cup_takes_entries(cup))
        return error_set(error, "The cup takes no more entries. You can watch and chat.");
    if (cup_count_present(cup) >= cup->config.size)
        return error_set(error, "The cup is full, with %d players. You can watch and chat.",
                         cup->config.size);
    return true;
}

int bracket_enter(struct cup *cup, const struct identity *who, struct error *error)
{
    int index = bracket_find(cup, who);

    if (index != NO_ENTRANT && cup->entrants[index].status == ENTRANT_IN)
        return index;
    if (!check_entry(cup, index, error))
        return NO_ENTRANT;
    if (cup_count_in(cup) >= cup->config.size)
        cup->entrants[find_away(cup)].status = ENTRANT_NO_SHOW;
    if (index == NO_ENTRANT)
        index = find_unused(cup);

    struct entrant *entrant = &cup->entrants[index];

    *entrant = (struct entrant){.rating = who->rating};
    text_copy(entrant->name, sizeof entrant->name, who->name);
    text_copy(entrant->key, sizeof entrant->key, who->key);
    if (cup->state == CUP_DRAWN)
        bracket_draw(cup);
    return index;
}

void bracket_drop(struct cup *cup, int entrant, enum entrant_status status)
{
    cup->entrants[entrant].status = status;
    if (cup->state == CUP_DRAWN)
        bracket_draw(cup);
}

/* Greater for one who went further. Whoever left comes after those whom their last stage beat. */
static int progress_of(const struct entrant *entrant)
{
    int within = entrant->status == ENTRANT_IN    ? MAX_PLAYERS + 1
                 : entrant->status == ENTRANT_OUT ? MAX_PLAYERS + 1 - entrant->rank
                                                  : 0;

    return entrant->stage * (MAX_PLAYERS + 2) + within;
}

static void finish(struct cup *cup, int champion)
{
    cup->champion = champion;
    cup->state = champion == NO_ENTRANT ? CUP_CANCELLED : CUP_FINISHED;
    for (int i = 0; i < cup->entrant_count && champion != NO_ENTRANT; i++) {
        struct entrant *entrant = &cup->entrants[i];

        entrant->place = entrant->rank > 0;
        for (int other = 0; other < cup->entrant_count && entrant->rank; other++)
            entrant->place += cup->entrants[other].rank &&
                              progress_of(&cup->entrants[other]) > progress_of(entrant);
    }
}

/* By the rank in the last heat, then by rating, then by lot. */
static bool is_seeded_above(const struct cup *cup, int a, int b)
{
    const struct entrant *one = &cup->entrants[a], *other = &cup->entrants[b];

    if (one->rank != other->rank)
        return one->rank < other->rank;
    if (one->rating != other->rating)
        return one->rating > other->rating;
    return rng_mix(cup->seed, (uint64_t)a) < rng_mix(cup->seed, (uint64_t)b);
}

/* Fills `order` with those who are in, the top seed first. Returns how many. */
static int seed_entrants(const struct cup *cup, int order[CUP_MAX_ENTRANTS])
{
    int count = 0;

    for (int i = 0; i < cup->entrant_count; i++) {
        if (cup->entrants[i].status != ENTRANT_IN)
            continue;

        int at = count++;

        for (; at > 0 && is_seeded_above(cup, i, order[at - 1]); at--)
            order[at] = order[at - 1];
        order[at] = i;
    }
    return count;
}

/* Seeds are dealt to the heats forwards and then backwards, so that the heats are even. */
static void deal(struct heat *heats, int heat_count, const int *order, int count)
{
    for (int i = 0; i < count; i++) {
        bool backwards = i / heat_count % 2;
        struct heat *heat = &heats[backwards ? heat_count - 1 - i % heat_count : i % heat_count];

        heat->seats[heat->count++].entrant = order[i];
    }
}

void bracket_draw(struct cup *cup)
{
    int order[CUP_MAX_ENTRANTS];
    int count = seed_entrants(cup, order);
    int seats = cup->config.seats;
    int heat_count = (count + seats - 1) / seats;

    while (cup->heat_count > 0 && cup->heats[cup->heat_count - 1].stage == cup->stage)
        cup->heat_count--;
    /* Only a damaged cup has more heats than fit. Nobody is champion without playing. */
    if (count < 2 || cup->heat_count + heat_count > CUP_MAX_HEATS) {
        finish(cup, count == 1 && cup->stage > 0 ? order[0] : NO_ENTRANT);
        return;
    }

    struct heat *heats = &cup->heats[cup->heat_count];

    for (int i = 0; i < heat_count; i++)
        heats[i] = (struct heat){.stage = cup->stage};
    deal(heats, heat_count, order, count);
    for (int i = 0; i < heat_count; i++)
        heats[i].advance = heat_count == 1 ? 1 : min_int(seats / 2, (heats[i].count + 1) / 2);
    cup->heat_count += heat_count;
    cup->state = CUP_DRAWN;
}

void bracket_begin_stage(struct cup *cup)
{
    static const struct standing unplayed[MAX_PLAYERS];

    cup->state = CUP_PLAYING;
    for (int i = 0; i < cup->heat_count; i++)
        if (cup->heats[i].stage == cup->stage && cup->heats[i].count == 1)
            bracket_finish_heat(cup, i, unplayed, 0);
}

static bool ranks_above(const struct standing *standings, unsigned forfeits, int a, int b)
{
    const struct standing *one = &standings[a], *other = &standings[b];

    if ((forfeits >> a & 1) != (forfeits >> b & 1))
        return forfeits >> b & 1;
    return standing_is_ahead(one, other) || (!standing_is_ahead(other, one) && a < b);
}

static void settle_seat(struct cup *cup, const struct heat *heat, const struct heat_seat *seat)
{
    struct entrant *entrant = &cup->entrants[seat->entrant];

    entrant->rank = seat->rank;
    if (entrant->status != ENTRANT_IN)
        return;
    if (seat->rank > heat->advance)
        entrant->status = ENTRANT_OUT;
    else
        entrant->stage++;
}

static bool stage_is_done(const struct cup *cup)
{
    for (int i = 0; i < cup->heat_count; i++)
        if (cup->heats[i].state != HEAT_DONE)
            return false;
    return true;
}

void bracket_finish_heat(struct cup *cup, int index, const struct standing *standings,
                         unsigned forfeits)
{
    struct heat *heat = &cup->heats[index];

    for (int seat = 0; seat < heat->count; seat++)
        if (cup->entrants[heat->seats[seat].entrant].status != ENTRANT_IN)
            forfeits |= 1U << seat;
    for (int seat = 0; seat < heat->count; seat++) {
        heat->seats[seat].points = standings[seat].points;
        heat->seats[seat].rank = 1;
        for (int other = 0; other < heat->count; other++)
            heat->seats[seat].rank += ranks_above(standings, forfeits, other, seat);
        settle_seat(cup, heat, &heat->seats[seat]);
    }
    heat->state = HEAT_DONE;
    heat->room[0] = '\0';
    if (stage_is_done(cup)) {
        cup->stage++;
        bracket_draw(cup);
    }
}

int bracket_league_points(int place)
{
    static const struct {
        int last_place, points;
    } bands[] = {{0, 0}, {1, 12}, {2, 9}, {3, 7}, {4, 6}, {6, 5}, {8, 4}, {12, 3}, {16, 2}};

    for (int i = 0; i < COUNT(bands); i++)
        if (place <= bands[i].last_place)
            return bands[i].points;
    return 1;
}
