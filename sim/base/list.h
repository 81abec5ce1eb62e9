/* Intrusive lists: an object embeds a GList whose data points back at it, so queueing it allocates
 * nothing and unlinking it takes constant time. */
#pragma once

#include <glib.h>

#define FOR_EACH_LINK(link, queue) for (GList * (link) = (queue)->head; (link); (link) = (link)->next)

static inline void list_append(GQueue *queue, GList *link, void *owner)
{
    *link = (GList){owner, NULL, queue->tail};
    *(queue->tail ? &queue->tail->next : &queue->head) = link;
    queue->tail = link;
    queue->length++;
}

/* As g_queue_unlink(), which is too slow for a dozen calls a message. */
static inline void list_remove(GQueue *queue, GList *link)
{
    *(link->prev ? &link->prev->next : &queue->head) = link->next;
    *(link->next ? &link->next->prev : &queue->tail) = link->prev;
    link->next = link->prev = NULL;
    queue->length--;
}

/* The owner of the first link, or NULL. */
static inline void *list_first(const GQueue *queue)
{
    return queue->head ? queue->head->data : NULL;
}

static inline void *list_take_first(GQueue *queue)
{
    void *first = list_first(queue);
    if (queue->head)
        list_remove(queue, queue->head);
    return first;
}
