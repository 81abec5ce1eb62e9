/* Calls a scenario's hooks. After one has raised an error, which is kept in the pilot, none is called again.
 */
#pragma once

#include "sim/scenario/flight.h"

/* Keys in the Lua registry. */
#define PILOT_KEY "pilot"
#define MESSAGE_METATABLE "message"

/* Defines fail() and the methods of a message. */
void hooks_install(lua_State *lua);

/* Makes the pilot the one that they act on, and seeds math.random. */
void hooks_attach(Pilot *pilot);

/* on_send, on_arrival, or with a receive on_match. */
void hook_on_message(Pilot *pilot, HookKind hook, Tracked *message, const TransferInfo *receive);

/* Returns the hook's pick; `pick` if it makes none. */
int32_t hook_on_choice(Pilot *pilot, const Event *question, int32_t pick);

void hook_on_finish(Pilot *pilot, const RunResult *result);

/* The message is gone; a table that the script has kept holds only its fields from now on. */
void hooks_forget(Pilot *pilot, Tracked *message);
