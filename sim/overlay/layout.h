/* The private place: a folder that takes all that a program writes, so that the user's files never change.
 *
 * Under FILES it mirrors the whole file tree, but holds only what has been written, and a marker for each
 * original that has been removed. Everything else is read from where it is. All state is in the folder, so
 * the ranks and any commands that they start share one view, and emptying it starts afresh. */
#pragma once

/* Holds the folder's canonical path. Without it, nothing is redirected. */
#define OVERLAY_VARIABLE "MPISTEP_PRIVATE_PLACE"

#define OVERLAY_FILES "/files"

/* Each folder in here is another mirror, of names only: a listing that merges copies and originals. */
#define OVERLAY_LISTINGS "/listings"

/* A file with a record for each opening to write: the rank or -1, a space, the original's path and a zero
 * byte. */
#define OVERLAY_WRITERS "/writers"

/* A marker is a symbolic link to this. */
#define OVERLAY_REMOVED "mpistep: removed"

/* Holds the path of a library with the same replacements, for commands that the program starts. */
#define OVERLAY_PRELOAD_VARIABLE "MPISTEP_PRIVATE_PRELOAD"
