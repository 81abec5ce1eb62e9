#include "ui/draw/draw.h"

#include <jansson.h>
#include <stdlib.h>

static json_t *strings(const char *const *texts)
{
    json_t *array = json_array();
    for (; *texts; texts++) {
        g_autofree char *valid = g_utf8_make_valid(*texts, -1);
        json_array_append_new(array, json_string(valid));
    }
    return array;
}

static json_t *cables(const Platform *platform)
{
    json_t *array = json_array();
    for (unsigned index = 0; index < platform->cables->len; index++) {
        const Cable *cable = fabric_cable(platform, index);
        json_t *object = json_pack("{ssss}", "from", fabric_name(platform, cable->from), "to",
                                   fabric_name(platform, cable->to));
        if (cable->cost.bandwidth > 0) {
            json_object_set_new(object, "bandwidth", json_real(cable->cost.bandwidth));
            json_object_set_new(object, "latency", json_real((double)cable->cost.latency / SECOND));
        }
        json_array_append_new(array, object);
    }
    return array;
}

char *draw_json(const Scene *scene)
{
    enum { DIGITS = 12 };
    const Platform *platform = scene->platform;
    json_t *ranks = json_array();
    for (int rank = 0; rank < scene->placement->ranks; rank++)
        json_array_append_new(ranks, json_string(platform_hosts(platform)[scene->placement->hosts[rank]]));
    json_auto_t *document = json_pack("{sososososo}", "hosts", strings(platform_hosts(platform)), "switches",
                                      strings(platform_switches(platform)), "cables", cables(platform),
                                      "ranks", ranks, "remarks", strings(platform_remarks(platform)));
    char *text = json_dumps(document, JSON_INDENT(2) | JSON_REAL_PRECISION(DIGITS));
    char *lines = g_strconcat(text, "\n", NULL);
    free(text);
    return lines;
}
