/* The end of a tournament: a podium, a crown and confetti. */
#include <stdio.h>

#include "match/standings.h"
#include "ui/match/battle_cards.h"
#include "view/icon.h"

enum { STEP_WIDTH = 20, FRAME_TICKS = 2, TEXT_SIZE = 640 };
enum { TEXT_FIGURE_WIDTH = 7, TEXT_FIGURE_ROWS = 5 };

struct podium {
    struct ui *ui;
    const struct match *match;
    struct grid *grid;
    int floor; /* the row below the steps */
    int scale; /* of a champion, or TEXT_FIGURE_WIDTH for figures made of characters */
    int age;
};

static const struct step {
    const char *title;
    int rows;
    uint8_t top, face;
} steps[] = {{"1st", 6, 228, 220}, {"2nd", 5, 255, 250}, {"3rd", 4, 216, 173}};

static void draw_text_figure(struct podium *podium, int seat, int x, int floor, bool champion)
{
    static const char *const figures[][TEXT_FIGURE_ROWS] = {
        {"", "  ___", " (o o)", " /|_|\\", "  / \\"},
        {" \\WWW/", "\\(^_^)/", "  | |", "  |_|", "  / \\"},
    };
    uint8_t colour = match_colour(podium->ui, podium->match, seat);

    for (int row = 0; row < TEXT_FIGURE_ROWS; row++)
        grid_text(podium->grid, x, floor - TEXT_FIGURE_ROWS + row,
                  STYLE(row == 0 ? INK_GOLD : colour, INK_NONE, ATTR_BOLD), figures[champion][row]);
}

static void draw_figure(struct podium *podium, int seat, int x, int floor, int scale, bool champion)
{
    int y = floor - icon_size(scale, 1).height;
    struct portrait portrait =
        match_portrait(podium->match, seat, champion ? POSE_CHEER : POSE_STAND, podium->age);

    portrait.crowned = champion;
    icon_player(podium->grid, x, y, &podium->ui->display, scale, portrait);
}

static void draw_people(struct podium *podium, unsigned seats, struct rect step, bool champions)
{
    bool in_text = podium->scale == TEXT_FIGURE_WIDTH;
    int width = champions || podium->scale == TEXT_TILE_COLUMNS || in_text
                    ? podium->scale
                    : min_int(podium->scale, 12) * 2 / 3;
    /* The members of a large team overlap. */
    int stride =
        min_int(width + 1, (step.width - width) / max_int(__builtin_popcount(seats) - 1, 1));
    int x = step.x + (step.width - width - (__builtin_popcount(seats) - 1) * stride) / 2;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!(seats >> seat & 1))
            continue;
        if (in_text)
            draw_text_figure(podium, seat, x, step.y, champions);
        else
            draw_figure(podium, seat, x, step.y, width, champions);
        x += stride;
    }
}

/* `seat` is the best of the `seats` that stand on it. */
static void draw_step(struct podium *podium, int place, unsigned seats, int seat, int x, int width)
{
    const struct step *step = &steps[place];
    const struct standing *standing = &podium->match->state.standings[seat];
    struct rect area = {x, podium->floor - step->rows, width, step->rows};
    struct style label_style = STYLE(COLOUR_BLACK, step->face, ATTR_BOLD);
    char text[TEXT_SIZE];
    int kills = 0;

    for (int i = 0; i < MAX_PLAYERS; i++)
        kills += seats >> i & 1 ? podium->match->state.standings[i].kills : 0;
    grid_fill(podium->grid, area, ' ', label_style);
    for (int i = 0; i < width && display_has_pixels(&podium->ui->display); i++)
        grid_pixel(podium->grid, x + i, 2 * area.y, step->top);
    match_name_side(podium->ui, podium->match, seats, text, sizeof text);
    grid_label(podium->grid, x, area.y + 1, width, ALIGN_CENTRE, label_style, text);
    snprintf(text, sizeof text, "%s · %d point%s", step->title, standing->points,
             standing->points == 1 ? "" : "s");
    grid_label(podium->grid, x, area.y + 2, width, ALIGN_CENTRE, STYLE(COLOUR_BLACK), text);
    snprintf(text, sizeof text, "wins %d · kills %d", standing->wins, kills);
    grid_label(podium->grid, x, area.y + 3, width, ALIGN_CENTRE, STYLE(COLOUR_BLACK), text);
    draw_people(podium, seats, area, place == 0);
}

/* A seat with its teammates. */
static unsigned side_of(const struct world *world, int seat)
{
    unsigned side = 0;

    for (int i = 0; i < world->player_count; i++)
        side |= world->players[i].team == world->players[seat].team ? 1U << i : 0;
    return side;
}

/* The first of the `ranked` seats whose side is not yet `placed`, or NOBODY. */
static int best_left(const struct world *world, const int *ranked, unsigned placed)
{
    for (int i = 0; i < world->player_count; i++)
        if (!(placed & side_of(world, ranked[i])))
            return ranked[i];
    return NOBODY;
}

