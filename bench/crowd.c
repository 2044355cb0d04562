/*
 * The load generator: players on real SSH connections to a boomd on loopback.
 *
 *     crowd laps PORT PLAYERS COLUMNS ROWS   they run and bomb on laps.map
 *     crowd roam PORT PLAYERS COLUMNS ROWS   they wander on any map, with no bombs
 *     crowd churn PORT PLAYERS COLUMNS ROWS  they wander, bomb, chat, leave or drop, and return
 *     crowd probe PORT SAMPLES COLUMNS ROWS  one player turns on the spot; prints the microseconds
 *                                            from each key to its picture
 *
 * A crowd stays until stdin ends. Each line there gets the count of players, and of bytes so far.
 */
#include <libssh/libssh.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>

#include "base/clock.h"
#include "base/parse.h"
#include "base/rng.h"

#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 12, 0)
#define generate_key(type, key) ssh_pki_generate_key(type, NULL, key)
#else
#define generate_key(type, key) ssh_pki_generate(type, 0, key)
#endif

enum { MOST_PLAYERS = 1000, STACK_SIZE = 256 * 1024, PROBE_TIMEOUT_MS = 1000 };
enum { KEYS_A_SIDE = 4, TICK_MS = 50 };
enum { LAPS, ROAM, CHURN, PROBE };

static int task, port, columns, rows;
static atomic_int playing;
static atomic_llong bytes_shown;

struct player {
    ssh_session session;
    ssh_channel channel;
    ssh_key key; /* NULL for a guest */
    struct rng rng;
    int keys;       /* pressed in this round */
    size_t matched; /* of a status query that may be cut across reads */
    char text[16384];
};

