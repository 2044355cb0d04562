/*
 * An effect is drawn from its event and its age alone. Its particles are not stored: the same dice
 * are rolled again for each frame, so a paused game is still and a watcher needs no state.
 */
#include "view/effects_draw.h"

#include "base/rng.h"
#include "view/board_draw.h"
#include "view/item_icon.h"
#include "view/monster.h"

/* Places are in hundredths of a tile. */
enum { UNIT = 100 };

/* One effect being drawn. */
struct show {
    struct board *board;
    const struct world *world;
    const struct event *event;
    struct figure figure; /* of the event's player */
    int age, life;
    struct rng rng;
};

static uint8_t player_colour(const struct show *show)
{
    return icon_player_colour(show->board->display, show->figure.player,
                              show->figure.in_team ? show->figure.team : NO_TEAM);
}

static bool is_bare(const struct world *world, struct point at)
{
    const struct tile *tile = world_tile(world, at);

    return tile_is_bare(tile) && tile->floor == FLOOR_PLAIN;
}

/* A particle, (x, y) from the middle of the tile `at`. Characters are big, so need bare floor. */
static void speck(const struct show *show, struct point at, int x, int y, uint8_t colour)
{
    struct board *board = show->board;
    int size = (board->scale + 4) / 8 + (board->scale < 4);

    x += at.x * UNIT + UNIT / 2;
    y += at.y * UNIT + UNIT / 2;
    if (x < 0 || y < 0 || world_tile(show->world, point_at(x / UNIT, y / UNIT))->item)
        return;
    if (!brush_is_text(board))
        canvas_fill(&board->canvas,
                    (struct rect){x * board->scale / UNIT, y * board->scale / UNIT, size, size},
                    colour);
    else if (is_bare(show->world, point_at(x / UNIT, y / UNIT)))
        brush_text(board, point_at(x * SCALE_TEXT / UNIT, y / UNIT), STYLE(colour),
                   y % UNIT < UNIT / 2 ? "'" : ".");
}

/* How many particles to draw, given how many suit the smallest tiles on a good link. */
static int ration(const struct show *show, int count)
{
    const struct display_mode *display = show->board->display;

    if (display->reduced_motion || display->effect_level == EFFECTS_OFF)
        return 0;
    count = count * max_int(show->board->scale, SCALE_SMALLEST) / SCALE_SMALLEST;
    return display->effect_level == EFFECTS_FEW ? count / 3 : count;
}

/* Pieces thrown up and out, which fall back within `ticks`. `inks` are letters of the art. */
static void scatter(struct show *show, int count, int reach, int ticks, const char inks[3])
{
    for (int i = ration(show, count); i > 0; i--) {
        int x = rng_below(&show->rng, 2 * reach + 1) - reach;
        int y = rng_below(&show->rng, 2 * reach + 1) - reach;
        int flight = ticks - rng_below(&show->rng, ticks / 3 + 1), age = show->age + 1;
        int height = 3 * reach * age * (flight - age) / (flight * flight);

        if (age <= flight)
            speck(show, show->event->at, x * age / flight, y * age / flight - height,
                  brush_ink(show->board, inks[i % 3]));
    }
}

/* A ring of sparks, whose radius goes from `from` to `to` in `ticks`. */
static void ring(const struct show *show, struct point at, int from, int to, int ticks,
                 uint8_t colour)
{
    static const int sines[] = {0, 38,  71,  92,  100,  92,  71,  38,
                                0, -38, -71, -92, -100, -92, -71, -38};
    int count = min_int(ration(show, 8), COUNT(sines));
    int left = ticks - show->age, radius = to + (from - to) * left * left / (ticks * ticks);
    int step = count > 10 ? 1 : count > 4 ? 2 : 4;

    for (int i = 0; i < COUNT(sines) && count > 0 && left > 0; i += step)
        speck(show, at, radius * sines[i] / 100, radius * sines[(i + 4) % COUNT(sines)] / 100,
              3 * left > ticks ? colour : colour_darker(colour));
}

/* Draws what is left on the floor once the fire has gone. */
static void remains(const struct show *show, const char *sprite)
{
    struct board *board = show->board;

    if (show->age >= FIRE_TICKS && !brush_is_text(board) &&
        board->display->effect_level == EFFECTS_FULL && is_bare(show->world, show->event->at))
        brush_sprite(board, board_spot(board, show->event->at), sprite,
                     2 * (show->age - FIRE_TICKS) / (show->life - FIRE_TICKS), 0);
}

static void show_lob(struct show *show)
{
    const struct event *event = show->event;
    int x = (event->from.x - event->at.x) * UNIT, y = (event->from.y - event->at.y) * UNIT;

    for (int left = show->life - show->age; left > 0 && ration(show, 3); left--) {
        int height = 3 * UNIT * left * (show->life - left) / (show->life * show->life);

        speck(show, event->at, x * left / show->life, y * left / show->life - height,
              player_colour(show));
    }
}

static void show_blast(struct show *show)
{
    scatter(show, 3, 150, FIRE_TICKS - 2, "lyo");
    remains(show, "scorch");
}

