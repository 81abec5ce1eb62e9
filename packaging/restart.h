/* A program that is started as a process of its own has no simulator round it. A tiny library that libmpistep
 * depends on notices that, and replaces the process with mpistep, whose arguments are then:
 *     RESTART_NAME EXECUTABLE ARGV0 ARGUMENTS... */
#pragma once

#define RESTART_NAME "mpistep-direct"
