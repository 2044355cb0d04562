#include "gfx/gif_encoder.h"

#include <gif_lib.h>
#include <stdlib.h>

#include "gfx/indexed_palette.h"

enum { COLOUR_BITS = 8, UNCHANGED = INDEXED_MAX_COLOURS, MS_A_UNIT = 10 };

struct gif_encoder {
    GifFileType *file;
    struct size size;
    bool ok;
    GifPixelType *numbers; /* of a frame's colours */
    uint32_t shown[];      /* at first, no colour at all */
};

static int add_bytes(GifFileType *file, const GifByteType *bytes, int length)
{
    struct buffer *out = file->UserData;

    buffer_add(out, bytes, (size_t)length);
    return out->failed ? 0 : length;
}

static bool put_header(struct gif_encoder *encoder)
{
    static const char application[] = "NETSCAPE2.0";
    static const unsigned char loop_for_ever[] = {1, 0, 0};
    GifFileType *file = encoder->file;

    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, encoder->size.width, encoder->size.height, COLOUR_BITS, 0,
                             NULL) &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, sizeof application - 1, application) &&
           EGifPutExtensionBlock(file, sizeof loop_for_ever, loop_for_ever) &&
           EGifPutExtensionTrailer(file);
}

struct gif_encoder *gif_encoder_open(struct buffer *out, struct size size)
{
    size_t pixels = (size_t)size.width * (size_t)size.height;
    struct gif_encoder *encoder = calloc(1, sizeof *encoder + pixels * sizeof encoder->shown[0]);
    int code;

    if (!encoder)
        return NULL;
    encoder->size = size;
    encoder->numbers = malloc(pixels);
    encoder->file = encoder->numbers ? EGifOpen(out, add_bytes, &code) : NULL;
    if (!encoder->file) {
        free(encoder->numbers);
        free(encoder);
        return NULL;
    }
    for (size_t i = 0; i < pixels; i++)
        encoder->shown[i] = UINT32_MAX;
    encoder->ok = put_header(encoder);
    return encoder;
}

/* The rectangle round the pixels that differ. A frame must have one pixel at least. */
static struct rect changed_area(const struct gif_encoder *encoder, const uint32_t *rgb)
{
    int width = encoder->size.width;
    int left = width, right = 0, top = encoder->size.height, bottom = 0;

    for (int i = 0; i < width * encoder->size.height; i++) {
        if (rgb[i] == encoder->shown[i])
            continue;
        left = min_int(left, i % width);
        right = max_int(right, i % width + 1);
        top = min_int(top, i / width);
        bottom = i / width + 1;
    }
    return left < right ? (struct rect){left, top, right - left, bottom - top}
                        : (struct rect){0, 0, 1, 1};
}

static void number_changes(struct gif_encoder *encoder, const uint32_t *rgb, struct rect area,
                           struct indexed_palette *palette)
{
    GifPixelType *number = encoder->numbers;

    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            int i = y * encoder->size.width + x;

            *number++ = rgb[i] == encoder->shown[i]
                            ? UNCHANGED
                            : (GifPixelType)indexed_palette_add(palette, rgb[i]);
            encoder->shown[i] = rgb[i];
        }
}

void gif_encoder_add(struct gif_encoder *encoder, const uint32_t *rgb, int ms)
{
    GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = ms / MS_A_UNIT, .TransparentColor = UNCHANGED};
    GifColorType colours[1 << COLOUR_BITS] = {{0}};
    ColorMapObject map = {
        .ColorCount = COUNT(colours), .BitsPerPixel = COLOUR_BITS, .Colors = colours};
    struct rect area = changed_area(encoder, rgb);
    struct indexed_palette palette = {0};
    GifByteType extension[4];

    number_changes(encoder, rgb, area, &palette);
    for (int i = 0; i < palette.count; i++)
        colours[i] =
            (GifColorType){(GifByteType)(palette.rgb[i] >> 16), (GifByteType)(palette.rgb[i] >> 8),
                           (GifByteType)palette.rgb[i]};
    encoder->ok =
        encoder->ok &&
        EGifPutExtension(encoder->file, GRAPHICS_EXT_FUNC_CODE,
                         (int)EGifGCBToExtension(&control, extension), extension) &&
        EGifPutImageDesc(encoder->file, area.x, area.y, area.width, area.height, false, &map) &&
        EGifPutLine(encoder->file, encoder->numbers, area.width * area.height);
}

bool gif_encoder_close(struct gif_encoder *encoder)
{
    const struct buffer *out = encoder->file->UserData;
    int code;
    bool ok = EGifCloseFile(encoder->file, &code) && encoder->ok && !out->failed;

    free(encoder->numbers);
    free(encoder);
    return ok;
}
