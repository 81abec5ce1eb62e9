/* Plays a plan within the simulator, where an answer costs no round trip. */
#pragma once

#include "sim/search/plan.h"

typedef struct Player Player;

/* It lasts as long as the run, and so must the plan. */
Player *player_new(const Plan *plan, int ranks);

/* It must see each EVENT_SITE. */
void player_learn_site(Player *player, const Event *site);

int32_t player_choose(Player *player, const Choice *choice);

/* How long the rank computes before a call that communicates. */
SimTime player_pause(Player *player, int rank, const CallEvent *call);

/* What the program is told, in place of a time. */
SimTime player_skew(Player *player, int rank, SimTime time);
