/*
 * An effect is drawn from its event and its age alone. Nothing is stored: the same random numbers
 * are drawn again for each frame, so a paused game is still and a watcher needs no state.
 *
 * Art with room for detail has sprites for effects. Coarser art, and text, get particles.
 */
#include "view/effects_draw.h"

#include "base/rng.h"
#include "game/arena/world.h"
#include "view/item_icon.h"
#include "view/monster.h"

/* Distances are in hundredths of a tile. */
enum { UNIT = 100 };

enum {
    SPARK = 226,
    FLAME = 208,
    WOOD = 179,
    LEAF = 77,
    SMOKE = 250,
    ICE = 159,
    VIOLET = 201,
    MINT = 48
};

/* One effect being drawn. */
struct drawing {
    struct board *board;
    const struct terrain_art *art;
    const struct world *world;
    const struct event *event;
    struct figure figure; /* of the event's player */
    int age, duration;
    int layer;
    struct rng rng;
};

static bool is_wanted(const struct drawing *drawing)
{
    const struct display_mode *display = drawing->board->display;

    return !display->reduced_motion && display->effect_level != EFFECTS_OFF;
}

static uint8_t player_tint(const struct drawing *drawing)
{
    return character_colour(drawing->board->display, &drawing->figure);
}

static bool is_bare(const struct world *world, struct point at)
{
    const struct tile *tile = world_tile(world, at);

    return tile_is_bare(tile) && tile->floor == FLOOR_PLAIN;
}

/* Plays a sprite's frames once, over `ticks` from the age `from`. */
static void animate(const struct drawing *drawing, struct point spot, int layer,
                    struct bitmap bitmap, int from, int ticks)
{
    int age = drawing->age - from;

    if (bitmap.sprite && age >= 0 && age < ticks && is_wanted(drawing)) {
        bitmap.frame = (uint16_t)(age * bitmap.sprite->frames / ticks);
        board_draw(drawing->board, spot, layer, bitmap);
    }
}

/* Plays the sprite `name`, centred on a tile. Returns false if the art has no such sprite. */
static bool play_sprite(const struct drawing *drawing, struct point at, const char *name,
                        uint8_t tint, int ticks)
{
    struct board *board = drawing->board;
    const struct sprite *sprite = board_find(board, name);
    int tile = art_tile(board->layout.scale.art).height;

    if (sprite)
        animate(drawing,
                board_shift(board, board_spot(board, at), 0,
                            UNIT * (sprite->size.height - tile) / (2 * tile)),
                drawing->layer, (struct bitmap){sprite, .tint = tint}, 0, ticks);
    return sprite != NULL;
}

/* A particle, (x, y) from the middle of the tile `at`. In text it needs bare floor. */
static void draw_particle(const struct drawing *drawing, struct point at, int x, int y,
                          uint8_t colour)
{
    struct board *board = drawing->board;
    struct size tile = board->layout.scale.tile;

    x += at.x * UNIT + UNIT / 2;
    y += at.y * UNIT + UNIT / 2;

    struct point over = point_at(x / UNIT, y / UNIT), origin = board->layout.origin;
    struct point spot =
        point_at(origin.x + x * tile.width / UNIT, origin.y + y * tile.height / UNIT);

    if (x < 0 || y < 0 || world_tile(drawing->world, over)->item)
        return;
    if (!board_is_text(board))
        picture_fill(
            &board->picture,
            (struct rect){spot.x, spot.y, max_int(tile.width / 8, 1), max_int(tile.height / 8, 1)},
            drawing->layer, colour);
    else if (is_bare(drawing->world, over))
        board_write(board, spot, STYLE(colour), y % UNIT < UNIT / 2 ? "'" : ".");
}

/* How many particles to draw, given how many suit a good link. */
static int particle_count(const struct drawing *drawing, int count)
{
    if (!is_wanted(drawing))
        return 0;
    return drawing->board->display->effect_level == EFFECTS_FEW ? count / 3 : count;
}

/* Particles thrown up and out, which fall back within `ticks`. */
static void scatter(struct drawing *drawing, int count, int reach, int ticks, uint8_t colour)
{
    for (int i = particle_count(drawing, count); i > 0; i--) {
        int x = rng_below(&drawing->rng, 2 * reach + 1) - reach;
        int y = rng_below(&drawing->rng, 2 * reach + 1) - reach;
        int flight = ticks - rng_below(&drawing->rng, ticks / 3 + 1), age = drawing->age + 1;
        int height = 3 * reach * age * (flight - age) / (flight * flight);

        if (age <= flight)
            draw_particle(drawing, drawing->event->at, x * age / flight, y * age / flight - height,
                          i % 3 ? colour : colour_lighter(colour));
    }
}

