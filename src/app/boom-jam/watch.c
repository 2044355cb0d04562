#include "app/boom-jam/watch.h"

#include <pthread.h>
#include <signal.h>

#include "client/client.h"
#include "runner/stop_signal.h"
#include "storage/storage_files.h"
#include "ui/jam/jam_screen.h"

/* Frames pass from the game's record through `published` to `shown`, so neither side waits long. */
struct watch {
    const struct jam_match *match;
    struct jam_record *record;
    bool ok;
    struct error error;

    pthread_mutex_t lock; /* guards the next two */
    struct jam_record published;
    bool over;

    struct jam_record shown;
};

static void forward_log(void *context, int tick, int id, const char *text)
{
    const struct watch *watch = context;

    watch->match->on_log(watch->match->context, tick, id, text);
}

/* If memory runs out the picture falls behind, and the game goes on. */
static void publish_record(void *context, const struct jam_record *record)
{
    struct watch *watch = context;
    struct error ignored;

    pthread_mutex_lock(&watch->lock);
    jam_record_sync(&watch->published, record, &ignored);
    pthread_mutex_unlock(&watch->lock);
}

static bool refresh(void *context)
{
    struct watch *watch = context;
    struct error ignored;

    pthread_mutex_lock(&watch->lock);
    jam_record_sync(&watch->shown, &watch->published, &ignored);

    bool over = watch->over;

    pthread_mutex_unlock(&watch->lock);
    return !over;
}

static void *play(void *context)
{
    struct watch *watch = context;
    struct jam_match match = *watch->match;

    match.on_log = match.on_log ? forward_log : NULL;
    match.on_frame = publish_record;
    match.context = watch;
    watch->ok = jam_match_play(&match, watch->record, &watch->error);
    pthread_mutex_lock(&watch->lock);
    watch->over = true;
    pthread_mutex_unlock(&watch->lock);
    return NULL;
}

/* Signals are left to the thread that owns the terminal. */
static bool start_thread(struct watch *watch, pthread_t *thread, struct error *error)
{
    sigset_t all, before;

    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);

    bool ok = pthread_create(thread, NULL, play, watch) == 0;

    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ok || error_set(error, "cannot start a thread");
}

static bool show(struct watch *watch, struct client *client, struct ui *ui, struct error *error)
{
    pthread_t thread;

    if (!start_thread(watch, &thread, error))
        return false;
    screen_push(ui, &jam_screen, &(struct jam_show){&watch->shown, refresh, watch});

    bool shown = client_run(client, ui, error);
    bool abandoned = refresh(watch);

    if (abandoned)
        stop_signal_raise();
    pthread_join(thread, NULL);
    if (shown && !watch->ok)
        *error = watch->error;
    return shown && watch->ok;
}

bool watch_play(const struct jam_options *options, const struct jam_match *match,
                struct jam_record *record, struct error *error)
{
    struct watch watch = {.match = match, .record = record, .lock = PTHREAD_MUTEX_INITIALIZER};
    struct storage_files files;
    struct settings settings;
    struct ui ui = {.storage = storage_files_open(&files, NULL), .settings = &settings};

    settings_default(&settings);
    if (!settings_load(&settings, ui.storage, error))
        return false;

    struct client *client =
        client_open(&(struct client_options){.graphics = {options->ascii, GRAPHICS_ASCII}}, error);

    if (!client)
        return false;

    bool ok = show(&watch, client, &ui, error);

    client_close(client);
    jam_record_free(&watch.published);
    jam_record_free(&watch.shown);
    return ok;
}
