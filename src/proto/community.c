#include "proto/community.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

void listed_match_names(const struct listed_match *match, bool only_winners, char *out, size_t size)
{
    out[0] = '\0';
    for (int seat = 0; seat < match->seats; seat++)
        if (match->won[seat] || !only_winners)
            text_list_add(out, size, match->players[seat]);
}

void key_list_wire(struct wire *wire, struct key_list *list)
{
    wire_int(wire, &list->count, 0, KEYS_PER_PLAYER);
    for (int i = 0; i < list->count && !wire->failed; i++) {
        wire_text(wire, list->keys[i].fingerprint, sizeof list->keys[i].fingerprint);
        wire_u64(wire, &list->keys[i].since);
        wire_bool(wire, &list->keys[i].current);
    }
}

static void match_wire(struct wire *wire, struct listed_match *match)
{
    wire_u32(wire, &match->id, UINT32_MAX);
    wire_u64(wire, &match->played_at);
    wire_text(wire, match->map, sizeof match->map);
    wire_int(wire, &match->ticks, 0, LAST_TICK);
    wire_bool(wire, &match->has_replay);
    wire_int(wire, &match->seats, 0, MAX_PLAYERS);
    for (int seat = 0; seat < match->seats && !wire->failed; seat++) {
        wire_text(wire, match->players[seat], sizeof match->players[seat]);
        wire_bool(wire, &match->won[seat]);
    }
}

void match_list_wire(struct wire *wire, struct match_list *list)
{
    wire_int(wire, &list->count, 0, MATCH_LIST_MAX);
    for (int i = 0; i < list->count && !wire->failed; i++)
        match_wire(wire, &list->matches[i]);
}

void upload_list_wire(struct wire *wire, struct upload_list *list)
{
    wire_int(wire, &list->count, 0, UPLOADS_PER_PLAYER);
    for (int i = 0; i < list->count && !wire->failed; i++)
        upload_name_wire(wire, &list->names[i]);
}

bool upload_name_parse(struct upload_name *id, enum content_kind kind, const char *typed,
                       struct error *error)
{
    *id = (struct upload_name){.kind = kind};
    text_copy(id->name, sizeof id->name, typed);
    for (char *c = id->name; *c; c++)
        *c = (char)(*c == '_' || *c == ' ' ? '-' : tolower((unsigned char)*c));

    size_t length = strspn(id->name, "abcdefghijklmnopqrstuvwxyz0123456789-");

    return (length > 0 && length <= UPLOAD_NAME_MAX && !id->name[length] && id->name[0] != '-') ||
           error_set(error, "'%.40s' cannot be a name: use up to %d letters, digits and hyphens",
                     typed, UPLOAD_NAME_MAX);
}
