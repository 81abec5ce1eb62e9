/* One run, from its options to its exit status. */
#pragma once

#include "ui/cli/session.h"

Status launch(const RunOptions *options, Inspector inspector, GError **error);
