#include "ui/match/event_feed.h"

#include <string.h>

#include "base/text.h"
#include "ui/match/match_screen.h"

enum { FRESH_MS = 6000, HANGING_INDENT = 1 };

static struct feed_line *add_line(const struct ui *ui, struct feed *feed)
{
    if (feed->count == FEED_LINES)
        memmove(feed->lines, feed->lines + 1, --feed->count * sizeof feed->lines[0]);
    feed->lines[feed->count] = (struct feed_line){.at = ui->now};
    return &feed->lines[feed->count++];
}

static void set_part(struct feed_line *line, int index, uint8_t colour, const char *text)
{
    text_copy(line->parts[index].text, sizeof line->parts[index].text, text);
    line->parts[index].colour = colour;
}

void feed_add_text(const struct ui *ui, struct feed *feed, uint8_t colour, const char *text)
{
    set_part(add_line(ui, feed), 0, colour, text);
}

void feed_chat(const struct ui *ui, struct match *match, const struct chat *chat)
{
    static const uint8_t inks[CHAT_KIND_COUNT] = {INK_BRIGHT, INK_DIM, INK_WARN};
    struct feed_line *line = add_line(ui, &match->feed);
    uint8_t colour = INK_KEY;

    for (int seat = 0; seat < match->room.config.setup.seats; seat++)
        if (strcmp(match_name(match, seat), chat->name) == 0)
            colour = match_colour(ui, match, seat);
    if (chat->kind == CHAT_SAID) {
        set_part(line, 0, colour, chat->name);
        set_part(line, 1, colour, ": ");
    }
    line->chat = true;
    set_part(line, 2, inks[chat->kind], chat->text);
}

void feed_clear_round(struct feed *feed)
{
    int kept = 0;

    for (int i = 0; i < feed->count; i++)
        if (feed->lines[i].chat)
            memmove(&feed->lines[kept++], &feed->lines[i], sizeof feed->lines[0]);
    feed->count = kept;
}

/* Adds "WHO VERB", and returns the line for an object to be put after. */
static struct feed_line *add_player_line(const struct ui *ui, struct match *match, int who,
                                         const char *verb)
{
    struct feed_line *line = add_line(ui, &match->feed);

    set_part(line, 0, match_colour(ui, match, who), match_name(match, who));
    set_part(line, 1, INK_TEXT, verb);
    return line;
}

/* An event's text, by who caused it. */
struct wording {
    const char *by_other, *by_self, *by_nobody;
};

static void add_event_line(const struct ui *ui, struct match *match, const struct event *event,
                           const struct wording *wording)
{
    int victim = event->player;

    if (event->by == victim)
        add_player_line(ui, match, victim, wording->by_self);
    else if (event->by >= MAX_PLAYERS || !wording->by_other)
        add_player_line(ui, match, victim, wording->by_nobody);
    else
        set_part(add_player_line(ui, match, event->by, wording->by_other), 2,
                 match_colour(ui, match, victim), match_name(match, victim));
}

static const struct wording *wording_of(const struct event *event)
{
    static const struct wording deaths[CAUSE_COUNT] = {
        [CAUSE_FIRE] = {" blew up ", " self-destructed", " was blown up"},
        [CAUSE_WALL] = {NULL, " was crushed", " was crushed"},
        [CAUSE_BUBBLE] = {" drowned ", " ran out of air", " ran out of air"},
        [CAUSE_TOUCH] = {" popped ", " was caught", " was caught"},
        [CAUSE_MONSTER] = {NULL, " was caught", " was caught"},
        [CAUSE_TIME] = {NULL, " ran out of time", " ran out of time"},
    };
    static const struct wording others[EVENT_COUNT] = {
        [EVENT_TRAP] = {" trapped ", " is trapped", " is trapped"},
        [EVENT_RESCUE] = {" rescued ", " is free", " is free"},
        [EVENT_SHIELD] = {NULL, " lost a shield", " lost a shield"},
        [EVENT_DAZE] = {" dazed ", " is dazed", " is dazed"},
        [EVENT_CROWN] = {NULL, " has the crown", " has the crown"},
        [EVENT_CROWN_LOST] = {NULL, " dropped the crown", " dropped the crown"},
    };
    static const struct wording unseated = {NULL, " lost a mount", " lost a mount"};

    if (event->type == EVENT_DEATH)
        return event->kind < CAUSE_COUNT ? &deaths[event->kind] : NULL;
    if (event->type == EVENT_SHIELD && event->kind != ITEM_SHIELD)
        return &unseated;
    return others[event->type].by_nobody ? &others[event->type] : NULL;
}

