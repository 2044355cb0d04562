#include "ui/help_pages.h"

#include "match/mode.h"
#include "ui/widget/chrome.h"
#include "ui/widget/key_labels.h"
#include "view/icon.h"
#include "view/map_preview.h"
#include "view/monster.h"

enum { TERM_WIDTH = 15, ALL_ROWS = 100, TWO_COLUMNS = 70 };

/* Each of these draws from row `y`, and returns the row after. */

static int paragraph(struct grid *canvas, int x, int y, uint8_t ink, const char *text)
{
    struct rect area = {x, y, canvas->width - x, ALL_ROWS};

    return y + grid_wrap(canvas, area, ALIGN_LEFT, STYLE(ink), text);
}

static int heading(struct grid *canvas, int y, const char *title)
{
    chrome_rule(canvas, 0, y, canvas->width, title);
    return y + 1;
}

static int definition(struct grid *canvas, int y, const char *term, const char *meaning)
{
    grid_label(canvas, 0, y, TERM_WIDTH - 1, ALIGN_LEFT, STYLE(INK_KEY, INK_NONE, ATTR_BOLD), term);
    return max_int(paragraph(canvas, TERM_WIDTH, y, INK_TEXT, meaning), y + 1);
}

static int key_row(struct grid *canvas, int y, struct style style, const char *const cells[5])
{
    int width = min_int((canvas->width - 9) / 4, 15);

    grid_text(canvas, 0, y, STYLE(INK_TEXT), cells[0]);
    for (int i = 1; i < 5; i++)
        grid_label(canvas, min_int(width + 2, TERM_WIDTH) + (i - 1) * width, y,
                   width - (i < 4 ? 1 : 0), ALIGN_LEFT, style, cells[i]);
    return y + 1;
}

static int key_table(const struct ui *ui, struct grid *canvas, int y)
{
    static const char *const players[] = {"Player 1", "Player 2"};
    struct style style = STYLE(INK_KEY, INK_NONE, ATTR_BOLD);

    y = key_row(canvas, y, STYLE(INK_DIM),
                (const char *[]){"", "move", "bomb", "stop", "detonate"});
    for (int i = 0; i < KEYBOARD_PLAYERS; i++) {
        const uint32_t *keys = ui->settings->bindings.keys[i];
        char moves[KEYS_TEXT_SIZE], names[3][KEY_NAME_SIZE];

        y = key_row(canvas, y, style,
                    (const char *[]){players[i], movement_keys_label(ui, i, moves),
                                     key_name(keys[ACTION_BOMB], names[0]),
                                     key_name(keys[ACTION_STOP], names[1]),
                                     key_name(keys[ACTION_DETONATE], names[2])});
    }
    if (ui_may(ui, UI_MAY_SHARE_KEYBOARD))
        y = key_row(canvas, y, style, (const char *[]){"Gamepad", "Stick", "A", "Let go", "B"});
    return paragraph(canvas, 0, y, INK_DIM, "A lone player has both rows of keys, and HJKL.");
}

static int draw_keys(const struct ui *ui, struct help_canvas *page)
{
    struct grid *canvas = &page->grid;
    int y = key_table(ui, canvas, 0) + 1;

    if (ui_is_hold_to_move(ui)) {
        y = heading(canvas, y, "Movement is hold-to-move");
        y = paragraph(canvas, 0, y, INK_TEXT,
                      "You walk while a direction is held down, and stop when you let go. "
                      "Settings can make movement sticky instead.");
    } else {
        y = heading(canvas, y, "Movement is sticky");
        y = paragraph(canvas, 0, y, INK_TEXT,
                      "Tap a direction and you run until a wall, another direction or the stop "
                      "key. A turn pressed early is taken at the next opening. To step one tile, "
                      "tap a direction and then stop, or use Shift with an arrow.");
        if (ui->settings->movement == MOVEMENT_AUTO)
            y = paragraph(canvas, 0, y, INK_TEXT,
                          "A key that you hold down stops you when let go.");
    }
    y = heading(canvas, y + 1, "At any time");
    y = definition(canvas, y, "Esc", "The menu, or back");
    y = definition(canvas, y, "Enter", "Picks, and dismisses a card");
    if (ui_may(ui, UI_MAY_ONLINE))
        y = definition(canvas, y, "T", "Chat");
    y = definition(canvas, y, "?", "This help");
    return definition(canvas, y, "Ctrl-C", "Leaves at once");
}

