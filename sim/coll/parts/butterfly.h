/* The parts of reductions in which players pair up by the bits of their numbers.
 *
 * The players are a power of two. In a team of another size the first members fold up in pairs, and only the
 * odd one of each plays. Bits are taken from the lowest and the lower player's part goes on the left, so
 * order is kept and both partners get the same bits. */
#pragma once

#include "sim/coll/parts/team.h"
#include "sim/coll/schedule.h"

typedef struct {
    Team team;
    int players, pairs;
    int player; /* this member's number, or -1 if it sits out */
} Butterfly;

Butterfly butterfly_of(Team team);

/* The player that stands for a member of the team; and the member that a player is. */
int butterfly_player(Butterfly butterfly, int index);
int butterfly_member(Butterfly butterfly, int player);

/* Recursive doubling: a whole allreduce within a team. */
void butterfly_allreduce(Schedule *schedule, Team team, Region own, Region result);

/* Folds, and then halves recursively. It leaves each player with its share of the result, in `result`. */
void butterfly_reduce_scatter(Schedule *schedule, const Problem *problem, Butterfly butterfly, Region result);

/* The part of the vector that a player still has after the exchanges over the bits below `bit`. */
Region butterfly_share(const Problem *problem, Region vector, int player, int bit);

/* Gives the result, which a player has in `combined`, to the member that sat out for it. */
void butterfly_unfold(Schedule *schedule, Butterfly butterfly, Region combined, Region result);
