/* boom-jam: plays Bomberjam between programs. */
#include <stdio.h>

#include "app/boom-jam/series.h"
#include "app/boom-jam/watch.h"
#include "runner/stop_signal.h"

static const char program[] = "boom-jam";

static bool play_unseen(const struct jam_options *jam_options, const struct jam_match *match,
                        struct jam_record *record, struct error *error)
{
    (void)jam_options;
    return jam_match_play(match, record, error);
}

static bool serve(const struct jam_options *jam_options, struct error *error)
{
    if (jam_options->help)
        jam_options_print_help();
    else if (jam_options->version)
        printf("%s %s\n", program, PACKAGE_VERSION);
    else if (!stop_signal_prepare(error) ||
             !series_run(jam_options, jam_options->watch ? watch_play : play_unseen, error))
        return false;
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_set(error, "cannot write to standard output");
}

int main(int argc, char **argv)
{
    struct jam_options jam_options;
    struct error error;
    int status = jam_options_read(&jam_options, argv + (argc > 0), &error);

    if (status == STATUS_OK && !serve(&jam_options, &error))
        status = STATUS_FAILED;
    stop_signal_reraise();
    return status == STATUS_OK ? status : error_report(&error, program, status);
}
