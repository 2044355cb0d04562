/* Answers a client's requests about keys, public rounds, uploads and reports. */
#ifndef BOOM_SERVER_REQUESTS_COMMUNITY_REQUESTS_H
#define BOOM_SERVER_REQUESTS_COMMUNITY_REQUESTS_H

#include "server/queries/query.h"

void request_keys(struct requester requester, const struct request *request);
void request_link_code(struct requester requester, const struct request *request);
void request_link(struct requester requester, const struct request *request);
void request_unlink(struct requester requester, const struct request *request);
void request_matches(struct requester requester, const struct request *request);
void request_uploads(struct requester requester, const struct request *request);
void request_put_map(struct requester requester, const struct request *request);
void request_delete_upload(struct requester requester, const struct request *request);
void request_report(struct requester requester, const struct request *request);

/* Turns a line of chat that begins with /report into that request. Returns false for any other. */
bool request_from_report_line(struct request *report, const char *line);

#endif
