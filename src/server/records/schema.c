#include "server/records/schema.h"

#include "base/util.h"
#include "server/records/folded_names.h"
#include "server/records/players.h"

/* clang-format off */
#define ADD_TO_BAND(band_of, row, amount) \
    " INSERT INTO rating_bands SELECT " band_of(row) ", " #amount \
    " WHERE " row ".rated_rounds > 0" \
    " ON CONFLICT (band) DO UPDATE SET size = rating_bands.size + excluded.size;"
#define FILL_BANDS(band_of) \
    "INSERT INTO rating_bands SELECT " band_of("players") ", count(*) FROM players" \
    " WHERE rated_rounds > 0 GROUP BY 1;"
#define SQLITE_BAND(row)     "CAST(max(" row ".mean, 0) / 4 AS INTEGER)"
#define POSTGRESQL_BAND(row) "floor(greatest(" row ".mean, 0) / 4)"

static const char count_bands_in_sqlite[] =
    "CREATE TRIGGER band_on_insert AFTER INSERT ON players BEGIN"
        ADD_TO_BAND(SQLITE_BAND, "new", 1)
    "END;"
    "CREATE TRIGGER band_on_delete AFTER DELETE ON players BEGIN"
        ADD_TO_BAND(SQLITE_BAND, "old", -1)
    "END;"
    "CREATE TRIGGER band_on_update AFTER UPDATE OF mean, rated_rounds ON players BEGIN"
        ADD_TO_BAND(SQLITE_BAND, "old", -1)
        ADD_TO_BAND(SQLITE_BAND, "new", 1)
    "END;"
    FILL_BANDS(SQLITE_BAND);

static const char count_bands_in_postgresql[] =
    "CREATE FUNCTION count_bands() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
        ADD_TO_BAND(POSTGRESQL_BAND, "old", -1)
        ADD_TO_BAND(POSTGRESQL_BAND, "new", 1)
    "RETURN NULL; END $$;"
    "CREATE TRIGGER count_bands AFTER INSERT OR DELETE OR UPDATE OF mean, rated_rounds"
    " ON players FOR EACH ROW EXECUTE FUNCTION count_bands();"
    FILL_BANDS(POSTGRESQL_BAND);
/* clang-format on */

