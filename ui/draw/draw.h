/* Pictures of a platform, and of the ranks on it. */
#pragma once

#include "sim/base/rankset.h"
#include "sim/placement/placement.h"
#include "sim/platform/graph.h"

typedef struct {
    const char *title;
    const Platform *platform;
    const Placement *placement; /* with no ranks if none was asked for */
    Graph graph;
    RankSet *ranks; /* by host */
} Scene;

void scene_init(Scene *scene, const char *title, const Placement *placement);
void scene_clear(Scene *scene);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scene, scene_clear)

/* A new string, such as "2 x 12.5GB/s, 90ns", with as much as is known. */
char *cables_phrase(unsigned count, Cost cost);

/* How many of a switch's ports, from the one at `index` on, are like cables to one neighbour. */
unsigned scene_like_ports(const Scene *scene, int at, unsigned index);

/* Each returns a new string. The tree uses line-drawing characters if the locale is UTF-8. */
char *draw_tree(const Scene *scene);
char *draw_dot(const Scene *scene);
char *draw_json(const Scene *scene);
char *draw_xml(const Scene *scene);
