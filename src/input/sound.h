/* The sounds that a screen may request. It is here so that both ui and device may include it. */
#ifndef BOOM_INPUT_SOUND_H
#define BOOM_INPUT_SOUND_H

enum sound {
    SOUND_BOMB,
    SOUND_BLAST,
    SOUND_PICKUP,
    SOUND_KICK,
    SOUND_PORTAL,
    SOUND_CURSE,
    SOUND_SHIELD,
    SOUND_TRAP,
    SOUND_RESCUE,
    SOUND_DEATH,
    SOUND_HURRY, /* the walls begin to close */
    SOUND_WALL,
    SOUND_COUNTDOWN, /* three, two, one */
    SOUND_GO,        /* a round starts; where there is no sound, the bell may ring */
    SOUND_WIN,
    SOUND_LOSE, /* also a draw, and a lost ball */
    SOUND_PADDLE,
    SOUND_BOUNCE,
    SOUND_CRACK,
    SOUND_BRICK,
    SOUND_MENU_MOVE,
    SOUND_MENU_PICK,
    SOUND_MENU_BACK,
    SOUND_CHAT,
    SOUND_THROW,
    SOUND_JUMP,
    SOUND_DAZE,
    SOUND_CROWN,
    SOUND_CROWN_LOST,
    SOUND_COUNT
};

#endif