/* A ring whose radius goes from `from` to `to` in `ticks`. */
static void ring(const struct drawing *drawing, struct point at, int from, int to, int ticks,
                 uint8_t colour)
{
    static const int sines[] = {0, 71, 100, 71, 0, -71, -100, -71};
    int count = particle_count(drawing, COUNT(sines));
    int left = ticks - drawing->age, radius = to + (from - to) * left * left / (ticks * ticks);

    if (play_sprite(drawing, at, "ring", colour, ticks))
        return;
    for (int i = 0; i < COUNT(sines) && count > 0 && left > 0; i += count == COUNT(sines) ? 1 : 2)
        draw_particle(drawing, at, radius * sines[i] / 100,
                      radius * sines[(i + 2) % COUNT(sines)] / 100,
                      3 * left > ticks ? colour : colour_darker(colour));
}

static void draw_lob(struct drawing *drawing)
{
    const struct event *event = drawing->event;
    int x = (event->from.x - event->at.x) * UNIT, y = (event->from.y - event->at.y) * UNIT;
    int all = drawing->duration;

    for (int left = all - drawing->age; left > 0 && particle_count(drawing, 3); left--)
        draw_particle(drawing, event->at, x * left / all,
                      y * left / all - 3 * UNIT * left * (all - left) / (all * all),
                      player_tint(drawing));
}

static void draw_blast(struct drawing *drawing)
{
    struct board *board = drawing->board;
    struct point spot = board_spot(board, drawing->event->at);
    const struct sprite *scorch = board_find(board, "scorch");

    if (!scorch)
        scatter(drawing, 3, 150, FIRE_TICKS - 2, SPARK);
    if (board->display->effect_level != EFFECTS_FULL ||
        !is_bare(drawing->world, drawing->event->at))
        return;
    animate(drawing, spot, LAYER_REMAINS, (struct bitmap){.sprite = scorch}, FIRE_TICKS,
            drawing->duration - FIRE_TICKS);
    animate(drawing, spot, drawing->layer, (struct bitmap){.sprite = board_find(board, "puff")},
            FIRE_TICKS, 8);
}

static void draw_crate(struct drawing *drawing)
{
    bool bush = drawing->event->kind == BLOCK_BUSH;

    if (drawing->art->burst && !bush)
        animate(drawing, board_spot(drawing->board, drawing->event->at), LAYER_BURSTS,
                (struct bitmap){.sprite = drawing->art->burst}, 0, 6);
    else
        scatter(drawing, 4, 110, drawing->duration, bush ? LEAF : WOOD);
}

static void draw_smoke(struct drawing *drawing, const char *sprite)
{
    if (!play_sprite(drawing, drawing->event->at, sprite, 0, drawing->duration))
        scatter(drawing, 3, 90, drawing->duration, SMOKE);
}

static void draw_burn(struct drawing *drawing)
{
    draw_smoke(drawing, "puff");
}

static void draw_pickup(struct drawing *drawing)
{
    int item = clamp_int(drawing->event->kind, ITEM_BOMB, ITEM_COUNT - 1);

    ring(drawing, drawing->event->at, 50, 130, drawing->duration,
         item_icon_colour(drawing->board->display, item));
}

static void draw_dust(struct drawing *drawing)
{
    draw_smoke(drawing, "dust");
}

static void draw_portal(struct drawing *drawing)
{
    if (!play_sprite(drawing, drawing->event->from, "sparkle", player_tint(drawing),
                     drawing->duration))
        ring(drawing, drawing->event->from, 110, 0, drawing->duration, player_tint(drawing));
    ring(drawing, drawing->event->at, 40, 140, drawing->duration, player_tint(drawing));
}

static void draw_curse(struct drawing *drawing)
{
    ring(drawing, drawing->event->at, 150, 40, drawing->duration, VIOLET);
}

static void draw_pop(struct drawing *drawing)
{
    ring(drawing, drawing->event->at, 50, 160, drawing->duration, ICE);
}

