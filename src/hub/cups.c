#include "hub/cups.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/time_units.h"
#include "hub/bracket.h"
#include "hub/chat.h"
#include "hub/code.h"
#include "hub/cup_run.h"
#include "hub/heat_room.h"
#include "hub/player_name.h"
#include "hub/room.h"

static struct cup_run *find_run(const struct hub *hub, const char *code)
{
    for (struct cup_run *run = hub->cups; run && code[0]; run = run->next)
        if (name_same(run->cup.code, code) ||
            (name_same(run->cup.config.league, code) && !cup_is_over(&run->cup)))
            return run;
    return NULL;
}

const struct cup *cups_find(const struct hub *hub, const char *code)
{
    const struct cup_run *run = find_run(hub, code);

    return run ? &run->cup : NULL;
}

int cups_seconds(const struct cup *cup)
{
    return cup_run_seconds((const struct cup_run *)cup);
}

static bool check_limits(const struct hub *hub, const char *key, struct error *error)
{
    int all = 0, own = 0;

    for (const struct cup_run *run = hub->cups; run; run = run->next) {
        all += !cup_is_over(&run->cup);
        own += !cup_is_over(&run->cup) && strcmp(run->cup.organiser_key, key) == 0;
    }
    if (!key[0])
        return error_set(error, "It takes an SSH key to open a cup.");
    if (own >= CUPS_PER_ORGANISER)
        return error_set(error, "You can have %d cups at a time. Finish or cancel one.", own);
    return all < CUPS_MAX || error_set(error, "The server has %d cups, which is its limit.", all);
}

bool cups_check(const struct hub *hub, const char *key, struct cup_config *config,
                struct error *error)
{
    struct setup setup = heat_room_setup(config, config->seats);

    text_clean(config->title, sizeof config->title, config->title, INT_MAX);
    if (text_width(config->title) > ROOM_TITLE_COLUMNS)
        return error_set(error, "A cup's title has at most %d columns.", ROOM_TITLE_COLUMNS);
    return check_limits(hub, key, error) && setup_check(&setup, hub->catalog, error) &&
           (!config->league[0] || code_choose(config->league, config->league, error));
}

static void assign_code(struct hub *hub, struct cup *cup)
{
    char code[ROOM_CODE_SIZE] = CUP_CODE_PREFIX;

    do
        code_generate(code + strlen(CUP_CODE_PREFIX), PRIVATE_CODE_LENGTH, hub_random(hub));
    while (find_run(hub, code));
    memcpy(cup->code, code, sizeof code);
}

static void begin(struct cup_run *run, const struct identity *organiser)
{
    struct cup *cup = &run->cup;
    int64_t start = run->hub->now + (int64_t)cup->config.delay_minutes * MINUTE_MS;

    assign_code(run->hub, cup);
    cup->seed = hub_random(run->hub);
    cup->champion = NO_ENTRANT;
    text_copy(cup->organiser, sizeof cup->organiser, organiser->name);
    text_copy(cup->organiser_key, sizeof cup->organiser_key, organiser->key);
    if (!cup->config.title[0])
        snprintf(cup->config.title, sizeof cup->config.title, "%s%s", organiser->name,
                 organiser->name[0] ? "'s cup" : "Cup");
    run->deadline = cup->config.delay_minutes ? start : TIME_NEVER;
    run->expires = start + (int64_t)CUP_OPEN_HOURS * HOUR_MS;
}

const struct cup *cups_open(struct hub *hub, const struct identity *organiser,
                            const struct cup_config *config, struct error *error)
{
    struct cup_config checked = *config;
    struct cup_run **last = &hub->cups;

    if (!cups_check(hub, organiser->key, &checked, error))
        return NULL;

    struct cup_run *run = calloc(1, sizeof *run);

    if (!run) {
        error_system(error, "Cannot open a cup");
        return NULL;
    }
    run->hub = hub;
    run->unsaved = true;
    run->cup.config = checked;
    begin(run, organiser);
    while (*last)
        last = &(*last)->next;
    *last = run;
    hub_schedule_housekeeping(hub, 0);
    return &run->cup;
}

static bool is_listed_for(const struct cup *cup, const char *key)
{
    struct identity who = {0};

    text_copy(who.key, sizeof who.key, key);
    return !cup->config.unlisted || (key[0] && (strcmp(cup->organiser_key, key) == 0 ||
                                                bracket_find(cup, &who) != NO_ENTRANT));
}

