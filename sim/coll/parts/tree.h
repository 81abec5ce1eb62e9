/* One member's corner of a tree.
 *
 * A tree's places are counted from its top, round the team. Every subtree is a run of consecutive places that
 * starts with its own top, so a reduction that takes the children in order keeps the places in order. */
#pragma once

#include "sim/coll/parts/team.h"

#include <glib.h>

typedef enum {
    TREE_FLAT,     /* all are children of the top */
    TREE_BINOMIAL, /* a place's parent is itself without its lowest bit */
    TREE_KNOMIAL,  /* likewise, in base `radix` */
    TREE_BINARY,
    TREE_CHAINS, /* `radix` of them hang from the top */
    TREE_CHAIN,
} TreeShape;

enum { USUAL_RADIX = 4 };

typedef struct {
    int parent;       /* a member, or NO_RANK at the top */
    GArray *children; /* of int: members, in the order of their places */
} Tree;

/* `top` is an index in the team. A radix of 0 is the usual one. */
Tree tree_new(TreeShape shape, int radix, Team team, int top);
void tree_clear(Tree *tree);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tree, tree_clear)

static inline int tree_child(const Tree *tree, unsigned index)
{
    return g_array_index(tree->children, int, index);
}

/* The place after the last of a subtree. */
int binomial_subtree_end(int place, int size);
