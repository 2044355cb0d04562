#include "ui/online/screens.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "ui/online/online_state.h"
#include "ui/setup/setup_screen.h"
#include "view/icon.h"
#include "view/map_preview.h"

enum {
    FIGURE_SCALE = 4,
    SEATS_WIDTH = 46,
    GUTTER = 3,
    NAME_AT = 4,
    STATE_AT = 18,
    TEAM_AT = 29,
    LINE_SIZE = 400
};

static void room_close(struct ui *ui, void *state)
{
    (void)state;
    if (!ui->output.quit)
        online_leave_room(ui);
}

static void send_config(struct ui *ui, void *owner, const struct room_config *config)
{
    (void)owner;
    hub_client_send(ui->link, &(struct request){.type = REQUEST_CONFIGURE, .config = *config});
}

static void edit(struct ui *ui, const struct online_state *online)
{
    struct setup_request form = {.config = online->room.config,
                                 .action = "Change room",
                                 .no_expert = !online->welcome.expert,
                                 .done = send_config};

    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (form.config.seats[seat].kind == SEAT_PERSON)
            form.config.seats[seat].kind = SEAT_OPEN;
    setup_screen_shared(ui, &form);
}

static bool room_input(struct ui *ui, void *state, const struct input *input)
{
    struct online_state *online = online_of(ui);
    const struct room_view *room = &online->room;
    int seat = room_view_seat(room, 0);
    enum nav nav = input_nav(input);

    (void)state;
    if (room->config.access == ACCESS_QUICK)
        return false;
    if (chat_box_input(ui, &online->room_chat, input))
        return true;
    if (nav == NAV_PICK && room->hosting)
        hub_client_ask(ui->link, REQUEST_START);
    else if (nav == NAV_PICK && seat == NOBODY)
        hub_client_ask_text(ui->link, REQUEST_JOIN, room->code);
    else if ((nav == NAV_PICK || input_is(input, 'r')) && seat != NOBODY)
        hub_client_ask_on(ui->link, REQUEST_READY, !room->seats[seat].ready);
    else if ((nav == NAV_LEFT || nav == NAV_RIGHT) && seat != NOBODY)
        hub_client_ask_number(ui->link, REQUEST_TEAM, !room->config.setup.team[seat]);
    else if (input_is(input, 'e') && room->hosting)
        edit(ui, online);
    else if (input_is(input, 'p') && room->hosting)
        screen_push(ui, &host_menu_screen, NULL);
    else
        return false;
    return true;
}

static int team_of(const struct room_view *room, int seat)
{
    return room->config.setup.teams ? room->config.setup.team[seat] : NO_TEAM;
}

static void draw_person(const struct seat_view *seat, struct grid *row)
{
    if (seat->ready)
        grid_text(row, STATE_AT, 0, STYLE(INK_GOOD, INK_NONE, ATTR_BOLD),
                  seat->host ? "host ready" : "ready");
    else
        grid_text(row, STATE_AT, 0, STYLE(seat->host ? INK_GOLD : INK_WARN),
                  seat->host ? "host" : "not ready");
    if (row->width < SEATS_WIDTH)
        return;
    if (seat->rating)
        grid_printf(row, row->width - 11, 0, STYLE(INK_GOLD), "%4d", seat->rating);
    if (seat->latency)
        grid_printf(row, row->width - 6, 0, STYLE(INK_DIM), "%3d ms", min_int(seat->latency, 999));
}

static void draw_seat(const struct ui *ui, const struct room_view *room, int seat, struct grid *row)
{
    const struct seat_config *config = &room->config.seats[seat];
    int team = team_of(room, seat);
    bool mine = room->mine >> seat & 1;

    if (mine)
        grid_fill(row, grid_rect(row), ' ', STYLE(INK_TEXT, INK_PANEL));
    icon_player_chip(row, 0, 0, &ui->display, seat, team);
    if (config->kind == SEAT_OPEN)
        grid_text(row, NAME_AT, 0, STYLE(INK_DIM), "open seat");
    else
        grid_text(row, NAME_AT, 0,
                  STYLE(player_colour(&ui->display, seat, team), INK_NONE, mine ? ATTR_BOLD : 0),
                  room->seats[seat].name);
    if (config->kind == SEAT_PERSON)
        draw_person(&room->seats[seat], row);
    else if (mode_get(room->config.setup.mode)->takes_bots)
        grid_printf(row, STATE_AT, 0, STYLE(INK_DIM), "%s bot",
                    room->seats[seat].outside ? "outside"
                                              : names_at(&bot_level_names, config->level));
    if (team != NO_TEAM)
        grid_text(row, TEAM_AT, 0, STYLE(team_colour(&ui->display, team)),
                  team_name(&ui->display, team));
}

static bool host_is_seated(const struct room_view *room)
{
    for (int seat = 0; seat < room->config.setup.seats; seat++)
        if (room->seats[seat].host)
            return true;
    return false;
}

