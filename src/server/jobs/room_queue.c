#include "server/jobs/room_queue.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/log.h"
#include "base/text.h"
#include "server/records/saved_rooms.h"

struct room_change {
    struct room_change *next;
    char code[ROOM_CODE_SIZE];
    struct buffer value; /* empty if the room has closed */
};

struct rooms_job {
    struct job job;
    int64_t node;
    struct room_change *changes;
};

static void store_rooms(struct db *db, struct job *base)
{
    const struct rooms_job *job = (struct rooms_job *)base;

    for (const struct room_change *it = job->changes; it; it = it->next)
        if (!it->value.failed)
            saved_rooms_put(db, job->node, it->code, it->value.data, it->value.length);
}

static void release_rooms(struct job *base)
{
    for (struct room_change *it = ((struct rooms_job *)base)->changes, *next; it; it = next) {
        next = it->next;
        buffer_free(&it->value);
        free(it);
    }
}

static const struct job_kind rooms_job_kind = {
    .writes = true, .work = store_rooms, .retried = true, .release = release_rooms};

static struct rooms_job *find_waiting(const struct server *server)
{
    struct db_worker *worker = server->worker;
    struct job *job = db_worker_next_waiting(worker, NULL);

    while (job && (job->kind != &rooms_job_kind || ((struct rooms_job *)job)->node != server->node))
        job = db_worker_next_waiting(worker, job);
    return (struct rooms_job *)job;
}

static void set_change(struct rooms_job *job, const char *code, const void *value, size_t size)
{
    struct room_change **link = &job->changes;

    while (*link && strcmp((*link)->code, code) != 0)
        link = &(*link)->next;
    if (!*link && !(*link = calloc(1, sizeof **link)))
        return;
    text_copy((*link)->code, ROOM_CODE_SIZE, code);
    buffer_free(&(*link)->value);
    if (value)
        buffer_add(&(*link)->value, value, size);
}

void room_queue_add(void *context, const char *code, const void *value, size_t size)
{
    struct server *server = context;

    if (server->rooms_are_final || !server->worker)
        return;

    struct rooms_job *job = find_waiting(server);

    if (job) {
        set_change(job, code, value, size);
    } else if ((job = calloc(1, sizeof *job)) != NULL) {
        job->job.kind = &rooms_job_kind;
        job->node = server->node;
        set_change(job, code, value, size);
        db_worker_submit(server->worker, &job->job);
    }
}

void room_queue_finish(struct server *server)
{
    hub_save_rooms(server->hub);
    server->rooms_are_final = true;
}

void room_queue_drop_lobby(struct server *server)
{
    if (server->has_saved_lobby)
        room_queue_add(server, "", NULL, 0);
}

static void restore_room(void *context, const struct saved_room *room)
{
    struct server *server = context;
    enum restore_cause cause = server->options.is_upgrade ? RESTORE_AFTER_UPGRADE
                               : server->node             ? RESTORE_AFTER_FAILOVER
                                                          : RESTORE_AFTER_RESTART;
    struct error error;

    server->has_saved_lobby |= !room->code[0];
    if (!hub_restore_room(server->hub, room->value, room->size, cause, &error))
        log_event("room-lost", NULL, NULL, "room", room->code, "why", error.text, NULL);
}

bool room_queue_restore(struct server *server, struct error *error)
{
    db_begin(server->db, false);
    hub_set_time(server->hub, clock_ms());
    saved_rooms_each(server->db, server->node, restore_room, server);
    return db_end(server->db) || error_set(error, "%s", db_error(server->db));
}