/* Add to the end, and never change a step that was released. */
const struct migration migrations[] = {
    {.sql = "CREATE TABLE players ("
            " id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,"
            " name TEXT NOT NULL, folded_name TEXT NOT NULL UNIQUE, since INTEGER NOT NULL,"
            " mean REAL NOT NULL, doubt REAL NOT NULL,"
            " rounds INTEGER NOT NULL DEFAULT 0, rated_rounds INTEGER NOT NULL DEFAULT 0,"
            " wins INTEGER NOT NULL DEFAULT 0, kills INTEGER NOT NULL DEFAULT 0,"
            " chains INTEGER NOT NULL DEFAULT 0, deaths INTEGER NOT NULL DEFAULT 0);"
            "CREATE TABLE texts ("
            " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
            " name TEXT NOT NULL, body BLOB NOT NULL, PRIMARY KEY (player, name));"
            "CREATE TABLE rounds ("
            " id INTEGER PRIMARY KEY AUTOINCREMENT, played_at INTEGER NOT NULL, map TEXT NOT NULL,"
            " ticks INTEGER NOT NULL, seats INTEGER NOT NULL, replay BLOB NOT NULL);"
            "CREATE TABLE results ("
            " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
            " round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,"
            " place INTEGER NOT NULL, rated INTEGER NOT NULL, change INTEGER NOT NULL,"
            " PRIMARY KEY (player, round));"
            "CREATE INDEX results_by_round ON results (round);"
            "CREATE TABLE sanctions ("
            " kind TEXT NOT NULL, target TEXT NOT NULL, reason TEXT NOT NULL,"
            " PRIMARY KEY (kind, target));"},
    {.sql = "CREATE TABLE write_ids (id INTEGER NOT NULL PRIMARY KEY, written_at INTEGER NOT NULL);"
            "CREATE INDEX write_ids_by_time ON write_ids (written_at);"},
    /* A round whose replay was dropped has an empty one. */
    {.sql = "CREATE INDEX rounds_with_replays ON rounds (id) WHERE length(replay) > 0;"},
    /* Triggers count the rated players in each band of four points, for players_read(). */
    {.sql = "CREATE INDEX rated_players ON players (mean DESC, wins DESC, kills DESC, id,"
            " name, rounds, rated_rounds, chains, deaths) WHERE rated_rounds > 0;"
            "CREATE INDEX unrated_players ON players (wins DESC, kills DESC, id)"
            " WHERE rated_rounds = 0 AND rounds > 0;"
            "CREATE TABLE rating_bands (band INTEGER PRIMARY KEY, size INTEGER NOT NULL);",
     .sqlite = count_bands_in_sqlite,
     .postgresql = count_bands_in_postgresql},
    {.convert = folded_names_convert},
    {.sql = "CREATE TABLE saved_rooms (code TEXT NOT NULL PRIMARY KEY, body BLOB NOT NULL);"},
    {.sql = "CREATE TABLE bots ("
            " id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,"
            " name TEXT NOT NULL, folded_name TEXT NOT NULL UNIQUE, since INTEGER NOT NULL,"
            " mean REAL NOT NULL, sigma REAL NOT NULL,"
            " rounds INTEGER NOT NULL DEFAULT 0, wins INTEGER NOT NULL DEFAULT 0);"
            "CREATE INDEX rated_bots ON bots (mean DESC, id) WHERE rounds > 0;"},
    {.sql = "CREATE TABLE kept_rooms (name TEXT PRIMARY KEY,"
            " owner INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, config BLOB NOT NULL);"
            "CREATE INDEX kept_rooms_by_owner ON kept_rooms (owner);"
            "CREATE TABLE leagues (name TEXT PRIMARY KEY,"
            " owner INTEGER REFERENCES players ON DELETE SET NULL);"
            "CREATE INDEX leagues_by_owner ON leagues (owner);"
            "CREATE TABLE cups (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE,"
            " title TEXT NOT NULL, league TEXT REFERENCES leagues ON DELETE SET NULL,"
            " unlisted INTEGER NOT NULL, players INTEGER NOT NULL, champion TEXT NOT NULL,"
            " finished_at INTEGER NOT NULL, bracket BLOB NOT NULL);"
            "CREATE INDEX cups_by_league ON cups (league, id);"
            "CREATE TABLE cup_results ("
            " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
            " cup INTEGER NOT NULL REFERENCES cups ON DELETE CASCADE,"
            " place INTEGER NOT NULL, points INTEGER NOT NULL, PRIMARY KEY (player, cup));"
            "CREATE INDEX cup_results_by_cup ON cup_results (cup);"
            "CREATE TABLE tournament_titles ("
            " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, id INTEGER NOT NULL,"
            " title TEXT NOT NULL, players INTEGER NOT NULL, won_at INTEGER NOT NULL,"
            " PRIMARY KEY (player, id));"},
    {.sql = "CREATE TABLE linked_keys (key TEXT NOT NULL PRIMARY KEY,"
            " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
            " linked_at INTEGER NOT NULL);"
            "CREATE INDEX linked_keys_by_player ON linked_keys (player);"
            "CREATE TABLE link_codes (code TEXT NOT NULL PRIMARY KEY,"
            " player INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,"
            " expires_at INTEGER NOT NULL);"},
    {.sql = "ALTER TABLE sanctions ADD COLUMN name TEXT NOT NULL DEFAULT '';"
            "ALTER TABLE sanctions ADD COLUMN since INTEGER NOT NULL DEFAULT 0;"
            "ALTER TABLE sanctions ADD COLUMN expires_at INTEGER NOT NULL DEFAULT 0;"
            "CREATE TABLE reports (id INTEGER PRIMARY KEY AUTOINCREMENT,"
            " reported_at INTEGER NOT NULL, reporter TEXT NOT NULL, reporter_key TEXT NOT NULL,"
            " name TEXT NOT NULL, key TEXT NOT NULL, reason TEXT NOT NULL, chat BLOB NOT NULL);"
            "ALTER TABLE players ADD COLUMN seen_at INTEGER NOT NULL DEFAULT 0;"
            "CREATE INDEX unplayed_players ON players (since) WHERE rounds = 0;",
     .convert = players_note_all_visits},
    /* The rounds that were stored before this step stay unlisted. */
    {.sql = "ALTER TABLE rounds ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;"
            "CREATE INDEX listed_rounds ON rounds (id) WHERE listed = 1;"
            "CREATE TABLE round_seats (round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,"
            " seat INTEGER NOT NULL, player INTEGER REFERENCES players ON DELETE SET NULL,"
            " name TEXT NOT NULL, won INTEGER NOT NULL, PRIMARY KEY (round, seat));"
            "CREATE INDEX round_seats_by_player ON round_seats (player);"},
    {.sql = "CREATE TABLE uploads (kind TEXT NOT NULL, name TEXT NOT NULL,"
            " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
            " uploaded_at INTEGER NOT NULL, body BLOB NOT NULL, PRIMARY KEY (kind, name));"
            "CREATE INDEX uploads_by_player ON uploads (player);"},
    /* `adopted_in` is the heartbeat in which a node took a room that it has yet to open, or 0. */
    {.sql = "CREATE TABLE nodes ("
            " id INTEGER NOT NULL PRIMARY KEY, address TEXT NOT NULL UNIQUE, secret BLOB NOT NULL,"
            " joined_at INTEGER NOT NULL, seen_at INTEGER NOT NULL, drained INTEGER NOT NULL);"
            "ALTER TABLE saved_rooms ADD COLUMN node INTEGER NOT NULL DEFAULT 0;"
            "ALTER TABLE saved_rooms ADD COLUMN released INTEGER NOT NULL DEFAULT 0;"
            "ALTER TABLE saved_rooms ADD COLUMN adopted_in INTEGER NOT NULL DEFAULT 0;"},
    /* A run's `place` is 0 until it has ended. Once it is `closed` it takes no score. */
    {.sql = "CREATE TABLE dailies (day INTEGER NOT NULL UNIQUE, seed INTEGER NOT NULL);"
            "CREATE TABLE daily_runs (id INTEGER PRIMARY KEY, day INTEGER NOT NULL,"
            " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
            " streak INTEGER NOT NULL, closed INTEGER NOT NULL DEFAULT 0,"
            " score INTEGER NOT NULL DEFAULT 0, ticks INTEGER NOT NULL DEFAULT 0,"
            " kills INTEGER NOT NULL DEFAULT 0, place INTEGER NOT NULL DEFAULT 0,"
            " won INTEGER NOT NULL DEFAULT 0, replay BLOB NOT NULL, UNIQUE (player, day));"
            "CREATE INDEX daily_runs_by_score ON daily_runs (day, score DESC, id);"
            "CREATE INDEX daily_replays ON daily_runs (day) WHERE length(replay) > 0;"},
};
const int migration_count = COUNT(migrations);