static void show_crate(struct show *show)
{
    int kind = show->event->kind;

    scatter(show, 4, 110, FIRE_TICKS,
            kind == BLOCK_BUSH  ? "UVU"
            : kind == BLOCK_BOX ? "hhe"
                                : "HIH");
    if (kind == BLOCK_CRATE)
        remains(show, "splinters");
}

static void show_burn(struct show *show)
{
    scatter(show, 3, 90, show->life, "eEw");
}

static void show_pickup(struct show *show)
{
    int item = clamp_int(show->event->kind, ITEM_BOMB, ITEM_COUNT - 1);

    ring(show, show->event->at, 50, 130, show->life, item_icon_colour(show->board->display, item));
}

static void show_dust(struct show *show)
{
    scatter(show, 3, 90, show->life, "eEe");
}

static void show_portal(struct show *show)
{
    ring(show, show->event->from, 110, 0, show->life, player_colour(show));
    ring(show, show->event->at, 40, 140, show->life, player_colour(show));
}

static void show_curse(struct show *show)
{
    ring(show, show->event->at, 150, 40, show->life, brush_ink(show->board, 'm'));
}

static void show_pop(struct show *show)
{
    ring(show, show->event->at, 50, 160, show->life, brush_ink(show->board, 'i'));
}

/* Who fell, and where, is news rather than decoration: the body shows on any link. */
static void show_death(struct show *show)
{
    struct board *board = show->board;
    struct point spot = board_spot(board, show->event->at);
    int rise = (show->age - show->life / 2) * board->scale / FIRE_TICKS;

    show->figure.state = PLAYER_DEAD;
    if (rise > 0 && !brush_is_text(board) && ration(show, 3)) {
        brush_dip(board, player_colour(show));
        brush_sprite(board, brush_shift(spot, 0, -rise), "soul", show->age / 4, 0);
    } else if (!world_tile(show->world, show->event->at)->item) {
        board_figure(board, spot, &show->figure);
    }
    ring(show, show->event->at, 60, 260, FIRE_TICKS + 4, player_colour(show));
    ring(show, show->event->at, 30, 150, FIRE_TICKS, COLOUR_WHITE);
}

static void show_slay(struct show *show)
{
    char ink = monster_ink(show->event->kind);

    scatter(show, 8, 200, show->life, (const char[]){ink, 'w', ink});
    ring(show, show->event->at, 40, 180, FIRE_TICKS + 4, brush_ink(show->board, ink));
}

static void show_boss_hit(struct show *show)
{
    bool beaten = show->event->kind == 0;

    scatter(show, beaten ? 40 : 8, beaten ? 600 : 300, beaten ? show->life : show->life / 3, "ywo");
    if (beaten)
        ring(show, show->event->at, 100, 700, show->life / 2, COLOUR_WHITE);
}

static void show_exit(struct show *show)
{
    ring(show, show->event->at, 500, 50, show->life, brush_ink(show->board, 'S'));
}

static void show_return(struct show *show)
{
    ring(show, show->event->at, 300, 40, show->life, player_colour(show));
}

static const struct {
    int life;
    void (*draw)(struct show *show);
} kinds[EVENT_COUNT] = {
    [EVENT_BOMB] = {8, show_lob},           [EVENT_BLAST] = {22, show_blast},
    [EVENT_CRATE] = {22, show_crate},       [EVENT_BURN] = {12, show_burn},
    [EVENT_PICKUP] = {7, show_pickup},      [EVENT_KICK] = {5, show_dust},
    [EVENT_PUSH] = {6, show_dust},          [EVENT_PORTAL] = {9, show_portal},
    [EVENT_CURSE] = {10, show_curse},       [EVENT_SHIELD] = {10, show_pop},
    [EVENT_TRAP] = {6, show_pop},           [EVENT_RESCUE] = {10, show_pop},
    [EVENT_DEATH] = {48, show_death},       [EVENT_WALL] = {5, show_dust},
    [EVENT_WOUND] = {10, show_pop},         [EVENT_SLAY] = {24, show_slay},
    [EVENT_BOSS_HIT] = {48, show_boss_hit}, [EVENT_EXIT] = {20, show_exit},
    [EVENT_RETURN] = {12, show_return},
};

int sparks_life(const struct event *event)
{
    bool only_dropped = event->type == EVENT_BOMB && point_equal(event->at, event->from);

    return event->type >= EVENT_COUNT || only_dropped ? 0 : kinds[event->type].life;
}

void sparks_draw(struct board *board, const struct effects *effects, const struct world *world,
                 bool teams)
{
    for (int i = 0; i < effects->count; i++) {
        const struct event *event = &effects->list[i].event;
        int player = event->player % MAX_PLAYERS;
        struct show show = {
            .board = board,
            .world = world,
            .event = event,
            .figure = {.player = player, .in_team = teams, .team = world->players[player].team},
            .age = effects->list[i].age,
            .life = sparks_life(event),
            .rng = {rng_mix(event->type, event->at.y * MAP_MAX_WIDTH + event->at.x)},
        };

        kinds[event->type].draw(&show);
    }
}
