#include "server/records/rounds.h"

#include <limits.h>
#include <string.h>

#include "server/records/matches.h"
#include "server/records/rating.h"

/* The second part ends a search of a player's results at the oldest replay. */
#define HAS_REPLAY                                                                                 \
    " length(replay) > 0 AND round >= (SELECT min(id) FROM rounds WHERE length(replay) > 0)"

/* Below every place that can be played for. */
enum { ABANDONED_PLACE = MAX_PLAYERS + 1 };

/* So few that a write which waits behind them waits for milliseconds. */
enum { REPLAYS_DROPPED_AT_ONCE = 32 };

void rounds_take_seats(struct round_entry *entry, const struct round_report *report)
{
    entry->count = 0;
    for (int i = 0; i < report->seat_count; i++) {
        struct round_seat seat = report->seats[i];
        int at = 0;

        if (!seat.key[0])
            continue;
        if (seat.abandoned) {
            seat.place = ABANDONED_PLACE;
            seat.won = false;
            seat.kills = seat.chains = 0; /* some may be the bot's */
        }
        while (at < entry->count && strcmp(entry->players[at].key, seat.key) != 0)
            at++;
        /* A key with several seats has had several chances, so its worst one counts. */
        if (at == entry->count || seat.place > entry->players[at].place)
            entry->players[at] = seat;
        entry->count = max_int(entry->count, at + 1);
    }
}

struct participant {
    const struct round_seat *seat;
    struct receipt *receipt;
    int64_t id;
    bool was_rated;
};

static bool load_participant(struct db *db, struct participant *who, struct contender *contender)
{
    struct db_rows *rows = db_query(
        db, "SELECT id, mean, doubt, rated_rounds FROM players WHERE key = ?", "t", who->seat->key);

    *contender = (struct contender){.side = who->seat->team, .place = who->seat->place};
    while (db_row(db, rows)) {
        who->id = db_int64(rows, 0);
        contender->skill.mean = db_double(rows, 1);
        contender->skill.sigma = db_double(rows, 2);
        who->was_rated = db_int64(rows, 3) > 0;
    }
    who->receipt->rating = rating_of(contender->skill);
    return who->id != 0;
}

static void credit(struct db *db, const struct participant *who, struct strength skill, bool rated)
{
    const struct round_seat *seat = who->seat;

    *who->receipt = (struct receipt){
        .stored = true,
        .rated = rated,
        .rating = rated || who->was_rated ? rating_of(skill) : 0,
        .change = rating_of(skill) - who->receipt->rating,
    };
    db_run(db,
           "UPDATE players SET mean = ?, doubt = ?, rounds = rounds + 1,"
           " rated_rounds = rated_rounds + ?, wins = wins + ?, kills = kills + ?,"
           " chains = chains + ?, deaths = deaths + ? WHERE id = ?",
           "ddiiiiil", skill.mean, skill.sigma, rated, seat->won, seat->kills, seat->chains,
           seat->fell, who->id);
}

static void store_results(struct db *db, const struct round_entry *entry,
                          const struct participant *who, int count, bool with_replay)
{
    int64_t round =
        db_run(db,
               "INSERT INTO rounds (played_at, map, ticks, seats, replay) VALUES (?, ?, ?, ?, ?)"
               " RETURNING id",
               "ltiib", entry->played_at, entry->map, entry->ticks, entry->seats,
               entry->replay.data, with_replay ? entry->replay.length : 0);

    for (int i = 0; i < count; i++)
        db_run(db,
               "INSERT INTO results (player, round, place, rated, change) VALUES (?, ?, ?, ?, ?)",
               "lliii", who[i].id, round, min_int(who[i].seat->place, entry->seats),
               who[i].receipt->rated, who[i].receipt->change);
    if (entry->listed)
        matches_add(db, round, entry);
}

bool rounds_store(struct db *db, const struct round_entry *entry, int max_replays,
                  struct receipt *receipts)
{
    struct participant who[MAX_PLAYERS];
    struct contender contenders[MAX_PLAYERS];
    int count = 0;

    for (int i = 0; i < entry->count; i++) {
        who[count] = (struct participant){.seat = &entry->players[i], .receipt = &receipts[i]};
        receipts[i] = (struct receipt){0};
        count += load_participant(db, &who[count], &contenders[count]);
    }

    bool rated = entry->shared && rating_update(contenders, count);

    for (int i = 0; i < count; i++)
        credit(db, &who[i], contenders[i].skill, rated);
    if (count > 0 || entry->listed)
        store_results(db, entry, who, count, max_replays > 0);
    return rounds_drop_replays(db, max_replays);
}

bool rounds_drop_replays(struct db *db, int max_replays)
{
    int64_t last = db_run(db, "SELECT max(id) FROM rounds", "") - max_replays;
    struct db_rows *rows =
        db_query(db,
                 "UPDATE rounds SET replay = ? WHERE id IN (SELECT id FROM rounds"
                 " WHERE length(replay) > 0 AND id <= ? ORDER BY id LIMIT ?) RETURNING id",
                 "bli", "", (size_t)0, last, REPLAYS_DROPPED_AT_ONCE);
    int dropped = 0;

    while (db_row(db, rows))
        dropped++;
    return dropped == REPLAYS_DROPPED_AT_ONCE;
}

void rounds_list(struct db *db, int64_t player, struct profile *profile)
{
    struct db_rows *rows = db_query(
        db,
        "SELECT id, played_at, map, ticks, place, seats, rated, change FROM results"
        " JOIN rounds ON id = round WHERE player = ? AND" HAS_REPLAY " ORDER BY round DESC LIMIT ?",
        "li", player, PROFILE_REPLAYS);

    profile->replay_count = 0;
    while (db_row(db, rows)) {
        struct replay_entry *entry = &profile->replays[profile->replay_count++];

        entry->id = (uint32_t)db_int(rows, 0, 0, INT_MAX);
        entry->played_at = (uint64_t)db_int64(rows, 1);
        db_text(rows, 2, entry->map, sizeof entry->map);
        entry->ticks = db_int(rows, 3, 0, LAST_TICK);
        entry->place = db_int(rows, 4, 0, MAX_PLAYERS);
        entry->seats = db_int(rows, 5, 0, MAX_PLAYERS);
        entry->rated = db_int(rows, 6, 0, 1);
        entry->change = db_int(rows, 7, -RATING_MAX, RATING_MAX);
    }
}

void rounds_replay(struct db *db, int64_t player, uint32_t id, struct buffer *out)
{
    struct db_rows *rows = db_query(db,
                                    "SELECT replay FROM results JOIN rounds ON id = round"
                                    " WHERE player = ?1 AND (?2 = 0 OR round = ?2) AND" HAS_REPLAY
                                    " ORDER BY round DESC LIMIT 1",
                                    "ll", player, (int64_t)id);

    while (db_row(db, rows))
        db_add_blob(rows, 0, out);
}
