#include "sim/coll/parts/tree.h"

/* Each shape gives places, not yet members. The top's parent does not matter. */

static void add_child(Tree *tree, int place)
{
    g_array_append_val(tree->children, place);
}

static void grow_knomial(Tree *tree, int place, int size, int radix)
{
    int64_t weight = 1;
    for (; weight < size && place % (weight * radix) == 0; weight *= radix)
        for (int64_t digit = 1; digit < radix && place + digit * weight < size; digit++)
            add_child(tree, (int)(place + digit * weight));
    tree->parent = (int)(place - place % (weight * radix));
}

static void grow_binary(Tree *tree, int place, int size)
{
    int top = 0, end = size, right = 1 + size / 2;
    while (top != place) {
        tree->parent = top;
        if (place < right)
            end = right;
        top = place < right ? top + 1 : right;
        right = top + 1 + (end - top) / 2;
    }
    if (top + 1 < end)
        add_child(tree, top + 1);
    if (right < end)
        add_child(tree, right);
}

static void grow_chains(Tree *tree, int place, int size, int chains)
{
    const int length = MAX((size - 1 + chains - 1) / chains, 1);
    if (!place) {
        for (int head = 1; head < size; head += length)
            add_child(tree, head);
        return;
    }
    tree->parent = (place - 1) % length ? place - 1 : 0;
    if (place % length && place + 1 < size)
        add_child(tree, place + 1);
}

Tree tree_new(TreeShape shape, int radix, Team team, int top)
{
    const int size = team.size, place = (team.index - top + size) % size;
    if (radix < 2)
        radix = USUAL_RADIX;
    Tree tree = {.children = g_array_new(FALSE, FALSE, sizeof(int))};
    if (shape == TREE_BINOMIAL || shape == TREE_KNOMIAL)
        grow_knomial(&tree, place, size, shape == TREE_BINOMIAL ? 2 : radix);
    else if (shape == TREE_BINARY)
        grow_binary(&tree, place, size);
    else
        grow_chains(&tree, place, size, shape == TREE_FLAT ? size : shape == TREE_CHAINS ? radix : 1);

    tree.parent = place ? team_member(team, (tree.parent + top) % size) : NO_RANK;
    for (unsigned i = 0; i < tree.children->len; i++)
        g_array_index(tree.children, int, i) = team_member(team, (tree_child(&tree, i) + top) % size);
    return tree;
}

void tree_clear(Tree *tree)
{
    g_clear_pointer(&tree->children, g_array_unref);
}

int binomial_subtree_end(int place, int size)
{
    return place ? MIN(place + (place & -place), size) : size;
}
