/* The story on the match screen: its cards, its ending, and the saving. */
#include <stdio.h>

#include "match/story_mode.h"
#include "storage/story_medals.h"
#include "storage/story_save.h"
#include "ui/match/battle_cards.h"
#include "ui/solo/coop_ui.h"
#include "ui/solo/hints.h"
#include "ui/solo/monster_intro.h"
#include "ui/solo/solo.h"
#include "view/scene.h"

enum { RESULT_WAIT = TICKS_PER_SECOND };

static const struct catalog_stage *stage_of(const struct ui *ui, const struct session_state *state)
{
    static const struct catalog_stage unknown;

    return state->round > 0 && state->round <= ui->catalog->stage_count
               ? &ui->catalog->stages[state->round - 1]
               : &unknown;
}

/* A stage that was picked on the island's map is played for its medals alone. */
static bool is_revisit(const struct match *match)
{
    return coop_ui_is_own(match) && match->room.config.unrated;
}

static struct stage_best run_of(const struct session_state *state)
{
    struct stage_best run = {state->world.tick - state->phase_age, true};

    for (int seat = 0; seat < state->world.player_count; seat++)
        run.no_deaths &= state->world.players[seat].fell_at == 0;
    return run;
}

static void describe(const struct match *match, char *out, size_t size)
{
    const struct session_state *state = &match->state;
    const struct coop_ui *coop = match->mode_state;

    if (state->game == GAME_BREAKOUT)
        snprintf(out, size, " · for an extra life");
    else
        snprintf(out, size, " · stage %d-%d · %s", coop->number.world, coop->number.stage,
                 difficulty_kinds[state->progress.difficulty].name);
}

/* What comes before a stage takes the whole window. Returns the banner's extra cells. */
static struct rect draw_introduction(struct ui *ui, const struct match *match, struct grid *grid,
                                     struct banner banner)
{
    const struct hint hints[] = {coop_ui_enter_hint(match, "start"), {"Esc", "menu", KEY_ESCAPE}};
    struct rect area = rect_inset(grid_rect(grid), 0, 1);

    banner.hints = hints;
    banner.hint_count = COUNT(hints);
    grid_dim(grid, (struct rect){0, 1, grid->width, grid->height - 1});
    return chrome_banner(ui, grid, area, &banner);
}

static void draw_stage_card(struct ui *ui, const struct match *match, struct grid *grid)
{
    const struct session_state *state = &match->state;
    const struct catalog_stage *stage = stage_of(ui, state);
    struct stage_number number = story_number(ui->catalog, state->round - 1);
    struct monster_intro intro = monster_intro_find(ui, state, grid);
    char headline[32], text[2 * COOP_TEXT_SIZE];
    struct banner banner = {headline, intro.boss ? SHADES_FIRE : SHADES_STEEL, text,
                            .extra = {MONSTER_INTRO_WIDTH, intro.rows * intro.count}};

    snprintf(headline, sizeof headline, "%d-%d", number.world, number.stage);
    snprintf(text, sizeof text, "%s%s%s\n\n%s%s%s", stage->place, *stage->place ? ": " : "",
             state->title, stage->story, *stage->tip ? "\n\n" : "", stage->tip);
    monster_intro_draw(ui, &intro, grid, draw_introduction(ui, match, grid, banner));
}

static void draw_card(struct ui *ui, const struct match *match, struct grid *grid,
                      struct rect field)
{
    static const char wall[] = "A wall stands between you and the next world.\n"
                               "Knock it down with three balls for an extra life.";

    (void)field;
    if (match->state.game == GAME_ARENA)
        draw_stage_card(ui, match, grid);
    else
        draw_introduction(ui, match, grid, (struct banner){"THE WALL", SHADES_GOLD, .text = wall});
}

static bool is_lesson(const struct ui *ui, const struct match *match)
{
    return stage_of(ui, &match->state)->lesson;
}

static void draw_playing(struct ui *ui, const struct match *match, struct grid *grid,
                         struct rect field)
{
    if (match->state.game == GAME_ARENA)
        hints_draw(ui, match, grid, field, is_lesson(ui, match));
}

