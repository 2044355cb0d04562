/* The servers that a player has joined, most recent first. */
#ifndef BOOM_STORAGE_SERVER_LIST_H
#define BOOM_STORAGE_SERVER_LIST_H

#include "storage/user_storage.h"

enum { SERVER_LIST_VERSION = 1, SERVER_LIST_MAX = 12, SERVER_ADDRESS_SIZE = 160 };

struct server_list {
    int count;
    struct server_entry {
        int order; /* the highest was joined last */
        char address[SERVER_ADDRESS_SIZE];
    } entries[SERVER_LIST_MAX];
};

/* After a failure the list is empty, and the error says what has been done with the text. */
bool server_list_load(struct server_list *list, struct user_storage *storage, struct error *error);

/* Puts a server first. The one that was joined longest ago makes way for it. */
bool server_list_remember(struct user_storage *storage, const char *address, struct error *error);

bool server_list_forget(struct user_storage *storage, const char *address, struct error *error);

#endif
