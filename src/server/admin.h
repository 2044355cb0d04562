/* The commands that follow `admin`, for the keys that the settings name. */
#ifndef BOOM_SERVER_ADMIN_H
#define BOOM_SERVER_ADMIN_H

#include "server/call.h"

void admin_run(struct call *call);

#endif
