/*
 * The load generator: players on real SSH connections to a boomd on loopback.
 *
 *     crowd TASK[-CLIENT] PORT COUNT COLUMNS ROWS
 *
 *     laps   COUNT players run and bomb on laps.map
 *     roam   they wander on any map, with no bombs
 *     churn  they wander, bomb, chat, leave or drop, and return
 *     probe  one turns on the spot COUNT times; prints each key's microseconds to its picture
 *
 * CLIENT is `cells` (the default) or `kitty`, by plain ssh, or `join`. A crowd stays until stdin
 * ends. Once all are in or refused, each line there gets the count of players and a struct
 * crowd_tally.
 */
#include <event2/event.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/parse.h"
#include "base/rng.h"
#include "crowd_probe.h"

#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 12, 0)
#define generate_key(type, key) ssh_pki_generate_key(type, NULL, key)
#else
#define generate_key(type, key) ssh_pki_generate(type, 0, key)
#endif

enum { MOST_PLAYERS = 1000, KEYS_A_SIDE = 4 };
enum { ARRIVAL_GAP_MS = 20, RETURN_MS = 500, QUIT_MS = 2000, LONGEST_STAY_MS = 40000 };
enum { MOST_JOINING = 16, RETRY_MS = 100, JOIN_MS = 30000 };
enum { BATCH_NS = 2000000 }; /* waking for each packet would cost more than reading it */
enum { LAPS, ROAM, CHURN, PROBE };

struct crowd_player {
    struct crowd_client client;
    struct event *readable, *timer;
    enum { AWAY, JOINING, PLAYING, QUITTING } state;
    bool started;
    int64_t leaves_at;
    struct rng rng;
};

static struct {
    int task;
    const struct crowd_client_ops *ops;
    struct event_base *base;
    struct crowd_tally tally;
    int unstarted, joining, playing;
} crowd;

static void wake_after(struct event *timer, int ms)
{
    evtimer_add(timer, (&(struct timeval){ms / 1000, ms % 1000 * 1000L}));
}

static void press_direction(struct crowd_player *player, enum direction dir)
{
    crowd.tally.keys++;
    crowd.ops->press(&player->client, (struct command){.steer = STEER_TURN, .dir = dir});
}

/* Each of these two returns the milliseconds until the next key. */

static int press_any_key(struct crowd_player *player)
{
    if (crowd.task == CHURN && rng_below(&player->rng, 30) == 0) {
        crowd.ops->say(&player->client, "good game");
    } else if (crowd.task == CHURN && rng_below(&player->rng, 15) == 0) {
        crowd.ops->press(&player->client, (struct command){.bomb = true});
    } else {
        crowd.tally.moves += crowd.ops->has_moved(&player->client);
        press_direction(player, DIR_UP + rng_below(&player->rng, 4));
    }
    return 100 + rng_below(&player->rng, 470);
}

/* Clockwise round a yard of laps.map, with a bomb at each corner. The countdown takes two sides. */
static int press_lap_key(struct crowd_player *player)
{
    static const enum direction sides[] = {DIR_LEFT, DIR_UP, DIR_RIGHT, DIR_DOWN};

    crowd.tally.moves += crowd.ops->has_moved(&player->client);

    int key = player->client.round_keys++;
    int side = key / KEYS_A_SIDE;

    if (key % KEYS_A_SIDE == 0 && side > 2)
        crowd.ops->press(&player->client, (struct command){.bomb = true});
    press_direction(player, sides[side % COUNT(sides)]);
    return 370 + rng_below(&player->rng, 100);
}

static void disconnect(struct crowd_player *player)
{
    struct crowd_client *client = &player->client;
    bool returns = crowd.task == CHURN || (!crowd.ops->is_terminal && client->join.greeted);

    crowd.joining -= player->state == JOINING;
    crowd.playing -= player->state >= PLAYING;
    player->state = AWAY;
    event_del(player->readable);
    event_del(player->timer);
    crowd_link_close(&client->link);
    buffer_free(&client->join.snapshot);
    client->terminal = (struct crowd_terminal){0};
    client->join = (struct crowd_join){0};
    if (returns)
        wake_after(player->timer, RETURN_MS);
}

static void fail(struct crowd_player *player, const char *why)
{
    fprintf(stderr, "crowd: cannot play: %s\n", why);
    disconnect(player);
}

static void begin_play(struct crowd_player *player)
{
    player->state = PLAYING;
    player->leaves_at =
        crowd.task == CHURN ? clock_ms() + rng_below(&player->rng, LONGEST_STAY_MS) : TIME_NEVER;
    crowd.joining--;
    crowd.playing++;
    crowd.tally.joins++;
    wake_after(player->timer, 0);
}

static void on_readable(evutil_socket_t fd, short what, void *context)
{
    struct crowd_player *player = context;
    struct crowd_link *link = &player->client.link;
    struct error error;
    enum crowd_link_status status = crowd_link_read(link, &error);

    (void)fd;
    (void)what;
    if (status == CROWD_LINK_ENDED && player->state == JOINING)
        fail(player, error.text);
    else if (status == CROWD_LINK_ENDED)
        disconnect(player);
    else if (link->packets > 0 && !crowd.ops->receive(&player->client))
        fail(player, "the server does not speak this protocol");
    else if (link->packets > 0 && player->state == JOINING)
        begin_play(player);
}

static void connect_player(struct crowd_player *player)
{
    struct crowd_link *link = &player->client.link;
    struct error error;

    wake_after(player->timer, RETRY_MS);
    if (crowd.joining == MOST_JOINING)
        return;
    crowd.unstarted -= !player->started;
    player->started = true;
    if (!crowd_link_open(link, &error)) {
        fail(player, error.text);
        return;
    }
    player->state = JOINING;
    player->leaves_at = clock_ms() + JOIN_MS;
    crowd.joining++;
    event_assign(player->readable, crowd.base, link->fd, EV_READ | EV_PERSIST, on_readable, player);
    event_add(player->readable, NULL);
}

