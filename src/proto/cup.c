#include "proto/cup.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_SEATS = 4, DEFAULT_ROUNDS = 6, DEFAULT_BREAK = 20, MINUTE = 60, HOUR = 60 * MINUTE };

const char *const cup_state_names[CUP_STATE_COUNT] = {"open", "drawn", "playing", "finished",
                                                      "cancelled"};
const char *const entrant_status_names[ENTRANT_STATUS_COUNT] = {"in", "out", "withdrawn", "no-show",
                                                                "removed"};

void cup_config_default(struct cup_config *config)
{
    *config = (struct cup_config){.size = CUP_MAX_ENTRANTS,
                                  .seats = DEFAULT_SEATS,
                                  .rounds = DEFAULT_ROUNDS,
                                  .break_seconds = DEFAULT_BREAK};
}

bool cup_is_code(const char *text)
{
    return strncasecmp(text, CUP_CODE_PREFIX, strlen(CUP_CODE_PREFIX)) == 0;
}

int cup_count_in(const struct cup *cup)
{
    int count = 0;

    for (int i = 0; i < cup->entrant_count; i++)
        count += cup->entrants[i].status == ENTRANT_IN;
    return count;
}

int cup_count_present(const struct cup *cup)
{
    int count = 0;

    for (int i = 0; i < cup->entrant_count; i++)
        count += cup->entrants[i].status == ENTRANT_IN && !cup->entrants[i].away;
    return count;
}

int cup_count_advancing(const struct cup *cup, int stage)
{
    int count = 0;

    for (int i = 0; i < cup->heat_count; i++)
        if (cup->heats[i].stage == stage)
            count += cup->heats[i].advance;
    return count;
}

int cup_heat_of(const struct cup *cup, int entrant)
{
    for (int i = 0; i < cup->heat_count; i++)
        for (int seat = 0; cup->heats[i].stage == cup->stage && seat < cup->heats[i].count; seat++)
            if (cup->heats[i].seats[seat].entrant == entrant)
                return i;
    return NO_HEAT;
}

void cup_name_heat(const struct cup *cup, int heat, char name[ROOM_TITLE_SIZE])
{
    if (cup_count_advancing(cup, cup->heats[heat].stage) == 1)
        snprintf(name, ROOM_TITLE_SIZE, "Final");
    else
        snprintf(name, ROOM_TITLE_SIZE, "Heat %d", heat + 1);
}

static void describe_start(const struct cup *cup, int seconds, char text[CUP_TEXT_SIZE])
{
    int missing = CUP_MIN_ENTRANTS - cup_count_present(cup);

    if (seconds >= HOUR)
        snprintf(text, CUP_TEXT_SIZE, "The draw is in %d h %d min.", seconds / HOUR,
                 seconds % HOUR / MINUTE);
    else if (seconds)
        snprintf(text, CUP_TEXT_SIZE, "The draw is in %d:%02d.", seconds / MINUTE,
                 seconds % MINUTE);
    else if (missing > 0)
        snprintf(text, CUP_TEXT_SIZE, "Waiting for at least %d more to come.", missing);
    else
        snprintf(text, CUP_TEXT_SIZE, "The draw is made when the organiser says, or %d are here.",
                 cup->config.size);
}

static void describe_break(const struct cup *cup, int seconds, char text[CUP_TEXT_SIZE])
{
    const char *next =
        cup_count_advancing(cup, cup->stage) == 1 ? "The final begins" : "The heats begin";

    if (seconds)
        snprintf(text, CUP_TEXT_SIZE, "%s in %d s.", next, seconds);
    else
        snprintf(text, CUP_TEXT_SIZE, "%s once those who are away come back, or time out.", next);
}

static void describe_play(const struct cup *cup, char text[CUP_TEXT_SIZE])
{
    int advancing = cup_count_advancing(cup, cup->stage);

    if (advancing == 1)
        snprintf(text, CUP_TEXT_SIZE, "The final is being played.");
    else
        snprintf(text, CUP_TEXT_SIZE, "When these heats end, %d go on to the %s.", advancing,
                 advancing <= cup->config.seats ? "final" : "next stage");
}

void cup_describe_next(const struct cup *cup, int seconds, char text[CUP_TEXT_SIZE])
{
    if (cup->state == CUP_OPEN)
        describe_start(cup, seconds, text);
    else if (cup->state == CUP_DRAWN)
        describe_break(cup, seconds, text);
    else if (cup->state == CUP_PLAYING)
        describe_play(cup, text);
    else if (cup->champion != NO_ENTRANT)
        snprintf(text, CUP_TEXT_SIZE, "%s is the champion!", cup->entrants[cup->champion].name);
    else
        snprintf(text, CUP_TEXT_SIZE, "The cup has been cancelled.");
}

