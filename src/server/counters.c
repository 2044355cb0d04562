#include "server/counters.h"

#include <string.h>

const char *const refusal_causes[REFUSAL_CAUSES] = {
    "banned",      "max-per-address", "connects-per-minute", "max-handshakes", "resources",
    "server full", "proxy-protocol",  "not a member",        "other",
};

void counters_add_refusal(struct counters *counters, const char *cause)
{
    int row = 0;

    while (row < REFUSAL_CAUSES - 1 && strcmp(refusal_causes[row], cause) != 0)
        row++;
    counters->refusals[row]++;
}
