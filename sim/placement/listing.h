/* The hosts that a user named, in a hostfile or a list, as written: not yet looked up on a platform. */
#pragma once

#include "sim/base/status.h"

enum { MOST_SLOTS = 1 << 20, SLOTS_UNSAID = -1 };

/* What repeats and missing counts mean depends on whose syntax this is. */
typedef enum {
    FORM_NAMES,   /* only names, as in a PBS nodefile */
    FORM_LIST,    /* not a file, with "name:4" */
    FORM_MPICH,   /* "name:4" */
    FORM_OPEN_MPI /* "name slots=4" */
} ListingForm;

typedef struct {
    char *name; /* without "user@" */
    int line;
    int slots;
    bool is_excluded;
} Mention;

typedef struct {
    const char *path; /* NULL for a list */
    ListingForm form;
    GArray *mentions;
} Listing;

bool listing_read_list(Listing *listing, const char *list, GError **error);
bool listing_read_file(Listing *listing, const char *path, GError **error);
void listing_clear(Listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listing, listing_clear)

/* Puts the place in front of an error: the file and, unless 0, the line. Returns false. */
bool listing_blame(const Listing *listing, int line, GError **error);

static inline const Mention *listing_mention(const Listing *listing, guint index)
{
    return &g_array_index(listing->mentions, Mention, index);
}
