/*
 * The version of the protocol between a client and a hub.
 *
 * Relays outlive an upgrade, so what they use is not covered by that version and must never change:
 * the framing, the requests up to REQUEST_INPUT, the messages up to MESSAGE_INPUT_WANTED,
 * proto/relay_report.h, and a request to the spawner.
 */
#ifndef BOOM_PROTO_VERSION_H
#define BOOM_PROTO_VERSION_H

#include <stdint.h>

/* PROTO_VERSION, in an object of its own so that a test can link a server that has another. */
extern const uint32_t proto_version;

#endif
