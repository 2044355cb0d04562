#include "game/arena/objective.h"

#include "game/arena/encoding.h"
#include "game/arena/pickup.h"
#include "game/arena/quest_layout.h"
#include "game/arena/world.h"

/* A side with no opponent plays on for as long as one of it stands. */
static void last_standing_end_tick(struct world *world, unsigned fallen, struct events *events)
{
    if (!fallen)
        return;

    unsigned everyone = (1U << world->player_count) - 1;
    unsigned left = world_standing(world);

    pickups_scatter(world, fallen);
    if (!left)
        world_end(world, 0, events);
    for (int i = 0; i < world->player_count && !world->over; i++) {
        unsigned side = world_side(world, i);

        if (side != everyone && (left & ~side) == 0)
            world_end(world, side, events);
    }
}

#define QUEST_HOOKS                                                                                \
    .is_quest = true, .before_crates = quest_place_monsters, .after_moves = quest_move,            \
    .on_fire = quest_score_crate, .hash = quest_hash, .wire = quest_wire

#define CONTEST_HOOKS .is_contest = true, .hash = contest_hash, .wire = contest_wire

const struct objective_kind objective_kinds[OBJECTIVE_COUNT] = {
    [OBJECTIVE_LAST_STANDING] = {"survive", "Survive", "The last side standing wins.",
                                 .walls_close = true, .end_tick = last_standing_end_tick},
    [OBJECTIVE_BURN] = {QUEST_HOOKS, .after_crates = quest_hide_prizes,
                        .end_tick = quest_burn_end_tick},
    [OBJECTIVE_ESCAPE] = {QUEST_HOOKS, .after_crates = quest_hide_exit_and_prizes,
                          .end_tick = quest_escape_end_tick},
    [OBJECTIVE_CROWN] = {"crown", "Crown", "Wear the crown for 30 seconds in all.", CONTEST_HOOKS,
                         .after_crates = crown_place, .on_hit = crown_drop,
                         .end_tick = crown_end_tick},
    [OBJECTIVE_PAINT] = {"paint", "Paint", "Fire paints the floor. The most tiles win.",
                         CONTEST_HOOKS, .on_fire = paint_tile, .end_tick = contest_end_tick},
};

const struct names objective_names = NAMES_OF_TABLE(objective_kinds);
