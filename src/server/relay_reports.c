#include "server/relay_reports.h"

#include "proto/fdpass.h"
#include "proto/relay_report.h"
#include "server/cluster/routing.h"
#include "server/login/login.h"

static void note_link(struct server *server, uint64_t link_id, bool silent)
{
    for (struct connection *it = server->connections; it; it = it->next) {
        if (it->greeting.link_id == link_id) {
            login_note_link(it, silent);
            routing_note_link(it, silent);
        }
    }
}

static void open_stream(struct server *server, int fd)
{
    struct connection *connection = connection_open(server, fd, routing_request);

    if (connection)
        connection->has_relay = true;
}

/* Returns whether there was one. */
static bool read_report(struct server *server)
{
    struct relay_report report;
    struct fdpass packet = {.bytes = &report, .size = sizeof report};

    if (fdpass_receive(server->options.hub_accept, &packet) != FDPASS_OK)
        return false;
    server->counters.bytes_sent += report.sent;
    server->counters.bytes_received += report.received;
    report.cause[sizeof report.cause - 1] = '\0';
    if (report.kind == REPORT_STREAM && packet.fd_count == 1)
        open_stream(server, packet.fds[--packet.fd_count]);
    else if ((report.kind == REPORT_HEARD || report.kind == REPORT_SILENT) && report.link_id)
        note_link(server, report.link_id, report.kind == REPORT_SILENT);
    else if (report.kind == REPORT_REFUSED)
        counters_add_refusal(&server->counters, report.cause);
    fdpass_close_fds(&packet);
    return true;
}

void relay_reports_read(struct server *server)
{
    for (int i = 0; i < RELAY_REPORTS_AT_ONCE && read_report(server); i++)
        continue;
}
