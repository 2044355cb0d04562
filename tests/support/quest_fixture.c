#include "support/quest_fixture.h"

void quest_fixture_begin(struct arena_fixture *fixture, enum monster_id kind, const char *picture)
{
    struct quest_plan quest = {100, -1, .kits = {{.lives = 3}, {.lives = 3}}};
    char plain[MAP_MAX_TILES + MAP_MAX_HEIGHT] = "";
    struct point at = {0};

    for (int i = 0; picture[i]; i++) {
        plain[i] = (char)(picture[i] == '*' ? '.' : picture[i] == 'X' ? '+' : picture[i]);
        if (picture[i] == '*') {
            quest.monster_starts[quest.monster_start_count++] = at;
            quest.monsters[quest.monster_count++] = kind;
        } else if (picture[i] == 'X') {
            quest.exit_is_placed = true;
            quest.exit = at;
        }
        at = picture[i] == ' ' ? point_at(0, at.y + 1) : point_at(at.x + 1, at.y);
    }
    fixture_begin(fixture, "league", plain);
    fixture->plan.objective = quest.exit_is_placed ? OBJECTIVE_ESCAPE : OBJECTIVE_BURN;
    fixture->plan.quest = quest;
    memset(fixture->plan.teams, 0, sizeof fixture->plan.teams);
    fixture_restart(fixture);
    for (int i = 0; i < quest.monster_count; i++)
        fixture->world.quest.monsters[i].facing = DIR_RIGHT;
    for (int i = 0; i < fixture->world.player_count; i++)
        fixture->world.players[i].safe_ticks = 0;
}

struct point quest_fixture_monster(const struct arena_fixture *fixture)
{
    return tile_of(fixture->world.quest.monsters[0].at);
}
