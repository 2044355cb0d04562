/* The catalog and the rounds that fuzz targets use what they have parsed with. */
#ifndef BOOM_TESTS_FUZZ_FIXTURES_H
#define BOOM_TESTS_FUZZ_FIXTURES_H

#include "content/catalog.h"
#include "match/replay.h"

enum { TRIAL_TICKS = 60 };

/* Aborts unless the condition holds, which a fuzzer takes for a finding. */
void require(bool condition);

struct catalog *shipped_catalog(void);

/* A copy whose maps and rule sets can be added to. Free those two lists. */
struct catalog copy_of_catalog(void);

/* A battle with the default set-up. */
struct plan usual_plan(void);
struct plan plan_of_stage(const struct catalog_stage *stage);

/* Has random bots play for TRIAL_TICKS, and records that unless `replay` is NULL. */
void play_briefly(const struct plan *plan, struct replay *replay);

#endif
