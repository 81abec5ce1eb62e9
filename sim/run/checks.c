#include "sim/run/checks.h"

CheckSet run_disabled_checks;