static int draw_rules(const struct ui *ui, struct help_canvas *page)
{
    struct grid *canvas = &page->grid;
    static const char *const rules[][2] = {
        {"The aim", "Be the last one standing. If the last fall together, it is a draw."},
        {"Bombs", "Drop one, then get round a corner. It bursts in a cross that walls stop, and "
                  "your own fire is as deadly as any."},
        {"Chains", "Fire sets off other bombs at once."},
        {"Crates", "Blow them open to make room and to find power-ups."},
        {"Bubbles", "Under bubble rules fire traps you. A teammate's touch frees you; an "
                    "opponent's, or waiting too long, is the end."},
        {"The clock", "When it runs out the walls close in. Watch for their shadow."},
    };
    int y = 0;

    for (int i = 0; i < COUNT(rules); i++)
        y = definition(canvas, y, rules[i][0], rules[i][1]);
    y = heading(canvas, y + 1, "Rule sets");
    for (int i = 0; ui->catalog && i < ui->catalog->rules_count; i++)
        y = definition(canvas, y, ui->catalog->rules[i].name, ui->catalog->rules[i].about);
    return y;
}

/* Pictures with a few words beside each, in one column or two. */
struct icon_list {
    const struct display_mode *display;
    struct help_canvas *canvas;
    int count;
    int y, next_y;
};

enum { LARGE = 6, BOSS_SCALE = 4 };
enum { BOMB = 1, FIRE, BUBBLE }; /* these stand in for map characters */

static void draw_icon(const struct display_mode *display, struct grid *place, int x, int y,
                      int scale, char symbol)
{
    if (symbol == BOMB)
        icon_bomb(place, x, y, display, scale);
    else if (symbol == FIRE)
        icon_fire(place, x, y, display, scale);
    else if (symbol == BUBBLE)
        icon_player(place, x, y, display, scale,
                    (struct portrait){0, 0, NO_TEAM, POSE_TRAPPED, 0, false});
    else
        map_symbol_icon(place, x, y, display, scale, THEME_CASTLE, symbol);
}

/* Shows it large, and then as this window's arena does if that is smaller. Returns the cells. */
static struct size draw_pictures(const struct icon_list *icon_list, struct grid *place, char symbol)
{
    int small = icon_list->canvas->arena_scale, large = small == TEXT_TILE_COLUMNS ? small : LARGE;
    struct size size = icon_size(large, 1);

    draw_icon(icon_list->display, place, 0, 0, large, symbol);
    if (small < large) {
        draw_icon(icon_list->display, place, size.width + 1, 1, small, symbol);
        size.width += 1 + small;
    }
    return size;
}

/* Where the next entry goes. */
static struct grid icon_list_next(struct icon_list *icon_list)
{
    struct grid *canvas = &icon_list->canvas->grid;
    int columns = canvas->width >= TWO_COLUMNS ? 2 : 1, width = (canvas->width + 2) / columns;
    int column = icon_list->count++ % columns;

    if (column == 0)
        icon_list->y = icon_list->next_y;
    return grid_part(canvas, (struct rect){column * width, icon_list->y, width - 2, ALL_ROWS});
}

static void icon_list_add(struct icon_list *icon_list, char symbol, const char *title,
                          const char *text)
{
    struct grid place = icon_list_next(icon_list);
    struct size picture = draw_pictures(icon_list, &place, symbol);
    int rows;

    grid_text(&place, picture.width + 1, 0, STYLE(INK_BRIGHT, INK_NONE, ATTR_BOLD), title);
    rows = max_int(paragraph(&place, picture.width + 1, 1, INK_TEXT, text), picture.height);
    icon_list->next_y = max_int(icon_list->next_y, icon_list->y + rows + 1);
}

static int draw_items(const struct ui *ui, struct help_canvas *canvas)
{
    struct icon_list icon_list = {.display = &ui->display, .canvas = canvas};

    for (const struct item_kind *kind = item_kinds + 1; kind < item_kinds + ITEM_PUNCH; kind++)
        icon_list_add(&icon_list, kind->letter, kind->title, kind->help);
    return icon_list.next_y - 1;
}