/* Who fell, and where, is not decoration: the body shows on any link. */
static void draw_death(struct drawing *drawing)
{
    struct board *board = drawing->board;
    struct point at = drawing->event->at, spot = board_spot(board, at);
    int half = drawing->duration / 2, rise = (drawing->age - half) * UNIT / FIRE_TICKS;

    drawing->figure.state = PLAYER_DEAD;
    drawing->figure.dying_ticks = is_wanted(drawing) ? DYING_TICKS - drawing->age : 0;
    if (!world_tile(drawing->world, at)->item)
        character_draw(board, spot, &drawing->figure);
    animate(drawing, board_shift(board, spot, 0, -UNIT / 2 - rise), drawing->layer,
            (struct bitmap){board_find(board, "soul"), .tint = player_tint(drawing)}, half, half);
    ring(drawing, at, 60, 260, FIRE_TICKS + 4, player_tint(drawing));
}

static void draw_slay(struct drawing *drawing)
{
    uint8_t colour = monster_colour(drawing->board->display, drawing->event->kind);

    scatter(drawing, 6, 200, drawing->duration, colour);
    ring(drawing, drawing->event->at, 40, 180, FIRE_TICKS + 4, colour);
}

static void draw_boss_hit(struct drawing *drawing)
{
    bool beaten = drawing->event->kind == 0;
    int ticks = drawing->duration;

    scatter(drawing, beaten ? 40 : 8, beaten ? 600 : 300, beaten ? ticks : ticks / 3, FLAME);
    if (beaten)
        ring(drawing, drawing->event->at, 100, 700, ticks / 2, COLOUR_WHITE);
}

static void draw_exit(struct drawing *drawing)
{
    ring(drawing, drawing->event->at, 500, 50, drawing->duration, MINT);
}

static void draw_crown(struct drawing *drawing)
{
    ring(drawing, drawing->event->at, 50, 220, drawing->duration, SPARK);
}

static void draw_return(struct drawing *drawing)
{
    ring(drawing, drawing->event->at, 300, 40, drawing->duration, player_tint(drawing));
}

static const struct {
    int duration;
    void (*draw)(struct drawing *drawing);
} kinds[EVENT_COUNT] = {
    [EVENT_BOMB] = {8, draw_lob},           [EVENT_BLAST] = {30, draw_blast},
    [EVENT_CRATE] = {10, draw_crate},       [EVENT_BURN] = {12, draw_burn},
    [EVENT_PICKUP] = {7, draw_pickup},      [EVENT_KICK] = {5, draw_dust},
    [EVENT_PUSH] = {6, draw_dust},          [EVENT_PORTAL] = {9, draw_portal},
    [EVENT_CURSE] = {10, draw_curse},       [EVENT_SHIELD] = {10, draw_pop},
    [EVENT_TRAP] = {6, draw_pop},           [EVENT_RESCUE] = {10, draw_pop},
    [EVENT_DEATH] = {48, draw_death},       [EVENT_WALL] = {5, draw_dust},
    [EVENT_WOUND] = {10, draw_pop},         [EVENT_SLAY] = {24, draw_slay},
    [EVENT_BOSS_HIT] = {48, draw_boss_hit}, [EVENT_EXIT] = {20, draw_exit},
    [EVENT_RETURN] = {12, draw_return},     [EVENT_CROWN] = {12, draw_crown},
    [EVENT_LAND] = {5, draw_dust},
};

int effect_duration(const struct event *event)
{
    bool only_dropped = event->type == EVENT_BOMB && point_equal(event->at, event->from);

    return event->type >= EVENT_COUNT || only_dropped ? 0 : kinds[event->type].duration;
}

void effects_draw(struct board *board, const struct terrain_art *art, const struct effects *effects,
                  const struct world *world, const struct figure figures[MAX_PLAYERS])
{
    for (int i = 0; i < effects->count; i++) {
        const struct event *event = &effects->list[i].event;
        struct drawing drawing = {
            .board = board,
            .art = art,
            .world = world,
            .event = event,
            .figure = figures[event->player % MAX_PLAYERS],
            .age = effects->list[i].age,
            .duration = effect_duration(event),
            .layer = LAYER_EFFECTS + 1 + event->type,
            .rng = {rng_mix(event->type, event->at.y * MAP_MAX_WIDTH + event->at.x)},
        };

        kinds[event->type].draw(&drawing);
    }
}
