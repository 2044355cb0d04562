/*
 * A starter bot for boom-jam(6): it bombs blocks and keeps out of blasts. Make it better.
 *
 *     cc -O2 -o bot bot.c
 *     boom-jam --watch ./bot builtin:easy
 *
 * A state has no spaces and its keys are in a fixed order, so strstr() is enough to read it.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 13, HEIGHT = 11, CELLS = WIDTH * HEIGHT, WAYS = 4 };

static const char *const moves[WAYS] = {"up", "down", "left", "right"};

struct board {
    char tiles[CELLS];  /* . floor, # wall, + block, * flame; and o, which we add, a bomb */
    bool danger[CELLS]; /* in the path of a blast */
};

/* The number after the first `key` in `text`. */
static int number(const char *text, const char *key)
{
    return (int)strtol(strstr(text, key) + strlen(key), NULL, 10);
}

/* The cell of the first player or bomb in `text`. */
static int place(const char *text)
{
    return number(text, "\"y\":") * WIDTH + number(text, "\"x\":");
}

/* The next cell one way, or -1 off the board. */
static int step(int cell, int way)
{
    int x = cell % WIDTH + (way == 3) - (way == 2);
    int y = cell / WIDTH + (way == 1) - (way == 0);

    return x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT ? -1 : y * WIDTH + x;
}

static void add_bomb(struct board *board, int cell, int range)
{
    board->tiles[cell] = 'o';
    board->danger[cell] = true;
    for (int way = 0; way < WAYS; way++) {
        int at = step(cell, way);

        for (int i = 0; i < range && at >= 0 && !strchr("#+", board->tiles[at]); i++) {
            board->danger[at] = true;
            at = step(at, way);
        }
    }
}

static bool is_safe(const struct board *board, int cell)
{
    return !board->danger[cell];
}

static bool is_by_a_block(const struct board *board, int cell)
{
    for (int way = 0; way < WAYS; way++)
        if (step(cell, way) >= 0 && board->tiles[step(cell, way)] == '+')
            return true;
    return false;
}

/* The first move toward the nearest other cell that is `wanted`, or NULL. */
static const char *walk(const struct board *board, int start,
                        bool (*wanted)(const struct board *, int))
{
    const char *first[CELLS] = {NULL};
    int queue[CELLS] = {start};

    for (int head = 0, tail = 1; head < tail; head++) {
        for (int way = 0; way < WAYS; way++) {
            int next = step(queue[head], way);

            if (next < 0 || next == start || first[next] || !strchr(".*", board->tiles[next]) ||
                (board->danger[next] && !board->danger[start]))
                continue;
            first[next] = head == 0 ? moves[way] : first[queue[head]];
            if (wanted(board, next))
                return first[next];
            queue[tail++] = next;
        }
    }
    return NULL;
}

/* `me` points at our own player in `state`. */
static const char *choose(const char *state, const char *me)
{
    struct board board = {{0}, {false}};
    const char *bonuses = strstr(state, "\"bonuses\":");
    int cell = place(me);

    memcpy(board.tiles, state + strlen("{\"tiles\":\""), CELLS);
    for (const char *bomb = strstr(state, "\"bombs\":");
         (bomb = strstr(bomb + 1, "{\"x\":")) && bomb < bonuses;)
        add_bomb(&board, place(bomb), number(bomb, "\"range\":"));
    if (board.danger[cell])
        return walk(&board, cell, is_safe);
    if (is_by_a_block(&board, cell)) {
        struct board after = board;

        if (number(me, "\"bombsLeft\":") == 0)
            return NULL;
        add_bomb(&after, cell, number(me, "\"bombRange\":"));
        if (walk(&after, cell, is_safe))
            return "bomb";
    }
    return walk(&board, cell, is_by_a_block);
}

int main(void)
{
    static char line[65536];
    char key[16];

    /* The engine sees nothing that is left in a buffer. */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    puts("0:starter-c");
    if (!fgets(line, sizeof line, stdin))
        return EXIT_FAILURE;
    snprintf(key, sizeof key, "{\"id\":\"%c\"", line[0]);
    while (fgets(line, sizeof line, stdin) && !strstr(line, "\"isFinished\":true")) {
        const char *action = choose(line, strstr(line, key));

        printf("%d:%s\n", number(line, "\"tick\":"), action ? action : "stay");
    }
    return EXIT_SUCCESS;
}
