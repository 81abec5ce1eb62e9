/* Intrusive lists: an object embeds a GList whose data points back at it, so queueing it allocates
 * nothing and unlinking it takes constant time. */
#pragma once

#include <glib.h>

#define FOR_EACH_LINK(link, queue) for (GList * (link) = (queue)->head; (link); (link) = (link)->next)

static inline void list_append(GQueue *queue, GList *link, void *owner)
{
    *link = (GList){.data = owner};
    g_queue_push_tail_link(queue, link);
}

/* The owner of the first link, or NULL. */
static inline void *list_first(const GQueue *queue)
{
    return queue->head ? queue->head->data : NULL;
}

static inline void *list_take_first(GQueue *queue)
{
    return queue->head ? g_queue_pop_head_link(queue)->data : NULL;
}