static bool log_in(struct player *player)
{
    ssh_session session = player->session;
    int result;

    ssh_options_set(session, SSH_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_options_set(session, SSH_OPTIONS_HOST, "127.0.0.1");
    ssh_options_set(session, SSH_OPTIONS_PORT, &port);
    ssh_options_set(session, SSH_OPTIONS_USER, "boom");
    if (ssh_connect(session) != SSH_OK)
        return false;
    setsockopt(ssh_get_fd(session), IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (player->key)
        return ssh_userauth_publickey(session, NULL, player->key) == SSH_AUTH_SUCCESS;
    while ((result = ssh_userauth_kbdint(session, NULL, NULL)) == SSH_AUTH_INFO)
        continue;
    return result == SSH_AUTH_SUCCESS;
}

static bool join(struct player *player)
{
    player->session = ssh_new();
    player->channel = player->session && log_in(player) ? ssh_channel_new(player->session) : NULL;
    return player->channel && ssh_channel_open_session(player->channel) == SSH_OK &&
           ssh_channel_request_pty_size(player->channel, "xterm-256color", columns, rows) ==
               SSH_OK &&
           ssh_channel_request_exec(player->channel, "play") == SSH_OK;
}

static void type(struct player *player, const char *keys)
{
    ssh_channel_write(player->channel, keys, (uint32_t)strlen(keys));
}

/* Reads what comes before `deadline_ms` into `text`, as a terminal would. -1 once it is closed. */
static int receive(struct player *player, int64_t deadline_ms)
{
    static const char query[] = "\033[5n";
    int count = ssh_channel_read_timeout(player->channel, player->text, sizeof player->text - 1, 0,
                                         max_int((int)(deadline_ms - clock_ms()), 1));

    if (count == SSH_ERROR || ssh_channel_is_eof(player->channel))
        return -1;
    count = max_int(count, 0);
    player->text[count] = '\0';
    bytes_shown += count;
    if (strstr(player->text, "Get ready"))
        player->keys = 0;
    for (const char *next = player->text; *next; next++) {
        player->matched = *next == query[player->matched] ? player->matched + 1 : *next == '\033';
        if (!query[player->matched]) {
            type(player, "\033[0n");
            player->matched = 0;
        }
    }
    return count;
}

static bool watch(struct player *player, int ms)
{
    for (int64_t until = clock_ms() + ms; clock_ms() < until;)
        if (receive(player, until) < 0)
            return false;
    return true;
}

static bool press_any_key(struct player *player)
{
    static const char *const moves[] = {"w", "a", "s", "d"};

    if (task == CHURN && rng_below(&player->rng, 30) == 0)
        type(player, "tgood game\r");
    else if (task == CHURN && rng_below(&player->rng, 15) == 0)
        type(player, " ");
    else
        type(player, moves[rng_below(&player->rng, 4)]);
    return watch(player, 100 + rng_below(&player->rng, 470));
}

/* Clockwise round a yard of laps.map, with a bomb at each corner. The countdown takes two sides. */
static bool press_lap_key(struct player *player)
{
    static const char *const moves[] = {"a", "w", "d", "s"};
    int side = player->keys / KEYS_A_SIDE;

    if (player->keys++ % KEYS_A_SIDE == 0 && side > 2)
        type(player, " ");
    type(player, moves[side % 4]);
    return watch(player, 370 + rng_below(&player->rng, 100));
}

static void play_session(struct player *player)
{
    int64_t until = task == CHURN ? clock_ms() + rng_below(&player->rng, 40000) : TIME_NEVER;

    if (join(player)) {
        playing++;
        while (clock_ms() < until && (task == LAPS ? press_lap_key : press_any_key)(player))
            continue;
        playing--;
        if (rng_chance(&player->rng, 50)) {
            type(player, "\003");
            watch(player, 2000);
        }
    } else {
        fprintf(stderr, "crowd: cannot join: %s\n", ssh_get_error(player->session));
    }
    /* Without a goodbye, as when a link drops. */
    ssh_free(player->session);
}

static void *run_player(void *argument)
{
    struct player *player = argument;

    if (rng_chance(&player->rng, 50))
        generate_key(SSH_KEYTYPE_ED25519, &player->key);
    do {
        play_session(player);
        nanosleep(&(struct timespec){.tv_nsec = 500000000}, NULL);
    } while (task == CHURN);
    return NULL;
}

static int run_crowd(int count)
{
    static struct player players[MOST_PLAYERS];
    pthread_attr_t attributes;
    pthread_t thread;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    for (int i = 0; i < count; i++) {
        players[i].rng.state = rng_mix(1, i);
        if (pthread_create(&thread, &attributes, run_player, &players[i]) != 0)
            return STATUS_FAILED;
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    }
    for (int letter; (letter = getchar()) != EOF; fflush(stdout))
        if (letter == '\n')
            printf("%d %lld\n", (int)playing, (long long)bytes_shown);
    _Exit(STATUS_OK);
}

/* The arena is half blocks and coloured spaces; the clock, which also changes, is digits. */
static bool shows_arena(const struct player *player)
{
    return strstr(player->text, "▄") || strstr(player->text, "m ");
}

static bool await_stillness(struct player *player, int pause)
{
    for (int64_t until = clock_ms() + pause; clock_ms() < until;) {
        if (receive(player, until) < 0)
            return false;
        if (shows_arena(player))
            until = clock_ms() + pause;
    }
    return true;
}

/* It has the top left start, among idle bots: up and left are walls, and it only turns to them. */
static int run_probe(int samples)
{
    static struct player player;

    if (!join(&player))
        return STATUS_FAILED;
    do {
        if (receive(&player, clock_ms() + PROBE_TIMEOUT_MS) < 0)
            return STATUS_FAILED;
    } while (!strstr(player.text, "Get ready"));
    watch(&player, 5000);
    /* The pauses spread the keys evenly over a tick, so that luck has no part in the mean. */
    for (int i = 0; i < samples && await_stillness(&player, TICK_MS + 10 + i % TICK_MS); i++) {
        int64_t pressed = clock_us();
        int64_t deadline = clock_ms() + PROBE_TIMEOUT_MS;

        type(&player, i % 2 ? "a" : "w");
        while (receive(&player, deadline) >= 0 && !shows_arena(&player) && clock_ms() < deadline)
            continue;
        printf("%lld\n", (long long)(clock_us() - pressed));
    }
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    static const char *const tasks[] = {
        [LAPS] = "laps", [ROAM] = "roam", [CHURN] = "churn", [PROBE] = "probe"};
    static const struct names names = NAMES_OF_LIST(tasks);
    struct error error = {"usage: crowd laps|roam|churn|probe PORT COUNT COLUMNS ROWS"};
    int count;

    task = argc == 6 ? parse_name(argv[1], &names, "task", &error) : -1;
    if (task < 0 || !parse_int(argv[2], 1, UINT16_MAX, &port, &error) ||
        !parse_int(argv[3], 1, MOST_PLAYERS, &count, &error) ||
        !parse_int(argv[4], 1, UINT16_MAX, &columns, &error) ||
        !parse_int(argv[5], 1, UINT16_MAX, &rows, &error))
        return error_report(&error, "crowd", STATUS_USAGE);
    signal(SIGPIPE, SIG_IGN);
    ssh_init();
    return task == PROBE ? run_probe(count) : run_crowd(count);
}
