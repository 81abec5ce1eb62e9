/* Post, start, complete and wait. A lane carries at most one post at a time, since a target cannot post again
 * before its origins have completed. */
#pragma once

#include "sim/rma/window.h"

/* Adds the lane's origin to the target's open exposure epoch. That may end once `guests_left` is 0. */
void posts_invite(Lane *lane);

/* Puts the lane under its origin's open access epoch. It is admitted once the origin has heard of the post.
 */
void posts_join(Lane *lane);

/* For an admitted lane whose operations are complete. */
void posts_leave(Lane *lane);
