#include "gfx/placement.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/colour.h"

void placements_add(struct placements *list, const struct placement *placement)
{
    buffer_add(&list->items, placement, sizeof *placement);
}

void placements_clear(struct placements *list)
{
    if (list->items.failed)
        buffer_free(&list->items);
    list->items.length = 0;
}

void placements_free(struct placements *list)
{
    buffer_free(&list->items);
}

void placements_add_within(struct placements *list, const struct placement *placement,
                           struct rect area)
{
    struct placement cut = *placement;

    area = rect_overlap(area, placement_area(placement));
    if (area.width == 0 || area.height == 0)
        return;
    cut.part = (struct rect){cut.part.x + area.x - cut.x, cut.part.y + area.y - cut.y, area.width,
                             area.height};
    cut.x = area.x;
    cut.y = area.y;
    placements_add(list, &cut);
}

static bool same_placement(const struct placement *a, const struct placement *b)
{
    return a->x == b->x && a->y == b->y && memcmp(a, b, sizeof *a) == 0;
}

/* Frames list their sprites in much the same order, so the search starts after the last match. */
static void match_rest(const struct placements *old, const struct placements *next,
                       struct placement_changes *changes)
{
    int first = changes->unchanged, end = placements_count(old), start = first;

    for (int i = first; i < placements_count(next); i++) {
        changes->old_index[i] = -1;
        for (int tried = first, j = start; tried < end; tried++, j++) {
            j = j < end ? j : first;
            if (!changes->kept[j] &&
                same_placement(placements_at(old, j), placements_at(next, i))) {
                changes->kept[j] = true;
                changes->old_index[i] = j;
                changes->count -= 2;
                start = j + 1;
                break;
            }
        }
    }
}

bool placements_compare(const struct placements *old, const struct placements *next,
                        struct placement_changes *changes)
{
    int old_count = placements_count(old), next_count = placements_count(next), same = 0;

    changes->old_index = malloc(((size_t)next_count + 1) * sizeof *changes->old_index);
    changes->kept = calloc((size_t)old_count + 1, sizeof *changes->kept);
    if (!changes->old_index || !changes->kept) {
        placement_changes_free(changes);
        return false;
    }
    for (; same < min_int(old_count, next_count) &&
           same_placement(placements_at(old, same), placements_at(next, same));
         same++) {
        changes->kept[same] = true;
        changes->old_index[same] = same;
    }
    changes->unchanged = same;
    changes->count = old_count + next_count - 2 * same;
    match_rest(old, next, changes);
    return true;
}

void placement_changes_free(struct placement_changes *changes)
{
    free(changes->old_index);
    free(changes->kept);
}

static void visit_bounds(const struct placement *placement,
                         void (*visit)(void *context, struct rect area), void *context)
{
    struct rect area = rect_overlap(bitmap_bounds(&placement->bitmap), placement->part);

    area.x += placement->x - placement->part.x;
    area.y += placement->y - placement->part.y;
    if (area.width > 0 && area.height > 0)
        visit(context, area);
}

void placement_changes_visit(const struct placement_changes *changes, const struct placements *old,
                             const struct placements *next,
                             void (*visit)(void *context, struct rect area), void *context)
{
    for (int i = changes->unchanged; i < placements_count(old); i++)
        if (!changes->kept[i])
            visit_bounds(placements_at(old, i), visit, context);
    for (int i = changes->unchanged; i < placements_count(next); i++)
        if (changes->old_index[i] < 0)
            visit_bounds(placements_at(next, i), visit, context);
}

void placements_update(struct placements *old, const struct placements *next,
                       const struct placement_changes *changes)
{
    size_t kept = old->items.failed ? 0 : (size_t)changes->unchanged * sizeof(struct placement);

    placements_clear(old);
    old->items.length = kept;
    if (next->items.length > kept)
        buffer_add(&old->items, next->items.data + kept, next->items.length - kept);
}

static void paint(const struct placement *placement, struct rect area, uint32_t *rgb)
{
    uint32_t colours[ART_LETTERS], row[BITMAP_MAX_WIDTH];

    bitmap_colours(&placement->bitmap, colours);
    for (int y = 0; y < placement->part.height; y++) {
        uint32_t *out = &rgb[(placement->y - area.y + y) * area.width + placement->x - area.x];

        bitmap_row(&placement->bitmap, colours, placement->part.y + y, row);
        for (int x = 0; x < placement->part.width; x++) {
            uint32_t argb = row[placement->part.x + x];

            if (argb >> 24)
                out[x] = rgb_blend(out[x], argb, (int)(argb >> 24));
        }
    }
}

/* Ties go by content, so that a sprite is painted the same whichever area is asked for. */
static int compare_depths(const void *first, const void *second)
{
    const struct placement *a = first, *b = second;

    if (a->depth != b->depth)
        return a->depth < b->depth ? -1 : 1;
    return memcmp(&a->bitmap, &b->bitmap, sizeof a->bitmap);
}

void placements_paint(const struct placements *list, struct rect area, uint32_t *rgb)
{
    struct placements inside = {0};

    for (int i = 0; i < placements_count(list); i++)
        placements_add_within(&inside, placements_at(list, i), area);
    if (placements_count(&inside) > 0)
        qsort(placements_at(&inside, 0), (size_t)placements_count(&inside),
              sizeof(struct placement), compare_depths);
    for (int i = 0; i < placements_count(&inside); i++)
        paint(placements_at(&inside, i), area, rgb);
    placements_free(&inside);
}
