/*
 * A bot for boom: it digs, collects, attacks, and stays out of the fire. See boom-bots(7).
 *
 *     cc -O2 -o starter starter.c && boom sim --bots easy --bot ./starter
 *
 * The game writes its JSON without spaces, so strstr() is parser enough.
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A tile is a number, with a wall all round the map. MARGIN is ticks to spare near fire. */
enum { SIDE = 24, TILES = SIDE * SIDE, MARGIN = 4 };

static const char *const moves[] = {"up", "down", "left", "right", "stop"};
static const int steps[] = {-SIDE, SIDE, -1, 1};
static int seat, fuse, here, range, pace;
static struct {
    char letter;
    bool bomb, foe;
    int begins, ends; /* when it burns; `ends` is 0 if it will not */
} tiles[TILES];

/* A way to a tile: its first move, and the ticks that it takes. */
struct walk {
    int tile, first, time;
};

static const char *after(const char *text, const char *key)
{
    return strstr(text, key) + strlen(key);
}

static int number(const char *text, const char *key)
{
    return (int)strtol(after(text, key), NULL, 10);
}

static int place(const char *object)
{
    return (number(object, "\"y\":") + 1) * SIDE + number(object, "\"x\":") + 1;
}

/* The next object of a list, or NULL. */
static const char *next(const char *object)
{
    const char *end = strchr(object, '}');

    return end[1] == ',' ? end + 2 : NULL;
}

static bool is_wall(int tile)
{
    return tiles[tile].letter == '#' || tiles[tile].letter == 0; /* 0 is off the map */
}

static bool is_crate(int tile)
{
    return tiles[tile].letter == '+' || tiles[tile].letter == '@' || isupper(tiles[tile].letter);
}

static void read_state(const char *line, const char *me)
{
    const char *it = after(line, "\"grid\":");

    memset(tiles, 0, sizeof tiles);
    for (int row = SIDE + 1; *it != ']'; row += SIDE) {
        it += 2; /* the bracket or comma, and the opening quote */
        for (int tile = row; *it != '"'; tile++)
            tiles[tile].letter = *it++;
        it++;
    }
    for (it = after(line, "\"players\":["); it; it = next(it))
        if (*after(it, "\"alive\":") == 't' && *after(it, "\"alive\":true,\"") == 'x' &&
            number(it, "\"team\":") != number(me, "\"team\":"))
            tiles[place(it)].foe = true;
    for (it = after(line, "\"bombs\":["); it && *it == '{'; it = next(it))
        tiles[place(it)].bomb = true;
    for (it = after(line, "\"danger\":["); it && *it == '{'; it = next(it)) {
        tiles[place(it)].begins = number(it, "\"ticks\":");
        tiles[place(it)].ends = number(it, "\"until\":");
    }
    here = place(me);
    range = number(me, "\"range\":");
    pace = 29 / number(me, "\"speed\":") + 1;
}

/* Marks what a bomb would burn. Returns whether that has a crate or a foe in it. */
static bool blast(int from, bool fire[TILES])
{
    bool useful = tiles[from].foe;

    fire[from] = true;
    for (int dir = 0; dir < 4; dir++)
        for (int i = 0, to = from; i < range && !is_crate(to); i++) {
            to += steps[dir];
            if (is_wall(to))
                break;
            fire[to] = true;
            useful |= tiles[to].foe || is_crate(to);
        }
    return useful;
}

/* Lists the tiles that can be reached, nearest first, if `fire` is to burn after a fuse. */
static int walks(const bool fire[TILES], struct walk list[TILES])
{
    bool seen[TILES] = {false};
    int count = 1;

    list[0] = (struct walk){here, 4, 0};
    seen[here] = true;
    for (const struct walk *at = list; at < list + count; at++)
        for (int dir = 0; dir < 4; dir++) {
            int to = at->tile + steps[dir], leaves = at->time + 2 * pace + MARGIN;

            if (seen[to] || tiles[to].bomb || is_wall(to) || is_crate(to) ||
                tiles[to].letter == 'c' ||
                (tiles[to].begins < leaves && at->time < tiles[to].ends) ||
                (fire[to] && fuse < leaves))
                continue;
            seen[to] = true;
            list[count++] = (struct walk){to, at->time ? at->first : dir, at->time + pace};
        }
    return count;
}

static void decide(bool has_bomb)
{
    struct walk list[TILES], escapes[TILES];
    int count = walks((bool[TILES]){false}, list);

    for (const struct walk *to = list; to < list + count; to++) {
        bool fire[TILES] = {false}, useful = has_bomb && blast(to->tile, fire);

        if (tiles[to->tile].ends)
            continue;
        if (tiles[here].ends || strchr("bfsmh", tiles[to->tile].letter) || (useful && to != list)) {
            printf(",\"move\":\"%s\"", moves[to->first]);
            return;
        }
        /* Drop a bomb only if there is a way out of its fire. */
        for (int i = 0, ways = useful ? walks(fire, escapes) : 0; i < ways; i++)
            if (!fire[escapes[i].tile] && !tiles[escapes[i].tile].ends) {
                printf(",\"move\":\"%s\",\"bomb\":true", moves[escapes[i].first]);
                return;
            }
    }
}

int main(void)
{
    static char line[65536];

    for (; fgets(line, sizeof line, stdin); fflush(stdout)) {
        if (strstr(line, "\"type\":\"hello\"")) {
            puts("{\"name\":\"starter-c\"}");
        } else if (strstr(line, "\"type\":\"round\"")) {
            seat = number(line, "\"player\":");
            fuse = number(line, "\"fuse\":");
        } else if (strstr(line, "\"type\":\"state\"")) {
            const char *me = after(line, "\"players\":[");

            while (number(me, "\"player\":") != seat)
                me = next(me);
            printf("{\"tick\":%d", number(line, "\"tick\":"));
            if (*after(me, "\"alive\":") == 't' && *after(me, "\"ready\":") == 't') {
                read_state(line, me);
                decide(number(me, "\"bombs_left\":") > 0);
            }
            puts("}");
        }
    }
    return 0;
}
