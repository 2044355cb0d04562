/* Sends a player's commands to the hub, each in time for the tick that was on their screen. */
#include "ui/match/match_screen.h"

static void send_now(struct ui *ui, int game, int player, union game_command command)
{
    hub_client_send(ui->link,
                    &(struct request){.type = REQUEST_COMMAND, .command = {player, game, command}});
}

static int player_in_seat(const struct match *match, int seat)
{
    int player = 0;

    for (int earlier = 0; earlier < seat; earlier++)
        player += match_is_mine(match, earlier);
    return player;
}

static void send_due(struct ui *ui, struct match *match)
{
    struct pending_command due;

    while (prediction_take_due(&match->prediction, &due))
        send_now(ui, match->state.game, player_in_seat(match, due.seat), due.command);
}

void match_send_command(struct ui *ui, struct match *match, int player, union game_command command,
                        int64_t tick)
{
    int seat = room_view_seat(&match->room, player);

    if (seat == NOBODY)
        return;
    if (match->prediction.active)
        prediction_add(&match->prediction, (struct pending_command){tick, seat, command, false});
    else
        send_now(ui, match->state.game, player, command);
    send_due(ui, match);
}

void match_predict(struct ui *ui, struct match *match, const struct session_state *next)
{
    prediction_set_delay(&match->prediction, ui->settings->draw_ahead ? ui->delay_ms : 0);
    prediction_update(&match->prediction, next, match->room.mine);
    send_due(ui, match);
}