static void on_timer(evutil_socket_t fd, short what, void *context)
{
    struct crowd_player *player = context;

    if (player->state == AWAY) {
        connect_player(player);
    } else if (player->state == JOINING && clock_ms() >= player->leaves_at) {
        fail(player, "the server does not answer");
    } else if (player->state == JOINING) {
        /* libssh may have something to write, or have read an answer ahead of its step. */
        wake_after(player->timer, RETRY_MS);
        on_readable(fd, what, player);
    } else if (clock_ms() < player->leaves_at) {
        wake_after(player->timer, (crowd.task == LAPS ? press_lap_key : press_any_key)(player));
    } else if (player->state == PLAYING && rng_chance(&player->rng, 50)) {
        player->state = QUITTING;
        crowd.ops->quit(&player->client);
        wake_after(player->timer, QUIT_MS);
    } else {
        disconnect(player);
    }
}

static void on_question(evutil_socket_t fd, short what, void *context)
{
    const struct crowd_tally *tally = &crowd.tally;
    char letter;

    (void)what;
    (void)context;
    if (read(fd, &letter, 1) != 1)
        _Exit(STATUS_OK);
    if (letter != '\n')
        return;
    printf("%d %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n",
           crowd.playing, tally->bytes, tally->frames, tally->keys, tally->moves, tally->deaths,
           tally->joins);
    fflush(stdout);
}

/* Half are guests, and half have a new key. */
static bool add_player(struct crowd_player *player, const struct crowd_client *model, int number)
{
    player->client = *model;
    player->rng.state = rng_mix(1, (uint64_t)number);
    snprintf(player->client.token, sizeof player->client.token, "%016" PRIx64 "%016x", clock_seed(),
             (unsigned)number);
    if (rng_chance(&player->rng, 50))
        generate_key(SSH_KEYTYPE_ED25519, &player->client.link.key);
    player->readable = event_new(crowd.base, -1, 0, on_readable, player);
    player->timer = evtimer_new(crowd.base, on_timer, player);
    if (!player->readable || !player->timer)
        return false;
    wake_after(player->timer, number * ARRIVAL_GAP_MS);
    return true;
}

static bool run_events(void)
{
    nanosleep(&(struct timespec){.tv_nsec = BATCH_NS}, NULL);
    return event_base_loop(crowd.base, EVLOOP_ONCE) == 0;
}

/* Returns only if it fails. */
static bool run_crowd(const struct crowd_client *model, int count, struct error *error)
{
    static struct crowd_player players[MOST_PLAYERS];
    bool ok = (crowd.base = event_base_new()) != NULL;

    crowd.unstarted = count;
    for (int i = 0; ok && i < count; i++)
        ok = add_player(&players[i], model, i);
    while (ok && crowd.unstarted + crowd.joining > 0)
        ok = run_events();

    struct event *questions =
        ok ? event_new(crowd.base, STDIN_FILENO, EV_READ | EV_PERSIST, on_question, NULL) : NULL;

    if (questions && event_add(questions, NULL) == 0)
        while (run_events())
            continue;
    return error_system(error, "cannot run the crowd");
}

static bool parse_task(char *word, struct error *error)
{
    static const char *const tasks[] = {
        [LAPS] = "laps", [ROAM] = "roam", [CHURN] = "churn", [PROBE] = "probe"};
    static const struct {
        const char *name;
        const struct crowd_client_ops *ops;
    } clients[] = {{"cells", &crowd_cells}, {"kitty", &crowd_kitty}, {"join", &crowd_join}};
    char *dash = strchr(word, '-');
    int client = 0;

    if (dash) {
        *dash = '\0';
        client = parse_name(dash + 1, &(struct names)NAMES_OF_TABLE(clients), "client", error);
    }
    crowd.task = parse_name(word, &(struct names)NAMES_OF_LIST(tasks), "task", error);
    if (client < 0 || crowd.task < 0)
        return false;
    crowd.ops = clients[client].ops;
    return crowd.task != PROBE || crowd.ops->is_terminal ||
           error_set(error, "the probe needs a terminal");
}

int main(int argc, char **argv)
{
    struct error error = {"usage: crowd laps|roam|churn|probe[-cells|-kitty|-join] PORT COUNT "
                          "COLUMNS ROWS"};
    struct crowd_client model = {.link.command = "play", .tally = &crowd.tally};
    char protocol[32];
    int count;

    if (argc != 6 || !parse_task(argv[1], &error) ||
        !parse_int(argv[2], 1, UINT16_MAX, &model.link.port, &error) ||
        !parse_int(argv[3], 1, MOST_PLAYERS, &count, &error) ||
        !parse_int(argv[4], 1, UINT16_MAX, &model.link.columns, &error) ||
        !parse_int(argv[5], 1, UINT16_MAX, &model.link.rows, &error))
        return error_report(&error, "crowd", STATUS_USAGE);
    if (!crowd.ops->is_terminal) {
        snprintf(protocol, sizeof protocol, "protocol %d", PROTO_VERSION);
        model.link = (struct crowd_link){.port = model.link.port, .command = protocol};
    }
    signal(SIGPIPE, SIG_IGN);
    ssh_init();
    if (crowd.task == PROBE ? crowd_probe(&model, crowd.ops, count, &error)
                            : run_crowd(&model, count, &error))
        return STATUS_OK;
    return error_report(&error, "crowd", STATUS_FAILED);
}
