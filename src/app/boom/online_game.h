/* Plays on a server with the screens on this machine, and reconnects when the link is lost. */
#ifndef BOOM_APP_BOOM_ONLINE_GAME_H
#define BOOM_APP_BOOM_ONLINE_GAME_H

#include "app/boom/local_game.h"
#include "proto/ssh_command.h"

struct online_game {
    const char *server;         /* as for proto/ssh_target.h */
    enum ssh_command_kind goal; /* the menu, play, join or watch */
    char room[SSH_COMMAND_ROOM_SIZE];
    bool second_player;

    bool exit; /* set if the player has asked to leave the program, not only the server */
};

/* `game` is open, and gives the settings and the options. Returns false with an error to show. */
bool online_game_run(struct online_game *online, struct local_game *game, struct error *error);

#endif