static int draw_party(const struct ui *ui, struct help_canvas *canvas)
{
    struct icon_list icon_list = {.display = &ui->display, .canvas = canvas};

    icon_list.next_y =
        1 + paragraph(&canvas->grid, 0, 0, INK_TEXT,
                      "The detonate key also punches, throws, hops and works a Needle. "
                      "A flying bomb bounces on to a free tile, dazing whoever it hits.");
    for (int item = ITEM_PUNCH; item < ITEM_COUNT; item++)
        icon_list_add(&icon_list, item_kinds[item].letter, item_kinds[item].title,
                      item_kinds[item].help);
    return icon_list.next_y - 1;
}

static int draw_tiles(const struct ui *ui, struct help_canvas *canvas)
{
    static const struct {
        char symbol;
        const char *title, *text;
    } tiles[] = {
        {BOMB, "Bomb", "You can walk off it, but not back on."},
        {FIRE, "Fire", "Deadly for half a second."},
        {'#', "Wall", "Stops people and fire."},
        {'+', "Crate", "Breaks, and may hide a power-up."},
        {'@', "Box", "A crate that slides when you lean on it."},
        {'~', "Bush", "Hides whoever stands in it. It burns."},
        {'>', "Belt", "Carries you along."},
        {'i', "Ice", "You slide on until it ends."},
        {'o', "Portal", "Takes you to its twin."},
        {'%', "Spring", "Throws you, or a sliding bomb, three tiles."},
        {BUBBLE, "Bubble", "Touch a teammate's to free them."},
    };
    struct icon_list icon_list = {.display = &ui->display, .canvas = canvas};

    for (int i = 0; i < COUNT(tiles); i++)
        icon_list_add(&icon_list, tiles[i].symbol, tiles[i].title, tiles[i].text);
    return icon_list.next_y - 1;
}

/* A picture of `tiles` each way has been drawn at the top left of `place`. Returns the rows. */
static int caption(struct grid *place, int scale, int tiles, const char *title, const char *text)
{
    struct size picture = icon_size(scale, tiles);

    grid_text(place, picture.width + 1, 0, STYLE(INK_BRIGHT, INK_NONE, ATTR_BOLD), title);
    return max_int(paragraph(place, picture.width + 1, 1, INK_TEXT, text), picture.height) + 1;
}

static int draw_monsters(const struct ui *ui, struct help_canvas *canvas)
{
    struct icon_list list = {.display = &ui->display, .canvas = canvas};
    bool pictured = display_has_pixels(&ui->display);

    for (int i = 0; i < MONSTER_COUNT + BOSS_COUNT - 1; i++) {
        struct grid place = icon_list_next(&list);
        int boss = i - MONSTER_COUNT + 1, rows;
        int scale = !pictured ? TEXT_TILE_COLUMNS : boss > BOSS_NONE ? BOSS_SCALE : LARGE;

        if (boss > BOSS_NONE) {
            monster_boss_icon(&place, 0, 0, &ui->display, scale, boss);
            rows =
                caption(&place, scale, BOSS_TILES, boss_kinds[boss].title, boss_kinds[boss].help);
        } else {
            monster_icon(&place, 0, 0, &ui->display, scale, i);
            rows = caption(&place, scale, 1, monster_kinds[i].title, monster_kinds[i].help);
        }
        list.next_y = max_int(list.next_y, list.y + rows);
    }
    return list.next_y - 1;
}

static int draw_modes(const struct ui *ui, struct help_canvas *page)
{
    struct grid *canvas = &page->grid;
    int y = 0;

    (void)ui;
    for (int i = 0; i < MODE_COUNT; i++)
        y = definition(canvas, y, mode_get(i)->title, mode_get(i)->about);
    y = heading(canvas, y + 1, "Objectives");
    for (int i = 0; i < OBJECTIVE_COUNT; i++)
        if (objective_kinds[i].name)
            y = definition(canvas, y, objective_kinds[i].title, objective_kinds[i].help);
    y = paragraph(canvas, 0, y, INK_DIM, "In Crown and Paint the fallen return after 3 seconds.");
    y = heading(canvas, y + 1, "Modifiers");
    for (int i = 0; i < MODIFIER_COUNT; i++)
        y = definition(canvas, y, modifier_kinds[i].title, modifier_kinds[i].help);
    return y;
}

const struct help_page help_pages[HELP_PAGES] = {
    {"Keys", draw_keys},   {"Rules", draw_rules}, {"Power-ups", draw_items},
    {"Party", draw_party}, {"Tiles", draw_tiles}, {"Monsters", draw_monsters},
    {"Modes", draw_modes},
};
