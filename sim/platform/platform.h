/* A cluster: switches, hosts and the cables between them, from any of the ways that users describe one. */
#pragma once

#include "sim/base/status.h"

typedef struct Platform Platform;

/* `source` is the name of a built-in platform, a file, or NULL for the default. A built-in one that can grow
 * gets at least `hosts_needed` hosts. */
Platform *platform_load(const char *source, int hosts_needed, GError **error);
void platform_free(Platform *platform);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Platform, platform_free)

/* Whether `source` names a built-in platform, and so is no path. */
bool platform_is_builtin(const char *source);

/* NULL-terminated. What loading had to assume or add, a line each, for the user to hear. */
const char *const *platform_remarks(const Platform *platform);

/* NULL-terminated, in the platform's own order. Hosts and switches are known by these indices. */
const char *const *platform_hosts(const Platform *platform);
const char *const *platform_switches(const Platform *platform);
int platform_host_count(const Platform *platform);

/* -1 if there is no such host. */
int platform_find_host(const Platform *platform, const char *name);

/* The switch that a host is plugged into; -1 if the platform does not say. */
int platform_switch_of(const Platform *platform, int host);

/* What SimGrid is to load so that the given hosts can reach each other: either a new string of XML, or NULL
 * if the source is a SimGrid file already and serves as it is. NULL `hosts` stands for all. */
char *platform_simgrid_xml(const Platform *platform, const int *hosts, int count);

/* Adds, as new strings, the names in SimGrid of the links between two switches or hosts, in both directions;
 * or with NULL `other`, of all the links of one. Fails, with the nearest right name, if there are none. */
bool platform_find_links(const Platform *platform, const char *one, const char *other, GPtrArray *names,
                         GError **error);
