#include "fuzz/targets.h"

#include "base/embedded.h"

static const struct fuzz_target *const groups[] = {
    content_targets,  storage_targets, match_targets, terminal_targets, bot_targets, word_targets,
    protocol_targets, server_targets,  NULL,
};

const struct fuzz_target *fuzz_target_at(int index)
{
    for (const struct fuzz_target *const *group = groups; *group; group++)
        for (const struct fuzz_target *target = *group; target->name; target++)
            if (index-- == 0)
                return target;
    return NULL;
}

int fuzz_target_count(void)
{
    int count = 0;

    while (fuzz_target_at(count))
        count++;
    return count;
}

void fuzz_sample(const struct fuzz_target *target, struct buffer *out)
{
    if (target->sample)
        target->sample(out);
    else
        buffer_printf(out, "%s",
                      target->file ? embedded_next(NULL, target->file)->text : target->text);
}
