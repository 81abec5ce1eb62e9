/* Runs a program, from its options to the verdict. */
#pragma once

#include "sim/event/channel.h"
#include "ui/cli/program.h"
#include "ui/cli/session.h"

Status launch(const RunOptions *options, Inspector inspector, GError **error);

/* The same in steps, for many runs of one program on one placement. Zero-initialise it. */
typedef struct {
    bool is_reused;
    Placement placement;
    Workspace workspace, private_place;
    Program program;
    int interruptions;
    Channel template;
    GPid template_pid;
} Venue;

bool venue_prepare(Venue *venue, const RunOptions *options, GError **error);
void venue_clear(Venue *venue);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Venue, venue_clear)

/* Later runs are then forked from a simulator that has the ranks loaded. */
bool venue_load_template(Venue *venue, const RunOptions *options, GError **error);

/* `plan` is a search's, packed; or NULL. */
Status venue_run(Venue *venue, const RunOptions *options, GBytes *plan, Inspector inspector, GError **error);
