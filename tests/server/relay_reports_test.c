/* The hub's reading of the relays' reports. */
#include "server/relay_reports.h"

#include <sys/socket.h>

#include "base/fd.h"
#include "proto/relay_report.h"
#include "support/suite.h"

/* A busy hub goes round its loop far less often than its relays report. */
START_TEST(one_turn_of_the_loop_reads_all_the_reports_that_wait)
{
    static struct server server;
    const struct relay_report report = {.kind = REPORT_HEARD, .sent = 1};
    int ends[2], count = 0;

    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_DGRAM, 0, ends), 0);
    ck_assert(fd_set_nonblocking(ends[0]) && fd_set_nonblocking(ends[1]));
    while (count < RELAY_REPORTS_AT_ONCE && send(ends[1], &report, sizeof report, 0) > 0)
        count++;
    ck_assert_int_gt(count, 1);
    server.options.hub_accept = ends[0];
    relay_reports_read(&server);
    ck_assert_int_eq(server.counters.bytes_sent, count);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, one_turn_of_the_loop_reads_all_the_reports_that_wait);
}
