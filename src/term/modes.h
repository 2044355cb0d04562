/* The terminal modes that the game turns on, beyond what terminfo describes. */
#ifndef BOOM_TERM_MODES_H
#define BOOM_TERM_MODES_H

#define CURSOR_SAVE         "\0337"
#define CURSOR_RESTORE      "\0338"
#define KITTY_DELETE_IMAGES "\033_Ga=d,d=A,q=2\033\\"
/* Some terminals keep a sixel image through anything less than this. */
#define SIXEL_ERASE_IMAGES "\033[2J"

/* The same after output that may have stopped inside an image, which in kitty only ST ends. */
#define END_STRING  "\030\033\\"
#define KITTY_RESET END_STRING KITTY_DELETE_IMAGES
#define SIXEL_RESET END_STRING SIXEL_ERASE_IMAGES

#define MODE_SYNC_ON     "\033[?2026h"
#define MODE_SYNC_OFF    "\033[?2026l"
#define MODE_REPORTS_ON  "\033[?1004h\033[?2004h" /* of focus, and of pastes */
#define MODE_REPORTS_OFF "\033[?2004l\033[?1004l"
#define MODE_CLICKS_ON   "\033[?1000h\033[?1006h"
#define MODE_CLICKS_OFF  "\033[?1006l\033[?1000l"
#define MODE_POINTER_ON  "\033[?1003h\033[?1006h" /* clicks, and every move */
#define MODE_POINTER_OFF "\033[?1006l\033[?1003l"
#define MODE_KITTY_ON    "\033[>15u"
#define MODE_KITTY_OFF   "\033[<u"
#define MODE_WIN32_ON    "\033[?9001h"
#define MODE_WIN32_OFF   "\033[?9001l"

/*
 * For whoever must clean up after a client that was killed, not knowing what it had turned on. CAN
 * first ends a sequence that was cut short.
 */
#define MODES_ALL_OFF                                                                              \
    "\030" MODE_SYNC_OFF MODE_KITTY_OFF MODE_WIN32_OFF MODE_POINTER_OFF MODE_CLICKS_OFF            \
        MODE_REPORTS_OFF "\033[m\033[?7h\033[?25h\033[?1049l"

#endif
