/* Two branches side by side: their first difference, and a cursor in each that keeps with the other. */
#pragma once

#include "ui/tui/debugger.h"

/* Puts both cursors at the first difference. */
bool pairing_open(Debugger *debugger, Tab *left, Tab *right, GError **error);
void pairing_clear(Pairing *pairing);

void pairing_go_to_difference(Pairing *pairing);

/* Moves the other cursor to the event that answers to the leader's, if there is one. */
void pairing_follow(Pairing *pairing, const Tab *leader);
