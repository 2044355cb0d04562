/* Sends a player's commands to the hub, each in time for the tick that was on their screen. */
#include "ui/match/match_screen.h"

static void send_now(struct ui *ui, int game, int player, union game_command command, int phase_age)
{
    hub_client_send(ui->link, &(struct request){.type = REQUEST_COMMAND,
                                                .command = {player, game, command, phase_age}});
}

/* With the hub far away a command leaves at once, and waits there for the tick that is shown. */
static void send_ahead(struct ui *ui, struct match *match, int player, union game_command command)
{
    struct prediction *prediction = &match->prediction;

    prediction_add(prediction,
                   (struct pending_command){prediction_shown_tick(prediction),
                                            room_view_seat(&match->room, player), command, true});
    send_now(ui, match->state.game, player, command, prediction_shown_age(prediction));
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
        send_now(ui, match->state.game, player_in_seat(match, due.seat), due.command, 0);
}

void match_send_command(struct ui *ui, struct match *match, int player, union game_command command,
                        int64_t tick)
{
    int seat = room_view_seat(&match->room, player);

    if (seat == NOBODY)
        return;
    if (!match->prediction.active)
        send_now(ui, match->state.game, player, command, 0);
    else if (ui->link->delay_ms > 0)
        send_ahead(ui, match, player, command);
    else
        prediction_add(&match->prediction, (struct pending_command){tick, seat, command, false});
    send_due(ui, match);
}

void match_predict(struct ui *ui, struct match *match, const struct session_state *next)
{
    prediction_set_delay(&match->prediction,
                         ui->settings->draw_ahead ? ui->delay_ms + ui->link->delay_ms : 0);
    prediction_update(&match->prediction, next, match->room.mine);
    send_due(ui, match);
}
