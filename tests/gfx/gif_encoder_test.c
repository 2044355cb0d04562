#include "gfx/gif_encoder.h"

#include <gif_lib.h>
#include <string.h>

#include "support/suite.h"

enum { WIDTH = 9, HEIGHT = 7, PIXELS = WIDTH * HEIGHT, FRAMES = 4 };

static int read_bytes(GifFileType *file, GifByteType *bytes, int length)
{
    struct buffer *rest = file->UserData;

    ck_assert_uint_ge(rest->length, (size_t)length);
    memcpy(bytes, rest->data, (size_t)length);
    buffer_consume(rest, (size_t)length);
    return length;
}

/* Lays a frame over `screen`, as a viewer does. Returns its time in hundredths of a second. */
static int show(GifFileType *file, int frame, uint32_t screen[PIXELS])
{
    const SavedImage *image = &file->SavedImages[frame];
    const GifImageDesc *area = &image->ImageDesc;
    GraphicsControlBlock control;

    ck_assert(DGifSavedExtensionToGCB(file, frame, &control));
    for (int i = 0; i < area->Width * area->Height; i++) {
        GifColorType colour = area->ColorMap->Colors[image->RasterBits[i]];

        if (image->RasterBits[i] != control.TransparentColor)
            screen[(area->Top + i / area->Width) * WIDTH + area->Left + i % area->Width] =
                (uint32_t)(colour.Red << 16 | colour.Green << 8 | colour.Blue);
    }
    return control.DelayTime;
}

START_TEST(each_frame_decodes_to_its_picture_and_holds_only_what_changed)
{
    uint32_t pictures[FRAMES][PIXELS], screen[PIXELS] = {0};
    struct buffer bytes = {0};
    struct gif_encoder *encoder = gif_encoder_open(&bytes, (struct size){WIDTH, HEIGHT});
    int code;

    for (int frame = 0; frame < FRAMES; frame++)
        for (int i = 0; i < PIXELS; i++)
            pictures[frame][i] = (uint32_t)i * 0x030201;
    pictures[1][2 * WIDTH + 3] = pictures[1][4 * WIDTH + 4] = 0xffffff;
    for (int frame = 0; frame < FRAMES; frame++)
        gif_encoder_add(encoder, pictures[frame], 50 * (frame + 1));
    ck_assert(gif_encoder_close(encoder));

    GifFileType *file = DGifOpen(&bytes, read_bytes, &code);

    ck_assert(file && DGifSlurp(file));
    ck_assert_int_eq(file->ImageCount, FRAMES);
    for (int frame = 0; frame < FRAMES; frame++) {
        ck_assert_int_eq(show(file, frame, screen), 5 * (frame + 1));
        ck_assert_mem_eq(screen, pictures[frame], sizeof screen);
    }
    ck_assert_int_eq(file->SavedImages[1].ImageDesc.Width, 2);
    ck_assert_int_eq(file->SavedImages[1].ImageDesc.Height, 3);
    DGifCloseFile(file, &code);
    buffer_free(&bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_frame_decodes_to_its_picture_and_holds_only_what_changed);
}
