#include "support/quest_fixture.h"

void quest_drill_begin(struct drill *drill, enum monster_id kind, const char *picture)
{
    struct quest_plan quest = {OBJECTIVE_BURN, 100, -1, .kits = {{.lives = 3}, {.lives = 3}}};
    char plain[MAP_MAX_TILES + MAP_MAX_HEIGHT] = "";
    struct point at = {0};

    for (int i = 0; picture[i]; i++) {
        plain[i] = (char)(picture[i] == '*' ? '.' : picture[i] == 'X' ? '+' : picture[i]);
        if (picture[i] == '*') {
            quest.lairs[quest.lair_count++] = at;
            quest.monsters[quest.monster_count++] = kind;
        } else if (picture[i] == 'X') {
            quest.objective = OBJECTIVE_ESCAPE;
            quest.exit_is_placed = true;
            quest.exit = at;
        }
        at = picture[i] == ' ' ? point_at(0, at.y + 1) : point_at(at.x + 1, at.y);
    }
    drill_begin(drill, "league", plain);
    drill->plan.quest = quest;
    memset(drill->plan.teams, 0, sizeof drill->plan.teams);
    drill_restart(drill);
    for (int i = 0; i < quest.monster_count; i++)
        drill->world.quest.monsters[i].facing = DIR_RIGHT;
    for (int i = 0; i < drill->world.player_count; i++)
        drill->world.players[i].safe_ticks = 0;
}

struct point quest_drill_monster(const struct drill *drill)
{
    return tile_of(drill->world.quest.monsters[0].at);
}
