/* Lists of bitmaps at places: comparing two, and painting one. */
#ifndef BOOM_GFX_PLACEMENT_H
#define BOOM_GFX_PLACEMENT_H

#include "base/buffer.h"
#include "gfx/bitmap.h"

/* A bitmap, or part of one, at a place. It has no padding. */
struct placement {
    struct bitmap bitmap;
    struct rect part; /* of the bitmap, in its pixels */
    int x, y;         /* of that part's top left corner, in pixels */
    int depth;        /* the greater is in front */
    int picture;      /* counts the frame's pictures from 0 */
};

/* A zeroed list is empty. Out of memory, it lacks what could not be added. */
struct placements {
    struct buffer items;
};

static inline int placements_count(const struct placements *list)
{
    return (int)(list->items.length / sizeof(struct placement));
}

static inline struct placement *placements_at(const struct placements *list, int index)
{
    return (struct placement *)(void *)list->items.data + index;
}

void placements_add(struct placements *list, const struct placement *placement);
void placements_clear(struct placements *list);
void placements_free(struct placements *list);

/* The sprites that a picture shows frame after frame. A zeroed one has none. */
struct scenery {
    struct placements placements;
    struct buffer key; /* all that they depend on */
    unsigned serial;   /* changes whenever they may have */
};

/* The pixels that a placement covers. */
static inline struct rect placement_area(const struct placement *placement)
{
    return (struct rect){placement->x, placement->y, placement->part.width, placement->part.height};
}

/* Adds the part of `placement` that lies in the pixels `area`, if there is any. */
void placements_add_within(struct placements *list, const struct placement *placement,
                           struct rect area);

/* What two lists do not have in common. */
struct placement_changes {
    int *old_index; /* for each new item, its place in the old list; -1 if it was added */
    bool *kept;     /* for each old item, whether it is in the new list */
    int count;      /* of items added and removed */
    int unchanged;  /* how many items both lists begin with */
};

/* Fails if memory runs out. Otherwise free `changes` afterwards. */
bool placements_compare(const struct placements *old, const struct placements *next,
                        struct placement_changes *changes);
void placement_changes_free(struct placement_changes *changes);

/* Calls `visit` with the area that each added or removed item paints. */
void placement_changes_visit(const struct placement_changes *changes, const struct placements *old,
                             const struct placements *next,
                             void (*visit)(void *context, struct rect area), void *context);

/* Makes `old` a copy of `next`, given their changes. */
void placements_update(struct placements *old, const struct placements *next,
                       const struct placement_changes *changes);

/* Paints, back to front, what `list` has in `area` over `rgb`, which is just that area. */
void placements_paint(const struct placements *list, struct rect area, uint32_t *rgb);

#endif
