#include "hub/chat.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/time_units.h"
#include "hub/player_name.h"

enum { CHAT_BURST = 5 };

static void compose(struct message *message, enum chat_kind kind, const char *name,
                    const char *text)
{
    message->type = MESSAGE_CHAT;
    message->chat.kind = kind;
    text_copy(message->chat.name, sizeof message->chat.name, name);
    text_copy(message->chat.text, sizeof message->chat.text, text);
}

PRINTF_LIKE(2, 0)
static void compose_notice(struct message *message, const char *format, va_list arguments)
{
    char text[CHAT_SIZE];

    vsnprintf(text, sizeof text, format, arguments);
    compose(message, CHAT_NOTICE, "", text);
}

PRINTF_LIKE(2, 3) static void notify(const struct member *member, const char *format, ...)
{
    struct message message;
    va_list arguments;

    va_start(arguments, format);
    compose_notice(&message, format, arguments);
    va_end(arguments);
    member_send(member, &message);
}

void chat_notify_room(const struct room *room, const char *format, ...)
{
    struct message message;
    va_list arguments;

    va_start(arguments, format);
    compose_notice(&message, format, arguments);
    va_end(arguments);
    for (const struct member *member = room->members; member; member = member->next_in_room)
        member_send(member, &message);
}

void chat_alert(const struct member *member, const char *text)
{
    struct message message;

    compose(&message, CHAT_ANNOUNCEMENT, "", text);
    member_send(member, &message);
}

void hub_announce(struct hub *hub, const char *text)
{
    for (const struct member *member = hub->members; member; member = member->next)
        chat_alert(member, text);
}

void hub_mute(struct member *member, bool muted)
{
    member->muted = muted;
}

static bool ignores(const struct member *listener, const struct member *speaker)
{
    for (int i = 0; i < listener->ignored_count; i++) {
        const struct ignored *entry = &listener->ignored[i];

        if (entry->serial == speaker->serial || name_same(entry->who.name, speaker->identity.name))
            return true;
        if (entry->who.key[0] && strcmp(entry->who.key, speaker->identity.key) == 0)
            return true;
    }
    return false;
}

/* A cup has one chat, which takes in its heats and is apart from the lobby's. */
static bool share_chat(const struct member *a, const struct member *b)
{
    if (a->cup && a->cup == b->cup)
        return true;
    return a->room == b->room && (a->room || a->cup == b->cup);
}

/* Makes a stand-in for someone who is in another hub's lobby. */
static struct member member_elsewhere(const struct identity *who)
{
    return (struct member){.identity = *who, .serial = UINT64_MAX};
}

static void ignore(struct member *member, const char *name)
{
    const struct hub_hooks *hooks = &member->hub->hooks;
    const struct member *other = member->hub->members;
    struct member stand_in;

    while (other && !name_same(other->identity.name, name))
        other = other->next;

    const struct identity *far =
        !other && hooks->find_elsewhere ? hooks->find_elsewhere(hooks->context, name) : NULL;

    if (far) {
        stand_in = member_elsewhere(far);
        other = &stand_in;
    }
    if (!name[0])
        notify(member, "Ignore whom? Type /ignore NAME");
    else if (!other)
        notify(member, "Nobody here is called %s", name);
    else if (other == member)
        notify(member, "You cannot ignore yourself");
    else if (member->ignored_count == IGNORED_MAX)
        notify(member, "You can ignore %d people at most", IGNORED_MAX);
    else {
        if (!ignores(member, other))
            member->ignored[member->ignored_count++] =
                (struct ignored){other->identity, far ? 0 : other->serial};
        notify(member, "Ignoring %s until you /unignore them", other->identity.name);
    }
}

static void unignore(struct member *member, const char *name)
{
    for (int i = 0; i < member->ignored_count; i++) {
        if (name_same(member->ignored[i].who.name, name)) {
            notify(member, "No longer ignoring %s", member->ignored[i].who.name);
            member->ignored[i] = member->ignored[--member->ignored_count];
            return;
        }
    }
    notify(member, "You are not ignoring anyone called '%s'", name);
}

static bool add_name(char names[CHAT_SIZE], const char *name)
{
    bool fits = strlen(names) + PLAYER_NAME_SIZE + 2 < CHAT_SIZE;

    if (fits)
        text_list_add(names, CHAT_SIZE, name);
    return fits;
}

static void who(struct member *member, const char *unused)
{
    char names[CHAT_SIZE] = "";
    const struct hub_hooks *hooks = &member->hub->hooks;
    bool asks_others = !member->room && !member->cup && hooks->in_lobby_elsewhere;
    const struct identity *far;

    (void)unused;
    for (const struct member *other = member->hub->members; other; other = other->next)
        if (share_chat(other, member))
            add_name(names, other->identity.name);
    for (int i = 0; asks_others && (far = hooks->in_lobby_elsewhere(hooks->context, i)); i++)
        asks_others = add_name(names, far->name);
    notify(member, "Here: %s", names);
}

static const struct {
    const char *name;
    void (*run)(struct member *member, const char *argument);
} commands[] = {{"/ignore", ignore}, {"/unignore", unignore}, {"/who", who}};

static void run_command(struct member *member, char *line)
{
    char *argument = line + strcspn(line, " ");

    if (*argument)
        *argument++ = '\0';
    for (int i = 0; i < COUNT(commands); i++) {
        if (parse_same_name(commands[i].name, line)) {
            commands[i].run(member, text_trim(argument));
            return;
        }
    }
    notify(member,
           "Commands: /ignore NAME, /unignore NAME, /report NAME REASON, /who, /bots, /invite BOT");
}

static bool may_speak(struct member *member)
{
    int per_minute = member->hub->policy.chat_per_minute;
    int burst = min_int(per_minute, CHAT_BURST);
    struct rate rate = {burst, max_int(burst * MINUTE_MS / max_int(per_minute, 1), 1)};

    if (member->muted)
        notify(member, "An admin has muted you");
    else if (!token_bucket_take(&member->chat, rate, member->hub->now))
        notify(member, "Slow down: that line was not sent");
    else
        return true;
    return false;
}

void chat_say(struct member *member, const char *text)
{
    struct message message;
    char clean[CHAT_SIZE];

    text_clean(clean, sizeof clean, text, CHAT_COLUMNS);

    char *line = text_trim(clean);

    if (line[0] == '/')
        run_command(member, line);
    if (line[0] == '/' || !line[0] || !may_speak(member))
        return;
    compose(&message, CHAT_SAID, member->identity.name, line);
    for (const struct member *other = member->hub->members; other; other = other->next)
        if (share_chat(other, member) && !ignores(other, member))
            member_send(other, &message);
    if (!member->room && !member->cup && member->hub->hooks.said_in_lobby)
        member->hub->hooks.said_in_lobby(member->hub->hooks.context, &member->identity, line);
}

void hub_say_in_lobby(struct hub *hub, const struct identity *who, const char *line)
{
    const struct member speaker = member_elsewhere(who);
    struct message message;

    compose(&message, CHAT_SAID, who->name, line);
    for (const struct member *other = hub->members; other; other = other->next)
        if (share_chat(other, &speaker) && !ignores(other, &speaker))
            member_send(other, &message);
}