void feed_event(const struct ui *ui, struct match *match, const struct event *event)
{
    /* Only the player's own pick-ups are listed; a spectator sees everyone's. */
    bool followed = match->room.mine == 0 || match_is_mine(match, event->player);

    if (event->type == EVENT_CLOSING)
        feed_add_text(ui, &match->feed, INK_BAD, "The walls are closing in!");
    else if (event->player >= MAX_PLAYERS)
        return;
    else if (wording_of(event))
        add_event_line(ui, match, event, wording_of(event));
    else if (event->type == EVENT_PICKUP && followed && event->kind > 0 && event->kind < ITEM_COUNT)
        set_part(add_player_line(ui, match, event->player, " found "), 2, INK_GOLD,
                 item_kinds[event->kind].title);
    else if (event->type == EVENT_CURSE && event->kind > 0 && event->kind < CURSE_COUNT)
        set_part(add_player_line(ui, match, event->player, " is cursed: "), 2, INK_BAD,
                 curse_titles[event->kind]);
}

struct text_cursor {
    struct grid *grid;
    int x, y;
};

static void cut_to_width(char *word, int columns)
{
    const char *next = word;

    for (char *end = word; *end != '\0'; end = word + (next - word)) {
        columns -= max_int(text_char_width(text_next(&next)), 0);
        if (columns < 0) {
            *end = '\0';
            return;
        }
    }
}

/* Writes text on from the cursor, and breaks lines between words where it can. */
static void write_words(struct text_cursor *text_cursor, const char *text, struct style style)
{
    while (*text != '\0') {
        size_t length = max_int((int)strcspn(text, " "), 1);
        char word[CHAT_SIZE];

        text_copy(word, length + 1, text);
        cut_to_width(word, text_cursor->grid->width - HANGING_INDENT);
        if (text_cursor->x + text_width(word) > text_cursor->grid->width && *text != ' ') {
            text_cursor->x = HANGING_INDENT;
            text_cursor->y++;
        }
        text_cursor->x = *text == ' ' ? text_cursor->x + 1
                                      : grid_text(text_cursor->grid, text_cursor->x, text_cursor->y,
                                                  style, word);
        text += word[0] != '\0' ? strlen(word) : length;
    }
}

/* Returns the rows that the line takes. Below the grid, that only measures it. */
static int write_line(const struct feed_line *line, struct grid *grid, int y, bool fresh)
{
    struct text_cursor text_cursor = {grid, 0, y};

    for (int i = 0; i < FEED_PARTS; i++) {
        uint8_t colour = line->parts[i].colour;

        write_words(&text_cursor, line->parts[i].text,
                    STYLE(!fresh && colour == INK_TEXT ? INK_DIM : colour));
    }
    return text_cursor.y - y + 1;
}

void feed_draw(const struct ui *ui, const struct feed *feed, struct grid *grid, struct rect area)
{
    struct grid part = grid_part(grid, area);
    int first = feed->count, rows = 0;

    if (area.height <= 0 || area.width <= HANGING_INDENT + 1)
        return;
    while (first > 0) {
        rows += write_line(&feed->lines[first - 1], &part, area.height, false);
        if (rows > area.height && first < feed->count)
            break;
        first--;
    }
    for (int y = 0; first < feed->count; first++)
        y += write_line(&feed->lines[first], &part, y, ui->now - feed->lines[first].at < FRESH_MS);
}

void feed_draw_last_chat(const struct feed *feed, struct grid *grid, int y)
{
    struct grid row = grid_part(grid, (struct rect){1, y, grid->width - 2, 1});
    int last = feed->count - 1;

    while (last >= 0 && !feed->lines[last].chat)
        last--;
    if (last < 0 || row.width <= HANGING_INDENT + 1)
        return;
    grid_clear(&row);
    write_line(&feed->lines[last], &row, 0, true);
}
