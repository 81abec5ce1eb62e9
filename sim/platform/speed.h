/* InfiniBand's generations, and what a cable of each costs. */
#pragma once

#include "sim/base/status.h"
#include "sim/base/units.h"

/* One direction of a cable. */
typedef struct {
    double bandwidth; /* bytes a second */
    SimTime latency;
} Cost;

typedef struct {
    const char *name;
    double bandwidth;     /* of four lanes, after line coding */
    SimTime ping_latency; /* of a small MPI message between two hosts of one switch */
    SimTime hop_latency;  /* what each further switch adds */
} Speed;

const Speed *speed_default(void);

/* In any case. Fails with the nearest right name. */
const Speed *speed_find(const char *name, GError **error);

Cost speed_host_cable(const Speed *speed);
Cost speed_trunk(const Speed *speed);

/* Reads "12.5GB/s", "12.5GBps", "100Gb/s", "100 Gbit/s" or "1GiB/s". A capital B stands for bytes. */
bool bandwidth_parse(const char *text, double *bandwidth);

/* A new string, such as "12.5GB/s". */
char *bandwidth_format(double bandwidth);