void cups_list(const struct hub *hub, const char *key, const char *league, struct cup_list *list)
{
    for (const struct cup_run *run = hub->cups; run; run = run->next) {
        const struct cup *cup = &run->cup;

        if (cup_is_over(cup) || !is_listed_for(cup, key) || list->cup_count == CUP_LIST_MAX ||
            (league[0] && !name_same(league, cup->config.league)))
            continue;

        struct cup_summary *summary = &list->cups[list->cup_count++];

        *summary = (struct cup_summary){.state = cup->state, .players = cup_count_in(cup)};
        text_copy(summary->code, sizeof summary->code, cup->code);
        text_copy(summary->title, sizeof summary->title, cup->config.title);
        text_copy(summary->league, sizeof summary->league, cup->config.league);
    }
}

static bool remove_entrant(struct cup_run *run, const char *name, struct error *error)
{
    for (int i = 0; i < run->cup.entrant_count; i++) {
        if (run->cup.entrants[i].status != ENTRANT_IN ||
            !name_same(run->cup.entrants[i].name, name))
            continue;

        int heat = cup_heat_of(&run->cup, i);

        /* Otherwise an organiser could make an opponent lose a rated round. */
        if (heat != NO_HEAT && run->rooms[heat] && room_is_rated(run->rooms[heat]))
            return error_set(error, "%s is playing a rated round. Wait for its end.", name);
        cup_run_drop(run, i, ENTRANT_REMOVED);
        if (run->players[i])
            chat_alert(run->players[i], "The organiser has removed you from the cup.");
        return true;
    }
    return error_set(error, "Nobody called %s is in the cup.", name);
}

static bool manage(struct cup_run *run, const struct cup_request *request, struct error *error)
{
    if (cup_is_over(&run->cup))
        return error_set(error, "The cup is over.");
    if (request->action == CUP_START)
        return cup_run_start(run, error);
    if (request->action == CUP_REMOVE)
        return remove_entrant(run, request->name, error);
    cup_run_cancel(run);
    return true;
}

bool cups_manage(struct hub *hub, const char *code, const struct cup_request *request,
                 struct error *error)
{
    struct cup_run *run = find_run(hub, code);
    bool ok = run ? manage(run, request, error) : error_set(error, "No such cup is open.");

    cup_runs_update(hub);
    return ok;
}

/* Nobody can play two heats at once. */
static bool check_not_elsewhere(const struct cup_run *run, const struct member *member,
                                struct error *error)
{
    for (const struct cup_run *other = run->hub->cups; other; other = other->next) {
        int entrant = bracket_find(&other->cup, &member->identity);

        if (other != run && !cup_is_over(&other->cup) && entrant != NO_ENTRANT &&
            other->cup.entrants[entrant].status == ENTRANT_IN)
            return error_set(error, "To play here, first withdraw from %s (%s).",
                             other->cup.config.title, other->cup.code);
    }
    return true;
}

static bool enter(struct cup_run *run, struct member *member, struct error *error)
{
    int entrant = check_not_elsewhere(run, member, error)
                      ? bracket_enter(&run->cup, &member->identity, error)
                      : NO_ENTRANT;

    /* The entrant may have been someone else's, who is no longer in. */
    if (entrant != NO_ENTRANT && run->players[entrant] &&
        bracket_find(&run->cup, &run->players[entrant]->identity) != entrant)
        run->players[entrant] = NULL;
    cup_run_attach(run, member, entrant != NO_ENTRANT);
    return entrant != NO_ENTRANT;
}

bool cups_join(struct member *member, const char *code, bool plays)
{
    struct cup_run *run = find_run(member->hub, code);
    struct error error;

    if (!run)
        return false;
    if (member->room && member->room->cup != run)
        room_leave(member, false);
    if (!plays || cup_is_over(&run->cup))
        cup_run_attach(run, member, false);
    else if (!enter(run, member, &error))
        chat_alert(member, error.text);
    return true;
}

static bool withdraw(struct member *member, struct error *error)
{
    struct cup_run *run = member->cup;
    int entrant = cup_run_entrant(member);

    if (entrant == NO_ENTRANT || cup_is_over(&run->cup) ||
        run->cup.entrants[entrant].status != ENTRANT_IN)
        return error_set(error, "You are not playing in this cup.");
    cup_run_drop(run, entrant, ENTRANT_WITHDRAWN);
    return true;
}

bool cups_act(struct member *member, const struct cup_request *request, struct error *error)
{
    struct cup_run *run = member->cup;

    if (request->action == CUP_LEAVE) {
        cup_run_detach(member);
        return true;
    }
    if (!run)
        return error_set(error, "You are not in a cup.");
    if (request->action == CUP_ENTER)
        return enter(run, member, error);
    if (request->action == CUP_WITHDRAW)
        return withdraw(member, error);
    if (strcmp(run->cup.organiser_key, member->identity.key) != 0)
        return error_set(error, "Only the cup's organiser can do that.");
    return manage(run, request, error);
}
