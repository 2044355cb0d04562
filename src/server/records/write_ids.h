/* The ids of the writes of the last 30 days, by which a write that is sent twice is done once. */
#ifndef BOOM_SERVER_RECORDS_WRITE_IDS_H
#define BOOM_SERVER_RECORDS_WRITE_IDS_H

#include "server/records/db.h"

/* Call it in the write's own transaction. Returns false if that write is stored already. */
bool write_ids_claim(struct db *db, int64_t id);

#endif
