/* Reads and writes Bomberjam's "configuration" JSON, in replays and in the --config file. */
#ifndef BOOM_JAM_CONFIG_H
#define BOOM_JAM_CONFIG_H

#include "jam/json.h"
#include "jam/rules/game.h"

struct jam_config {
    struct jam_rules rules;
    int32_t seed;
    bool seeded; /* whether the seed was given */
};

void jam_config_write(const struct jam_config *config, struct buffer *out);

/* Keys may be in any case. One that is missing or null keeps its value; an unknown one fails. */
void jam_config_read(struct jam_config *config, struct jam_reader from);

bool jam_config_load(struct jam_config *config, const char *path, struct error *error);

#endif
