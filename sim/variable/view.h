/* How the statement under way in a function sees an address: through a variable that it names, and perhaps
 * through members that it names and pointers in them. Only that gives a heap block a name and a type. */
#pragma once

#include "sim/variable/storage.h"

typedef struct {
    GString *path; /* NULL if there is no view */
    Object object;
    uintptr_t start;  /* of its data */
    bool is_repeated; /* a pointer leads to it, so more of its type may follow */
    bool is_parameter;
} View;

void view_clear(View *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(View, view_clear)

/* The one that starts nearest to the address, in the storage that holds it. */
View view_from(Level level, const Storage *storage, uintptr_t address);

/* That of the innermost function which has one with a type. */
View view_nearest(Levels *levels, const Storage *storage, uintptr_t address);

View view_of_storage(const Storage *storage);

/* The innermost part that holds an address, or one without a type if the view does not reach so far. `path`
 * becomes its name, such as "cells[3].mass". */
Object view_part(const View *view, uintptr_t address, GString *path);

/* A new string: the running rank's name for the element at an address; NULL if it has none. Slow. */
char *variable_name_at(uintptr_t address);
