/* Fuzz targets for both directions of the protocol, as strangers may speak it. */
#ifndef BOOM_TESTS_FUZZ_PROTOCOL_TARGETS_H
#define BOOM_TESTS_FUZZ_PROTOCOL_TARGETS_H

#include "fuzz/targets.h"

/* Three clients' requests to a hub. */
bool run_requests(const char *bytes, size_t size);
void sample_requests(struct buffer *out);

/* A client's bytes to the filter in front of a hub. */
bool run_stream(const char *bytes, size_t size);
void sample_stream(struct buffer *out);

/* A server's messages to a player's screens, between the player's keys. */
bool run_server(const char *bytes, size_t size);
void sample_server_battle(struct buffer *out);
void sample_server_story(struct buffer *out);
void sample_server_menus(struct buffer *out);

#endif
