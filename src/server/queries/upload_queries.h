/* Checks, stores, reads and deletes players' uploads, for clients and text commands alike. */
#ifndef BOOM_SERVER_QUERIES_UPLOAD_QUERIES_H
#define BOOM_SERVER_QUERIES_UPLOAD_QUERIES_H

#include "server/queries/action.h"

/* Whether the requester may put a file under that name, as far as is known without the database. */
bool upload_is_allowed(const struct requester *requester, const struct upload_name *id,
                       struct error *error);

/* Checks a file as a local one would be, and stores it if the quotas allow. */
void query_put_upload(struct requester requester, const struct upload_name *id,
                      const struct buffer *text, action_answer *answer);

/* Deletes one of the requester's or, for an admin, anyone's. */
void query_delete_upload(struct requester requester, const struct upload_name *id,
                         action_answer *answer);

/* All of them, as the database has them now. `own` is the requester's record, or 0. */
typedef void uploads_answer(const struct requester *requester, const struct uploads *uploads,
                            const struct upload_name *wanted, int64_t own);
void query_uploads(struct requester requester, const struct upload_name *wanted,
                   uploads_answer *answer);

#endif
