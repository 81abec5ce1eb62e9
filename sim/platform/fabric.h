/* The inside of a Platform, for those who build, export or draw one: a graph of hosts, switches and cables.
 *
 * Unless it came from a SimGrid file, a loaded platform has every host on a switch, all its switches
 * connected, and no blank in any name. A host's first cable carries all its traffic. */
#pragma once

#include "sim/platform/platform.h"
#include "sim/platform/speed.h"

enum { MOST_SWITCHES = 1 << 16, MOST_CABLES = 1 << 21, LONGEST_NAME = 255 };

typedef enum { NODE_HOST, NODE_SWITCH, NODE_KINDS } NodeKind;

typedef struct {
    NodeKind kind;
    int index;
} Node;

typedef struct {
    Node from, to; /* between a host and a switch, `from` is the host */
    Cost cost;     /* zero if a SimGrid file does not tell */
    char *link;    /* its id in SimGrid; NULL if a SimGrid file does not tell */
} Cable;

typedef struct {
    GPtrArray *names;    /* NULL-terminated */
    GHashTable *indices; /* by name */
} NameIndex;

/* A link as SimGrid knows it. */
typedef struct {
    Cost cost;
    bool is_split; /* into ID_UP and ID_DOWN */
    int twins;     /* how many more cables fabric_connect() has named after it */
} DeclaredLink;

struct Platform {
    NameIndex nodes[NODE_KINDS];
    GArray *cables;       /* of Cable */
    GArray *first_cables; /* of int, by host: its first cable to a switch, or -1 */
    int root;             /* the one switch at the top, if the source has such a thing; else -1 */
    GPtrArray *remarks;
    GHashTable *links;   /* DeclaredLink by id */
    bool needs_cleaning; /* SimGrid could not load the file as it was saved */
    char *simgrid_text;  /* the source, if that is a SimGrid file */
};

Platform *fabric_new(void);

/* Finds the node of that name, or else adds it. Fails on a name that is not printable, or past the limits. */
bool fabric_node(Platform *platform, NodeKind kind, const char *name, Node *node, GError **error);
bool fabric_find(const Platform *platform, NodeKind kind, const char *name, Node *node);
const char *fabric_name(const Platform *platform, Node node);
int fabric_count(const Platform *platform, NodeKind kind);

/* A switch, or else a host. Fails with the nearest right name. */
bool fabric_find_any(const Platform *platform, const char *name, Node *node, GError **error);

/* Adds a cable, and names its link "HOST on SWITCH" or "SWITCH to SWITCH", with " #2"... if it has twins. */
bool fabric_connect(Platform *platform, Node from, Node to, Cost cost, GError **error);

/* For a SimGrid file, which names its own links. A cable's `link` is NULL, or was declared before. */
void fabric_declare_link(Platform *platform, const char *link, DeclaredLink declared);
bool fabric_add_cable(Platform *platform, Node from, Node to, const char *link, GError **error);

static inline const Cable *fabric_cable(const Platform *platform, unsigned index)
{
    return &g_array_index(platform->cables, Cable, index);
}

/* NULL if the host is on no switch. */
const Cable *fabric_host_cable(const Platform *platform, int host);

void fabric_remark(Platform *platform, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A new string: the names as a hostlist, cut short if it is long. */
char *names_phrase(const GPtrArray *names);

/* Fails with "unknown WHAT 'NAME'", and the nearest of the NULL-terminated `names`. */
bool fail_unknown(GError **error, const char *what, const char *name, const char *const *names);
