/* boom-jam: plays Bomberjam between programs. */
#include <stdio.h>

#include "app/boom-jam/series.h"
#include "app/boom-jam/watch.h"
#include "base/warning.h"
#include "runner/stop_signal.h"

static const char program[] = "boom-jam";

static bool play_headless(const struct jam_options *options, const struct jam_match *match,
                          struct jam_record *record, struct error *error)
{
    (void)options;
    return jam_match_play(match, record, error);
}

static bool run(const struct jam_options *options, struct error *error)
{
    if (options->help)
        jam_options_print_help();
    else if (options->version)
        printf("%s %s\n", program, PACKAGE_VERSION);
    else if (!stop_signal_prepare(error) ||
             !series_run(options, options->watch ? watch_play : play_headless, error))
        return false;
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_set(error, "cannot write to standard output");
}

int main(int argc, char **argv)
{
    struct jam_options options;
    struct error error;

    warning_print_as(program);

    int status = jam_options_read(&options, argv + (argc > 0), &error);

    if (status == STATUS_OK && !run(&options, &error))
        status = STATUS_FAILED;
    stop_signal_reraise();
    return status == STATUS_OK ? status : error_report(&error, program, status);
}
