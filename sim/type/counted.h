/* Reference counts for the nodes of trees that a program can make as deep as it likes.
 *
 * Releasing a node from within another's `destroy` only queues it, so freeing a tree takes no stack. */
#pragma once

#include <stddef.h>

/* The first member of a node. */
typedef struct Counted {
    size_t references;
    void (*destroy)(void *node); /* releases what the node holds, but not the node */
    struct Counted *next_unused;
} Counted;

/* A zeroed node with one reference. */
void *counted_new(size_t size, void (*destroy)(void *node));

void *counted_ref(void *node);

/* NULL is ignored. */
void counted_unref(void *node);
