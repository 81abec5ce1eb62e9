/* Changes to the program's view of the files, none of which touches an original. Each is refused where the
 * same change to the originals would be. An entry that is ENTRY_OUTSIDE is the caller's to handle. */
#pragma once

#include "sim/overlay/entry.h"

/* Afterwards entry->copy can be changed. */
bool overlay_copy(const FileEntry *entry, bool keeps_content);

/* Afterwards entry->copy can be created. */
bool overlay_make_room(const FileEntry *entry);

bool overlay_make_folder(const FileEntry *entry, mode_t mode);
bool overlay_remove(const FileEntry *entry, bool is_folder);
bool overlay_rename(const FileEntry *from, const FileEntry *to);

/* Makes a real folder that has the names and kinds of a folder's entries, and puts its path in `listing`. */
bool overlay_list(const FileEntry *folder, char listing[PATH_MAX]);