void cup_drop_keys(struct cup *cup)
{
    memset(cup->organiser_key, 0, sizeof cup->organiser_key);
    for (int i = 0; i < cup->entrant_count; i++)
        memset(cup->entrants[i].key, 0, sizeof cup->entrants[i].key);
}

void cup_config_wire(struct wire *wire, struct cup_config *config)
{
    wire_text(wire, config->title, sizeof config->title);
    wire_text(wire, config->league, sizeof config->league);
    wire_text(wire, config->rules, sizeof config->rules);
    wire_text(wire, config->map, sizeof config->map);
    wire_int8(wire, &config->size, CUP_MIN_ENTRANTS, CUP_MAX_ENTRANTS);
    wire_int8(wire, &config->seats, 2, MAX_PLAYERS);
    wire_int8(wire, &config->rounds, 1, CUP_MAX_ROUNDS);
    wire_tagged_int(wire, 1, &config->goal, 0, MAX_GOAL);
    wire_tagged_int(wire, 2, &config->break_seconds, 0, CUP_MAX_BREAK);
    wire_tagged_int(wire, 3, &config->delay_minutes, 0, CUP_MAX_DELAY);
    wire_tagged_bool(wire, 4, &config->unlisted);
    wire_tagged_bool(wire, 5, &config->unrated);
    wire_tags_end(wire);
}

static void entrant_wire(struct wire *wire, struct entrant *entrant)
{
    wire_text(wire, entrant->name, sizeof entrant->name);
    wire_text(wire, entrant->key, sizeof entrant->key);
    wire_int16(wire, &entrant->rating, 0, RATING_MAX);
    wire_int8(wire, &entrant->status, 0, ENTRANT_STATUS_COUNT - 1);
    wire_bool(wire, &entrant->away);
    wire_int8(wire, &entrant->stage, 0, CUP_MAX_HEATS);
    wire_int8(wire, &entrant->rank, 0, MAX_PLAYERS);
    wire_int8(wire, &entrant->place, 0, CUP_MAX_ENTRANTS);
}

static void heat_wire(struct wire *wire, struct heat *heat, const struct cup *cup)
{
    wire_int8(wire, &heat->stage, 0, cup->stage);
    wire_int8(wire, &heat->state, 0, HEAT_STATE_COUNT - 1);
    wire_int8(wire, &heat->count, 1, MAX_PLAYERS);
    wire_int8(wire, &heat->advance, 1, heat->count);
    for (int seat = 0; seat < heat->count && !wire->failed; seat++) {
        wire_int8(wire, &heat->seats[seat].entrant, 0, CUP_MAX_ENTRANTS - 1);
        wire_require(wire, heat->seats[seat].entrant < cup->entrant_count);
        wire_int16(wire, &heat->seats[seat].points, 0, UINT16_MAX);
        wire_int8(wire, &heat->seats[seat].rank, 0, MAX_PLAYERS);
    }
    wire_text(wire, heat->room, sizeof heat->room);
}

void cup_wire(struct wire *wire, struct cup *cup)
{
    int version = CUP_VERSION;

    wire_int8(wire, &version, 1, CUP_VERSION);
    wire_text(wire, cup->code, sizeof cup->code);
    cup_config_wire(wire, &cup->config);
    wire_text(wire, cup->organiser, sizeof cup->organiser);
    wire_text(wire, cup->organiser_key, sizeof cup->organiser_key);
    wire_u64(wire, &cup->seed);
    wire_int8(wire, &cup->state, 0, CUP_STATE_COUNT - 1);
    wire_int8(wire, &cup->stage, 0, CUP_MAX_HEATS);
    wire_int8(wire, &cup->entrant_count, 0, CUP_MAX_ENTRANTS);
    for (int i = 0; i < cup->entrant_count && !wire->failed; i++)
        entrant_wire(wire, &cup->entrants[i]);
    wire_int8(wire, &cup->champion, NO_ENTRANT, cup->entrant_count - 1);
    wire_require(wire, (cup->state == CUP_FINISHED) == (cup->champion != NO_ENTRANT));
    wire_int8(wire, &cup->heat_count, 0, CUP_MAX_HEATS);
    for (int i = 0; i < cup->heat_count && !wire->failed; i++)
        heat_wire(wire, &cup->heats[i], cup);
}

void cup_view_wire(struct wire *wire, struct cup_view *view)
{
    cup_wire(wire, &view->cup);
    wire_int(wire, &view->seconds, 0, INT_MAX);
    wire_int8(wire, &view->entrant, NO_ENTRANT, view->cup.entrant_count - 1);
    wire_bool(wire, &view->organising);
    wire_bool(wire, &view->arrived);
}