static void draw_seats(const struct ui *ui, const struct room_view *room, struct grid *grid,
                       struct rect area)
{
    int seats = room->config.setup.seats;
    int pitch = clamp_int((area.height - 1) / seats, 1, 3);
    bool pictured =
        pitch == 3 && display_has_pixels(&ui->display) && area.width > SEATS_WIDTH + FIGURE_SCALE;
    int indent = pictured ? FIGURE_SCALE + 1 : 0;
    char title[LINE_SIZE] = "Players";

    if (room->watchers)
        snprintf(title, sizeof title, "Players, and %d watching", room->watchers);
    if (room->host[0] && !host_is_seated(room))
        snprintf(title + strlen(title), sizeof title - strlen(title), " · %s hosts", room->host);
    chrome_rule(grid, area.x, area.y, area.width, title);
    for (int seat = 0; seat < seats && pitch * (seat + 1) < area.height; seat++) {
        int y = area.y + pitch * (seat + 1);
        struct grid row =
            grid_part(grid, (struct rect){area.x + indent, y, area.width - indent, 1});

        if (pictured && room->config.seats[seat].kind != SEAT_OPEN)
            icon_player(grid, area.x, y - 1, &ui->display, FIGURE_SCALE,
                        (struct portrait){seat, room->characters[seat], team_of(room, seat),
                                          room->seats[seat].ready ? POSE_CHEER : POSE_STAND, 0,
                                          false});
        draw_seat(ui, room, seat, &row);
    }
}

/* The map to be played first, or NULL. */
static const struct map *first_map(const struct catalog *catalog, const struct setup *setup)
{
    struct error error;
    const struct catalog_map *chosen = setup_map(setup, catalog, &error);

    if (mode_get(setup->mode)->custom_arena)
        return chosen ? &chosen->map : NULL;
    if (setup->progress.stage < catalog->stage_count)
        return &catalog->stages[setup->progress.stage].map;
    return NULL;
}

static void draw_map(const struct ui *ui, const struct setup *setup, struct grid *grid,
                     struct rect area)
{
    const struct map *map = first_map(ui->catalog, setup);

    if (!map)
        return;
    chrome_rule(grid, area.x, area.y, area.width, map->name);
    area.y++;
    area.height--;
    map_preview(grid, area, map, &ui->display);
}

static void describe(const struct ui *ui, const struct room_view *room, struct buffer *out)
{
    const struct setup *setup = &room->config.setup;
    const struct mode *mode = mode_get(setup->mode);
    struct error error;
    const struct catalog_rules *rules = setup_rules(setup, ui->catalog, &error);

    buffer_printf(out, "%s%s", mode->title, setup->teams ? " in teams" : "");
    if (mode->has_goal)
        buffer_printf(out, " to %d points", setup->goal);
    if (!mode->custom_arena)
        buffer_printf(out, " from stage %d · %s", setup->progress.stage + 1,
                      difficulty_kinds[setup->progress.difficulty].title);
    else if (rules)
        buffer_printf(out, " · %s rules", rules->name);
    if (objective_kinds[setup->objective].is_contest)
        buffer_printf(out, " · %s", objective_kinds[setup->objective].title);
    buffer_printf(out, "%s%s", room->config.unrated ? " · unrated" : "",
                  room->config.rotate ? " · seats rotate" : "");
    if (setup->draw_modifiers)
        buffer_printf(out, " · new modifiers each round");
    for (int i = 0; i < MODIFIER_COUNT && !setup->draw_modifiers; i++)
        if (modifiers_have(setup->modifiers, i))
            buffer_printf(out, " · %s", modifier_kinds[i].title);
}

static bool has_open_seat(const struct room_view *room)
{
    for (int seat = 0; seat < room->config.setup.seats; seat++)
        if (room->config.seats[seat].kind == SEAT_OPEN)
            return true;
    return false;
}

static const char *status_text(const struct room_view *room)
{
    int seat = room_view_seat(room, 0);

    if (room->hosting && !has_open_seat(room))
        return "Press Enter to start.";
    if (room->hosting && mode_get(room->config.setup.mode)->takes_bots)
        return "Press Enter to start. Bots play the open seats until people come.";
    if (room->hosting)
        return "Press Enter to start, with a friend or alone.";
    if (seat == NOBODY)
        return room->queued ? "The room is full. The next free seat is yours."
                            : "You are watching.";
    return room->seats[seat].ready ? "Waiting for the others." : "Press Enter when you are ready.";
}

static void draw_status(const struct room_view *room, struct grid *grid)
{
    char text[LINE_SIZE];

    if (room->starts_in)
        snprintf(text, sizeof text, "Starting in %d", room->starts_in);
    else if (room->queue_place > 1 && !room->hosting)
        snprintf(text, sizeof text, "The room is full. You are number %d in the queue for a seat.",
                 room->queue_place);
    else
        text_copy(text, sizeof text, status_text(room));
    online_draw_status(grid, room->starts_in ? INK_GOOD : INK_BRIGHT, text);
}

