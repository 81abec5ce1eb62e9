#include "sim/event/sender.h"

#include <errno.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

/* Often enough for the supervisor to work alongside, and seldom enough to cost nothing. */
enum { NUDGE_BYTES = RING_BYTES / 8 };

static bool ask(const Channel *channel, ChannelRequest request)
{
    char byte = (char)request;
    if (TEMP_FAILURE_RETRY(send(channel->socket, &byte, 1, MSG_NOSIGNAL)) != 1)
        return false;
    return request == REQUEST_NUDGE || TEMP_FAILURE_RETRY(recv(channel->socket, &byte, 1, 0)) == 1;
}

static size_t room_after(Ring *ring, uint64_t position)
{
    return RING_BYTES - (position - atomic_load_explicit(&ring->read, memory_order_acquire));
}

/* Only a record larger than the ring is published before it is whole. */
static bool put(const Channel *channel, uint64_t *position, const void *bytes, size_t size)
{
    Ring *ring = channel->ring;
    for (size_t done = 0, total = padded(size); done < total;) {
        const size_t offset = *position % RING_BYTES;
        const size_t room = room_after(ring, *position);
        const size_t length = MIN(total - done, MIN(room, RING_BYTES - offset));
        if (!length) {
            atomic_store_explicit(&ring->written, *position, memory_order_release);
            if (!ask(channel, REQUEST_ROOM))
                return false;
        }
        memcpy(ring->bytes + offset, (const char *)bytes + done, MIN(length, size - done));
        done += length;
        *position += length;
    }
    return true;
}

/* Most records are small, and neither wrap round nor fill the ring. */
static void put_whole(Ring *ring, uint64_t position, const RecordHeader *header, const Event *event,
                      size_t body_size)
{
    unsigned char *record = ring->bytes + position % RING_BYTES;
    memcpy(record, header, sizeof *header);
    memcpy(record + sizeof *header, &event->begin, body_size);
    if (event->data_size)
        memcpy(record + sizeof *header + padded(body_size), event->data, event->data_size);
}

bool channel_send(const Channel *channel, const Event *event)
{
    Ring *ring = channel->ring;
    const RecordHeader header = {event->kind, event->rank, event->time, event->data_size};
    const size_t body_size = event_body_size(event->kind);
    const size_t size = sizeof header + padded(body_size) + padded(event->data_size);
    const uint64_t start = atomic_load_explicit(&ring->written, memory_order_relaxed);
    if (room_after(ring, start) < size && !ask(channel, REQUEST_ROOM))
        return false;

    uint64_t end = start;
    if (start % RING_BYTES + size <= RING_BYTES && size <= room_after(ring, start)) {
        put_whole(ring, start, &header, event, body_size);
        end += size;
    } else if (!put(channel, &end, &header, sizeof header) || !put(channel, &end, &event->begin, body_size) ||
               !put(channel, &end, event->data, event->data_size)) {
        return false;
    }
    atomic_store_explicit(&ring->written, end, memory_order_release);
    return start / NUDGE_BYTES == end / NUDGE_BYTES || ask(channel, REQUEST_NUDGE);
}

bool channel_ask(const Channel *channel, const Event *question)
{
    return channel_send(channel, question) && ask(channel, REQUEST_ROOM);
}

bool channel_settle_output(const Channel *channel)
{
    struct epoll_event pipes[STREAMS] = {0};
    /* In this order: the supervisor raises the flag before it empties a pipe. */
    TEMP_FAILURE_RETRY(epoll_wait(channel->output_watch, pipes, STREAMS, 0));
    const bool has_printed = ((pipes[0].events | pipes[1].events) & EPOLLIN) || channel->ring->holds_output;
    return !has_printed || ask(channel, REQUEST_OUTPUT);
}
