#include "proto/records.h"

#include <limits.h>

void user_text_wire(struct wire *wire, struct user_text *user_text)
{
    wire_text(wire, user_text->name, sizeof user_text->name);
    wire_bool(wire, &user_text->deferred);
    wire_int(wire, &user_text->length, 0, USER_TEXT_MAX);
    if (!wire->failed)
        wire_bytes(wire, user_text->text, (size_t)user_text->length);
}

static void record_wire(struct wire *wire, struct record *record)
{
    int *const counts[] = {&record->rank,  &record->rounds, &record->rated_rounds, &record->wins,
                           &record->kills, &record->chains, &record->deaths};

    wire_text(wire, record->name, sizeof record->name);
    wire_int(wire, &record->rating, 0, RATING_MAX);
    for (int i = 0; i < COUNT(counts); i++)
        wire_int(wire, counts[i], 0, INT_MAX);
}

void leaderboard_wire(struct wire *wire, struct leaderboard *leaderboard)
{
    wire_int(wire, &leaderboard->count, 0, LEADERBOARD_MAX);
    for (int i = 0; i < leaderboard->count && !wire->failed; i++)
        record_wire(wire, &leaderboard->list[i]);
}

static void replay_entry_wire(struct wire *wire, struct replay_entry *entry)
{
    wire_u32(wire, &entry->id, UINT32_MAX);
    wire_u64(wire, &entry->played_at);
    wire_text(wire, entry->map, sizeof entry->map);
    wire_int(wire, &entry->ticks, 0, LAST_TICK);
    wire_int(wire, &entry->place, 0, MAX_PLAYERS);
    wire_int(wire, &entry->seats, 0, MAX_PLAYERS);
    wire_bool(wire, &entry->rated);
    wire_int(wire, &entry->change, -RATING_MAX, RATING_MAX);
}

void profile_wire(struct wire *wire, struct profile *profile)
{
    record_wire(wire, &profile->record);
    wire_u64(wire, &profile->since);
    titles_wire(wire, &profile->titles);
    wire_int(wire, &profile->replay_count, 0, PROFILE_REPLAYS);
    for (int i = 0; i < profile->replay_count && !wire->failed; i++)
        replay_entry_wire(wire, &profile->replays[i]);
}

void receipt_wire(struct wire *wire, struct receipt *receipt)
{
    wire_bool(wire, &receipt->stored);
    wire_bool(wire, &receipt->rated);
    wire_int(wire, &receipt->rating, 0, RATING_MAX);
    wire_int(wire, &receipt->change, -RATING_MAX, RATING_MAX);
}