static const char *invite_heading(const struct room_view *room)
{
    if (room->locked)
        return "Locked: nobody new can enter";
    return room->config.access == ACCESS_PRIVATE ? "Private: send a friend this line"
                                                 : "Invite a friend";
}

/* Returns the rows that it took. The ssh line has a row to itself, to be copied in one go. */
static int draw_summary_and_invite(const struct ui *ui, const struct online_state *online,
                                   struct grid *grid, struct rect area)
{
    const struct room_view *room = &online->room;
    struct buffer summary = {0};
    char line[LINE_SIZE];

    describe(ui, room, &summary);
    grid_label(grid, area.x, area.y, area.width, ALIGN_LEFT, STYLE(INK_TEXT),
               summary.failed ? "" : summary.data);
    buffer_free(&summary);
    chrome_rule(grid, area.x, area.y + 2, area.width, invite_heading(room));
    snprintf(line, sizeof line, "ssh -t %s join %s", online->welcome.invite, room->code);
    area.y += 3;
    return 3 + grid_wrap(grid, area, ALIGN_LEFT, STYLE(INK_KEY, INK_NONE, ATTR_BOLD), line);
}

static struct rect draw_page(struct ui *ui, const struct room_view *room, struct grid *grid)
{
    int seat = room_view_seat(room, 0);
    const char *ready = seat != NOBODY && room->seats[seat].ready ? "not ready" : "ready";
    const char *sit = room->queued ? NULL : "take a seat";
    const struct hint hints[] = {
        {"Enter",
         room->hosting    ? "start"
         : seat == NOBODY ? sit
                          : ready,
         KEY_ENTER},
        {"R", room->hosting && seat != NOBODY ? ready : NULL, 'r'},
        {"←→", room->config.setup.teams && seat != NOBODY ? "team" : NULL, KEY_RIGHT},
        {"E", room->hosting ? "edit" : NULL, 'e'},
        {"P", room->hosting ? "people" : NULL, 'p'},
        {"T", "talk", 't'},
        {"Esc", "leave", KEY_ESCAPE},
    };

    return online_page(ui, grid, room->config.title, hints, COUNT(hints));
}

static void draw_hosted(struct ui *ui, const struct online_state *online, struct grid *grid)
{
    const struct room_view *room = &online->room;
    struct rect body = draw_page(ui, room, grid);
    struct rect seats = {body.x, body.y, body.width,
                         min_int(body.height / 2 + 2, body.height - 11)};
    int used;

    seats.height = min_int(max_int(seats.height, room->config.setup.seats + 1), body.height - 5);
    if (grid->width >= 76) {
        seats.width = max_int(SEATS_WIDTH, body.width / 2);
        draw_map(ui, &room->config.setup, grid,
                 (struct rect){body.x + seats.width + GUTTER, body.y,
                               body.width - seats.width - GUTTER, seats.height});
    }
    draw_seats(ui, room, grid, seats);
    used = seats.height + (body.height >= 18);
    used += draw_summary_and_invite(ui, online, grid,
                                    (struct rect){body.x, body.y + used, body.width, 3});
    used += body.height >= 18;
    if (grid->height >= 20)
        draw_status(room, grid);
    chat_box_draw(ui, &online->room_chat, grid,
                  (struct rect){body.x, body.y + used, body.width, body.height - used});
}

static void draw_quick(struct ui *ui, const struct room_view *room, struct grid *grid)
{
    static const struct hint hints[] = {{"Esc", "leave", KEY_ESCAPE}};
    struct rect body = online_page(ui, grid, room->config.title, hints, COUNT(hints));
    struct banner banner = {
        .headline = "Get ready",
        .shades = SHADES_FIRE,
        .text = "Waiting a moment for more players",
        .extra = {TEAM_AT, room->config.setup.seats},
    };
    struct rect seats = chrome_banner(ui, grid, body, &banner);
    struct room_view shown = *room;

    for (int seat = 0; seat < seats.height; seat++) {
        struct grid row = grid_part(grid, (struct rect){seats.x, seats.y + seat, seats.width, 1});

        shown.seats[seat].ready = true;
        draw_seat(ui, &shown, seat, &row);
    }
}

static void room_draw(struct ui *ui, void *state, struct grid *grid)
{
    const struct online_state *online = online_of(ui);

    (void)state;
    if (online->room.config.access == ACCESS_QUICK)
        draw_quick(ui, &online->room, grid);
    else
        draw_hosted(ui, online, grid);
}

/* If the match's screen has closed while the match goes on, the player has left it. */
static void room_uncover(struct ui *ui, void *state)
{
    if (online_of(ui)->room.playing)
        screen_close(ui, state);
}

const struct screen_class waiting_room_screen = {.min_size = {44, 16},
                                                 .close = room_close,
                                                 .uncover = room_uncover,
                                                 .input = room_input,
                                                 .draw = room_draw};
