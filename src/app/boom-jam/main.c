/* boom-jam: plays Bomberjam between programs. */
#include <stdio.h>

#include "app/boom-jam/series.h"
#include "app/boom-jam/watch.h"
#include "runner/stop_signal.h"

static const char program[] = "boom-jam";

static bool play_unseen(const struct invocation *invocation, const struct jam_match *match,
                        struct jam_record *record, struct error *error)
{
    (void)invocation;
    return jam_match_play(match, record, error);
}

static bool serve(const struct invocation *invocation, struct error *error)
{
    if (invocation->help)
        invocation_print_help();
    else if (invocation->version)
        printf("%s %s\n", program, PACKAGE_VERSION);
    else if (!jam_stop_prepare(error) ||
             !series_run(invocation, invocation->watch ? watch_play : play_unseen, error))
        return false;
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_set(error, "cannot write to standard output");
}

int main(int argc, char **argv)
{
    struct invocation invocation;
    struct error error;
    int status = invocation_read(&invocation, argv + (argc > 0), &error);

    if (status == STATUS_OK && !serve(&invocation, &error))
        status = STATUS_FAILED;
    jam_stop_pass_on();
    return status == STATUS_OK ? status : error_report(&error, program, status);
}
