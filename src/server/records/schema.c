#include "server/records/schema.h"

#include "base/util.h"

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
};
const int migration_count = COUNT(migrations);
