/* The actions that move the cursor or the selected rank. One that cannot move says why. */
#pragma once

#include "ui/tui/actions.h"

/* These keep to the filter. */
void move_by_event(Order order);
void move_by_match(Order order);
void move_by_call(Order order);
void move_by_collective(Order order);
void move_by_phase(Order order);
void move_by_choice(Order order);
void move_to_text(Order order);
void move_to_hit(Order order);

void move_by_finding(Order order);
void move_to_stop(Order order);
void move_to_end(Order order);
void move_to_number(Order order);
void move_to_other_end(Order order);
void move_to_parting(Order order);
void move_back(Order order);

void select_neighbour(Order order);
void select_rank(Order order);
