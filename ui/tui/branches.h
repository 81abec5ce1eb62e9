/* The actions that run the program again, and those on the branches that come of it. */
#pragma once

#include "ui/tui/actions.h"

void ask_what_if(Order order);
void try_hosts(Order order);

void list_branches(Order order);
void switch_branch(Order order);
void switch_comparison(Order order);
void save_branch(Order order);

void enter_gdb(Order order);
void interrupt_run(Order order);