/* They stand on the floor at each end of the steps, where there are images and room. */
static void draw_trophies(struct podium *podium, int left, int right)
{
    enum { COLUMNS = 8, ROWS = 4 };
    const int places[] = {left - COLUMNS - 1, right + 1};

    for (int i = 0; i < COUNT(places) && places[0] >= 0; i++)
        icon_illustration(podium->grid,
                          (struct rect){places[i], podium->floor - ROWS, COLUMNS, ROWS},
                          &podium->ui->display, "trophy", 0);
}

static void draw_podium(struct podium *podium)
{
    const struct session_state *state = &podium->match->state;
    int width = min_int(STEP_WIDTH, podium->grid->width / 3);
    int middle = clamp_int(__builtin_popcount(state->champions) * (podium->scale + 1) + 3, width,
                           podium->grid->width - 2 * width);
    int x = (podium->grid->width - middle) / 2;
    int ranked[MAX_PLAYERS] = {0};

    standings_sort(state, standing_is_ahead, ranked);
    draw_step(podium, 0, state->champions, ranked[0], x, middle);
    draw_trophies(podium, x - width, x + middle + width);

    int second = best_left(&state->world, ranked, state->champions);

    if (second == NOBODY)
        return;

    unsigned runners_up = side_of(&state->world, second);
    int third = best_left(&state->world, ranked, state->champions | runners_up);

    draw_step(podium, 1, runners_up, second, x - width, width);
    if (third == NOBODY)
        return;

    bool behind = standing_is_ahead(&state->standings[second], &state->standings[third]);

    draw_step(podium, behind ? 2 : 1, side_of(&state->world, third), third, x + middle, width);
}

/* The largest champions that fit, crowned, in `rows`. */
static int choose_scale(const struct podium *podium, int rows)
{
    static const int scales[] = {24, 18, 12, 8, 6};
    const struct display_mode *display = &podium->ui->display;
    int width = podium->grid->width - 2 * STEP_WIDTH;

    for (int i = 0; i < COUNT(scales) && display_has_pixels(display); i++)
        if (scales[i] * 2 / 3 + icon_player_rise(display, scales[i]) <= rows &&
            __builtin_popcount(podium->match->state.champions) * scales[i] * 3 / 4 <= width)
            return scales[i];
    return rows >= TEXT_FIGURE_ROWS ? TEXT_FIGURE_WIDTH : TEXT_TILE_COLUMNS;
}

static void draw_bars(struct ui *ui, const struct match *match, struct grid *grid)
{
    bool closed = match->room.config.access == ACCESS_CLOSED;
    const char *next = closed ? "Rematch" : "back to the room";
    const struct hint hints[] = {
        {"Enter", match_offers_proceed(match) ? next : NULL, KEY_ENTER},
        {"T", match_has_chat(ui, match) ? "chat" : NULL, 't'},
        {"Esc", "menu", KEY_ESCAPE},
    };
    char title[MATCH_TITLE_SIZE];

    snprintf(title, sizeof title, "Tournament over after %d round%s", match->state.round,
             match->state.round == 1 ? "" : "s");
    chrome_page(ui, grid, title, hints, COUNT(hints));
}

void champion_draw(struct ui *ui, const struct match *match, struct grid *grid, struct rect field)
{
    struct rect body = rect_inset(grid_rect(grid), 0, 1);
    struct rect area = rect_centre(body, body.width, min_int(body.height, 36));
    int heading = area.height >= 34 ? 10 : area.height >= 20 ? 6 : 2;
    struct podium podium = {ui, match, grid, .floor = area.y + area.height - (heading > 2 ? 1 : 0)};
    char side[TEXT_SIZE / 2], text[TEXT_SIZE];

    (void)field;
    podium.age = min_int(match_phase_ticks(ui, match), CONFETTI_TICKS) / FRAME_TICKS * FRAME_TICKS;
    podium.scale = choose_scale(&podium, area.height - heading - 2 - steps[0].rows);
    grid_clear(grid);
    draw_bars(ui, match, grid);
    big_font_fit(grid, (struct rect){0, area.y, area.width, heading}, SHADES_GOLD, "CHAMPION");
    match_name_side(ui, match, match->state.champions, side, sizeof side);
    snprintf(text, sizeof text, "★ %s is the champion! ★", side);
    grid_label(grid, 0, area.y + heading, area.width, ALIGN_CENTRE,
               STYLE(INK_BRIGHT, INK_NONE, ATTR_BOLD), text);
    draw_podium(&podium);
    effects_confetti(grid, body, &ui->display, podium.age);
    feed_draw_last_chat(&match->feed, grid, grid->height - 2);
    if (podium.age < CONFETTI_TICKS)
        ui_wake_in(ui, FRAME_TICKS * TICK_MS);
}
