/* Fuzz targets for saved rooms, the list of members, and what comes before SSH on a connection. */
#ifndef BOOM_TESTS_FUZZ_SERVER_TARGETS_H
#define BOOM_TESTS_FUZZ_SERVER_TARGETS_H

#include "fuzz/targets.h"

bool run_saved_room(const char *bytes, size_t size);
void sample_saved_room(struct buffer *out);
void sample_saved_cup(struct buffer *out);

bool run_members(const char *bytes, size_t size);

bool run_node_frame(const char *bytes, size_t size);
void sample_node_frame(struct buffer *out);

bool run_proxy_header(const char *bytes, size_t size);

bool run_client_offer(const char *bytes, size_t size);
void sample_client_offer(struct buffer *out);

#endif
