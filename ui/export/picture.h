/* An excerpt laid out in pixels: a lane for each rank, a box for each call, an arrow for each message.
 *
 * Most calls take no simulated time, so x is not time but order: each thing is to the right of what came
 * before it on its rank, and a message is matched to the right of where it was sent. With many ranks, only a
 * few lanes are roomy enough for words, the finding's first. */
#pragma once

#include "ui/export/excerpt.h"

#define LETTER_WIDTH 6.05 /* of the monospaced font in boxes */
enum { BOX_PADDING = 4, BOX_HEIGHT = 28, ROOMY_LANE = 64, NOT_SHOWN = -1 };

typedef struct {
    double top, height; /* 0 high if it is not shown */
    bool is_roomy;
} Lane;

typedef struct {
    int rank;
    int64_t event;
    const char *call;
    const Stack *stack;
    const FindingLine *site; /* that names it, or NULL */
    double left, right;
    double words; /* the width that they need */
    bool has_returned, follows_gap, is_collective;
} Box;

typedef struct {
    int from, to;
    int64_t event;
    double start, end; /* either may be NOT_SHOWN */
    bool is_matched, is_collective, is_marked;
} Arrow;

/* An event other than a call that deserves a sign on its lane. */
typedef struct {
    int rank;
    int64_t event;
    double x;
    bool is_trouble;
} Sign;

typedef struct {
    Lane *lanes; /* by rank */
    GArray *boxes, *arrows, *signs;
    double width, height;
    SimTime first_time, last_time;
    int64_t arrows_left_out; /* those of thin lanes, if there are too many */
} Picture;

/* Fails if the excerpt has too many calls. */
bool picture_lay_out(Picture *picture, Trace *trace, const Excerpt *excerpt, GError **error);
void picture_clear(Picture *picture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)

/* New, printable strings: a box's two lines. The first has the call's arguments if `in_full`. */
char *box_title(Trace *trace, const Box *box, bool in_full);
char *box_place(const Box *box);