static void fill_cleared(const struct ui *ui, const struct match *match, struct round_card *card)
{
    const struct session_state *state = &match->state;
    const struct coop_ui *coop = match->mode_state;
    const char *after = stage_of(ui, state)->after;

    if (state->game == GAME_ARENA) {
        coop_ui_begin_result(match, card, "WELL DONE", true, "go on");
        round_card_add_text(card, "Stage cleared%s%s\n\nTime bonus %d\nScore %d%s",
                            *after ? "\n\n" : "", after, state->standings[0].round_points,
                            coop_ui_score(state), coop->saved ? " · saved" : "");
        if (!ui->catalog->story && medal_for_time(stage_of(ui, state), run_of(state)))
            round_card_add_text(card, "\nMedal for time!");
        if (!ui->catalog->story && run_of(state).no_deaths)
            round_card_add_text(card, "\nMedal for no deaths!");
    } else if (state->breakout.status == BREAKOUT_CLEARED) {
        coop_ui_begin_result(match, card, "1 UP!", true, "go on");
        round_card_add_text(card, "The wall is down: an extra life.");
    } else {
        coop_ui_begin_result(match, card, "OH WELL", false, "go on");
        round_card_add_text(card, "You find a way round the wall.");
    }
}

static bool fill_card(const struct ui *ui, const struct match *match, struct round_card *card)
{
    const struct session_state *state = &match->state;
    char score_line[COOP_TEXT_SIZE];

    if (state->phase == PHASE_FINISHED) {
        fill_cleared(ui, match, card);
        return state->phase_age >=
               (state->world.quest.boss.kind ? RESULT_WAIT : MATCH_RESULT_DELAY);
    }
    if (state->phase != PHASE_OVER || state->champions)
        return battle_start_card(ui, match, card);
    coop_ui_verdict(match, score_line, sizeof score_line);
    coop_ui_begin_result(match, card, "GAME OVER", false, "continue");
    round_card_add_text(
        card, "Game Over\n%s\n\nContinue from this stage with three lives and a score of nothing?",
        score_line);
    return state->phase_age >= RESULT_WAIT;
}

static void draw_ending(struct ui *ui, const struct match *match, struct grid *grid,
                        const char *score_line)
{
    enum { HEADLINE_ROWS = 4, TEXT_WIDTH = 76 };
    struct rect area = rect_inset(grid_rect(grid), 0, 1);
    struct rect words = rect_centre(area, min_int(area.width, TEXT_WIDTH), 0);
    int age = match_phase_ticks(ui, match);
    char text[COOP_TEXT_SIZE];

    snprintf(text, sizeof text, "%s\n\nThe end. %s", stage_of(ui, &match->state)->after,
             score_line);
    grid_fill(grid, area, ' ', STYLE(INK_TEXT, INK_BACK));
    effects_confetti(grid, (struct rect){0, area.y, area.width, HEADLINE_ROWS + 1}, &ui->display,
                     age);
    words.height =
        min_int(grid_wrap(grid, words, ALIGN_CENTRE, STYLE(INK_BRIGHT), text), area.height);
    words.y = area.y + area.height - words.height;
    big_font_fit(grid, (struct rect){0, area.y + 1, area.width, HEADLINE_ROWS}, SHADES_GOLD,
                 "FREE!");
    area.y += HEADLINE_ROWS + 1;
    area.height = words.y - area.y;
    scene_draw(grid, area, &ui->display, SCENE_ESCAPE,
               match_portrait(match, 0, POSE_CHEER, 0).character);
    grid_wrap(grid, words, ALIGN_CENTRE, STYLE(INK_BRIGHT), text);
    chrome_footer(ui, grid,
                  &(struct hint){"Enter", coop_ui_is_own(match) ? "leave" : NULL, KEY_ENTER}, 1);
    if (age < CONFETTI_TICKS)
        ui_wake_in(ui, TICK_MS);
}

static void draw_over(struct ui *ui, const struct match *match, struct grid *grid,
                      struct rect field)
{
    char score_line[COOP_TEXT_SIZE / 4];

