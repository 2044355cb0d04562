#include "game/arena/item.h"

#include "game/arena/world.h"

static void add_bomb(struct player *player)
{
    player->bombs = min_int(player->bombs + 1, MAX_BOMBS_EACH);
}

static void add_range(struct player *player)
{
    player->range = min_int(player->range + 1, MAX_RANGE);
}

static void add_speed(struct player *player)
{
    player->speed = min_int(player->speed + 1, MAX_SPEED);
}

static void fill_range(struct player *player)
{
    player->range = MAX_RANGE;
}

const struct item_kind item_kinds[ITEM_COUNT] = {
    [ITEM_BOMB] = {"bomb", "Bomb Up", "one more bomb at a time", 'b', 7, add_bomb},
    [ITEM_FIRE] = {"fire", "Fire Up", "one more tile of range", 'f', 7, add_range},
    [ITEM_SPEED] = {"speed", "Speed Up", "run a little faster", 's', 5, add_speed},
    [ITEM_FULL_FIRE] = {"full-fire", "Full Fire", "the longest range at once", 'm', 1, fill_range},
    [ITEM_RADAR] = {"radar", "Radar", "see what the crates hide", 'r', 1, NULL},
    [ITEM_KICK] = {"kick", "Kick", "walk into a bomb to slide it", 'k', 1, NULL},
    [ITEM_REMOTE] = {"remote", "Remote", "bombs wait for your signal", 'd', 1, NULL},
    [ITEM_SHIELD] = {"shield", "Shield", "absorbs one hit", 'h', 1, NULL},
    [ITEM_SKULL] = {"skull", "Skull", "a curse, spread by touch", 'c', 0, NULL},
    [ITEM_PUNCH] = {"punch", "Punch", "knock the bomb ahead 3 tiles", 'n', 1, NULL},
    [ITEM_GLOVE] = {"glove", "Glove", "throw the bomb underfoot 5 tiles", 'g', 1, NULL},
    [ITEM_LINE] = {"line", "Line", "drop twice to lay a row", 'l', 1, NULL},
    [ITEM_SPIKE] = {"spike", "Spike", "fire goes on through crates", 'z', 1, NULL},
    [ITEM_RUBBER] = {"rubber", "Rubber", "kicked bombs rebound", 'j', 1, NULL},
    [ITEM_NEEDLE] = {"needle", "Needle", "burst your own bubble, once", 'a', 1, NULL},
    [ITEM_EGG] = {"egg", "Egg", "a mount: hops, takes a hit", 'e', 1, NULL},
};

const struct names item_names = NAMES_OF_TABLE(item_kinds);

const char *const curse_titles[CURSE_COUNT] = {
    [CURSE_NONE] = "",
    [CURSE_SLOW] = "slow",
    [CURSE_REVERSED] = "reversed",
    [CURSE_SHORT_FUSE] = "short fuse",
    [CURSE_DROPPING] = "can't stop",
};
