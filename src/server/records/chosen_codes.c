#include "server/records/chosen_codes.h"

enum { CONFIG_MAX_BYTES = 2048 };

static const char taken[] = "That name belongs to another room or league.";

static void config_wire(struct wire *wire, struct room_config *config)
{
    int version = KEPT_ROOM_VERSION;

    wire_int8(wire, &version, 1, KEPT_ROOM_VERSION);
    room_config_wire(wire, config);
    wire_require(wire, config->access == ACCESS_PRIVATE || config->access == ACCESS_PUBLIC);
}

static int64_t room_owner(struct db *db, const char *name)
{
    return db_run(db, "SELECT owner FROM kept_rooms WHERE name = ?", "t", name);
}

static int64_t league_owner(struct db *db, const char *name)
{
    return db_run(db, "SELECT coalesce(owner, 0) FROM leagues WHERE name = ?", "t", name);
}

bool leagues_exists(struct db *db, const char *name)
{
    return db_run(db, "SELECT count(*) FROM leagues WHERE name = ?", "t", name) > 0;
}

const char *kept_rooms_store(struct db *db, int64_t player, const struct kept_room *kept,
                             bool replace)
{
    int64_t owner = room_owner(db, kept->name);
    struct room_config config = kept->config;
    uint8_t bytes[CONFIG_MAX_BYTES];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    if ((owner && owner != player) || leagues_exists(db, kept->name))
        return taken;
    if (owner && !replace)
        return "You keep that room already. To change it, join it and keep it again.";
    if (!owner && db_run(db, "SELECT count(*) FROM kept_rooms WHERE owner = ?", "l", player) >=
                      KEPT_ROOMS_PER_PLAYER)
        return "You can keep three rooms. The commands `room list` and `room delete` make space.";
    config_wire(&wire, &config);
    if (!wire_done(&wire))
        return "This room cannot be kept.";
    db_run(db,
           "INSERT INTO kept_rooms (name, owner, config) VALUES (?, ?, ?)"
           " ON CONFLICT (name) DO UPDATE SET config = excluded.config",
           "tlb", kept->name, player, bytes, wire.at);
    return NULL;
}

#define KEPT_ROOMS                                                                                 \
    "SELECT kept_rooms.name, key, config FROM kept_rooms JOIN players ON players.id = owner"

/* A damaged set-up must not break the invitation, so the room is then a private battle. */
static void read_room(struct db_rows *rows, struct kept_room *kept)
{
    size_t size;
    const void *bytes = db_blob(rows, 2, &size);
    struct wire wire = wire_reader(bytes ? bytes : "", size);

    *kept = (struct kept_room){0};
    config_wire(&wire, &kept->config);
    db_text(rows, 0, kept->name, sizeof kept->name);
    db_text(rows, 1, kept->owner, sizeof kept->owner);
    kept->damaged = !wire_done(&wire);
    if (kept->damaged) {
        room_config_default(&kept->config, MODE_BATTLE, ACCESS_PRIVATE);
        db_text(rows, 0, kept->config.title, sizeof kept->config.title);
    }
}

bool kept_rooms_load(struct db *db, const char *name, struct kept_room *kept)
{
    struct db_rows *rows = db_query(db, KEPT_ROOMS " WHERE kept_rooms.name = ?", "t", name);
    bool found = false;

    for (; db_row(db, rows); found = true)
        read_room(rows, kept);
    return found;
}

void kept_rooms_list(struct db *db, int64_t player, struct kept_room_list *list)
{
    struct db_rows *rows =
        db_query(db, KEPT_ROOMS " WHERE owner = ? ORDER BY kept_rooms.name LIMIT ?", "li", player,
                 KEPT_ROOMS_PER_PLAYER);

    list->count = 0;
    while (db_row(db, rows))
        read_room(rows, &list->rooms[list->count++]);
}

const char *kept_rooms_delete(struct db *db, int64_t player, bool admin, const char *name)
{
    int64_t owner = room_owner(db, name);

    if (!owner || (owner != player && !admin))
        return "You keep no room of that name.";
    db_run(db, "DELETE FROM kept_rooms WHERE name = ?", "t", name);
    return NULL;
}

const char *leagues_claim(struct db *db, int64_t player, const char *name)
{
    int64_t owner = league_owner(db, name);

    if (owner == player)
        return NULL;
    if (owner || room_owner(db, name))
        return taken;
    if (db_run(db, "SELECT count(*) FROM leagues WHERE owner = ?", "l", player) >=
        LEAGUES_PER_PLAYER)
        return "You can run three leagues. The command `league delete` makes space.";
    db_run(db,
           "INSERT INTO leagues (name, owner) VALUES (?, ?)"
           " ON CONFLICT (name) DO UPDATE SET owner = excluded.owner",
           "tl", name, player);
    return NULL;
}

const char *leagues_delete(struct db *db, int64_t player, bool admin, const char *name)
{
    if (!leagues_exists(db, name) || (!admin && (!player || league_owner(db, name) != player)))
        return "You run no league of that name.";
    db_run(db, "DELETE FROM leagues WHERE name = ?", "t", name);
    return NULL;
}