    (void)field;
    if (!match->state.champions || match->state.phase_age < RESULT_WAIT)
        return;
    coop_ui_verdict(match, score_line, sizeof score_line);
    draw_ending(ui, match, grid, score_line);
}

static bool take_input(struct ui *ui, struct match *match, const struct input *input)
{
    if (is_revisit(match) && match->state.phase == PHASE_FINISHED && input_is(input, KEY_ENTER)) {
        if (match_offers_proceed(match))
            match_leave(ui);
        return true;
    }
    if (!match->state.champions || !input_is(input, KEY_ENTER) || !coop_ui_is_own(match))
        return false;
    /* A key that was meant for a bomb must not skip the ending. */
    if (match_phase_ticks(ui, match) >= 2 * RESULT_WAIT)
        match_leave(ui);
    return true;
}

/* The menu has reported any trouble with the save. */
static int saved_stage(struct ui *ui)
{
    struct story_save save;
    struct error ignored;

    story_save_load(&save, ui->storage, ui->catalog, &ignored);
    return save.progress.stage;
}

/* From a shared room a player takes their own kit, to go on with alone or with anyone. */
static struct story_save save_of(const struct match *match, const struct session_state *next)
{
    struct story_save save = {next->progress, match->room.config.setup.seats};

    if (!coop_ui_is_own(match)) {
        save.players = 1;
        save.progress.kits[0] = next->progress.kits[room_view_seat(&match->room, 0)];
    }
    return save;
}

static void save_progress(struct ui *ui, struct match *match, const struct session_state *next)
{
    struct coop_ui *coop = match->mode_state;
    struct story_save save = save_of(match, next);
    struct error error;
    int stage = save.progress.stage;

    coop->saved = false;
    /* Playing in a shared room only ever moves a save forwards. */
    if (!coop_ui_is_own(match) && (stage <= coop->known_stage || next->phase == PHASE_OVER))
        return;
    if (!story_save_store(&save, coop->known_stage, ui->storage, ui->catalog, &error)) {
        ui_toast(ui, INK_BAD, "Not saved: %s", error.text);
    } else if (saved_stage(ui) != stage) {
        ui_toast(ui, INK_WARN, "Not saved: your story has gone further in another window.");
    } else {
        coop->saved = true;
        coop->known_stage = stage;
    }
}

static void store_medals(struct ui *ui, const struct session_state *next)
{
    struct error error;

    if (next->game == GAME_ARENA && next->world.winners && !ui->catalog->story &&
        !medals_record(stage_of(ui, next), run_of(next), ui->storage, &error))
        ui_toast(ui, INK_BAD, "Medals not saved: %s", error.text);
}

static void take_snapshot(struct ui *ui, struct match *match, const struct snapshot *snapshot)
{
    const struct session_state *next = &snapshot->state;
    const char *difficulty = difficulty_kinds[next->progress.difficulty].name;
    struct stage_number number = story_number(ui->catalog, next->round - 1);
    struct coop_ui *coop = match->mode_state;
    char note[SCORE_NOTE_SIZE];

    if (match->state.round == 0)
        coop->known_stage = saved_stage(ui);
    coop->number = number;
    if (next->champions)
        snprintf(note, sizeof note, "escaped, %s", difficulty);
    else
        snprintf(note, sizeof note, "stage %d-%d, %s", number.world, number.stage, difficulty);
    /* Scores from another folder of stages would not compare. */
    coop_ui_follow(ui, match, next, SCORES_STORY,
                   ui->catalog->story || is_revisit(match) ? NULL : note);
    if (match->state.phase != PHASE_PLAYING || next->phase < PHASE_FINISHED || !match->room.mine)
        return;
    store_medals(ui, next);
    if (next->has_progress && !is_revisit(match))
        save_progress(ui, match, next);
}

const struct match_mode story_match_mode = {
    .size = sizeof(struct coop_ui),
    .describe = describe,
    .panel = coop_ui_panel,
    .card = fill_card,
    .is_lesson = is_lesson,
    .overlays =
        {[PHASE_CARD] = draw_card, [PHASE_PLAYING] = draw_playing, [PHASE_OVER] = draw_over},
    .input = take_input,
    .snapshot = take_snapshot,
};
