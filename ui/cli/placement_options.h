/* The options that place ranks on hosts, as rows for a command's table. */
#pragma once

#include "sim/placement/placement.h"
#include "ui/cli/options.h"

/* `member` is the PlacementRequest in the command's struct. */
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): offsetof takes none
#define PLACEMENT_OPTIONS(Type, member) \
    {"-n", "N", "ranks (default: the slots of the hosts named, or 2)", \
     option_positive, offsetof(Type, member.ranks)}, \
    {"--hosts", "LIST", "the hosts to use, in order, as a Slurm hostlist: host99,host[01-04]", \
     option_text, offsetof(Type, member.hosts)}, \
    {"--hostfile", "FILE", "the same from an Open MPI, MPICH or PBS hostfile", \
     option_text, offsetof(Type, member.hostfile)}, \
    {"--per-host", "K", "ranks on each host", \
     option_positive, offsetof(Type, member.per_host)}, \
    {"--map", "HOW", "block (default) or cyclic", \
     option_text, offsetof(Type, member.mapping)}, \
    {"--order", "HOW", "reorder the hosts: reverse, rotate[:K], shuffle or alternate", \
     option_text, offsetof(Type, member.order)}, \
    {"--seed", "N", "for shuffles and scenarios (default 0)", \
     option_integer, offsetof(Type, member.seed)}
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
