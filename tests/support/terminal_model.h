/* A simple terminal that shows cells and images, and refuses any sequence that it does not know. */
#ifndef BOOM_TESTS_SUPPORT_TERMINAL_MODEL_H
#define BOOM_TESTS_SUPPORT_TERMINAL_MODEL_H

#include "gfx/display_mode.h"

/* Takes output, in a window of the size of `frame`. */
void terminal_model_feed(const char *bytes, const struct grid *frame,
                         const struct display_mode *display);

/* Asserts that it shows just `frame`: every cell, and every pixel of the images. */
void terminal_model_compare(const struct grid *frame, const struct display_mode *display);

#endif
