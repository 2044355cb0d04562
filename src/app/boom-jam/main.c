/* boom-jam: plays Bomberjam between programs. */
#include <stdio.h>

#include "app/boom-jam/series.h"
#include "app/boom-jam/watch.h"
#include "jam/stop.h"

static const char program[] = "boom-jam";

static bool play_unseen(const struct request *request, const struct jam_match *match,
                        struct jam_record *record, struct error *error)
{
    (void)request;
    return jam_match_play(match, record, error);
}

static bool serve(const struct request *request, struct error *error)
{
    if (request->help)
        request_print_help();
    else if (request->version)
        printf("%s %s\n", program, PACKAGE_VERSION);
    else if (!jam_stop_prepare(error) ||
             !series_run(request, request->watch ? watch_play : play_unseen, error))
        return false;
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_set(error, "cannot write to standard output");
}

int main(int argc, char **argv)
{
    struct request request;
    struct error error;
    int status = request_read(&request, argv + (argc > 0), &error);

    if (status == STATUS_OK && !serve(&request, &error))
        status = STATUS_FAILED;
    jam_stop_pass_on();
    return status == STATUS_OK ? status : error_report(&error, program, status);
}
