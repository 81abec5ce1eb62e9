#include "sim/event/receiver.h"

#include <string.h>

enum { LARGEST_DATA = 1 << 30 };

void receiver_init(Receiver *receiver, Ring *ring)
{
    *receiver = (Receiver){.ring = ring, .unparsed = g_byte_array_new()};
}

void receiver_clear(Receiver *receiver)
{
    g_byte_array_unref(receiver->unparsed);
}

static bool copy_from_ring(Receiver *receiver)
{
    const uint64_t written = atomic_load_explicit(&receiver->ring->written, memory_order_acquire);
    if (written - receiver->read > RING_BYTES)
        return false;
    while (receiver->read < written) {
        const size_t offset = receiver->read % RING_BYTES;
        const size_t length = MIN(written - receiver->read, RING_BYTES - offset);
        g_byte_array_append(receiver->unparsed, receiver->ring->bytes + offset, length);
        receiver->read += length;
    }
    atomic_store_explicit(&receiver->ring->read, written, memory_order_release);
    return true;
}

static bool is_sound(const Receiver *receiver, const RecordHeader *header)
{
    const bool needs_rank = header->kind >= EVENT_CALL && header->kind != EVENT_END;
    return header->kind < EVENT_KINDS && header->data_size <= LARGEST_DATA && header->time >= 0 &&
           (header->kind == EVENT_BEGIN) == (receiver->ranks == 0) && header->rank < receiver->ranks &&
           header->rank >= (needs_rank ? 0 : NO_RANK);
}

/* Returns the size of the record at `bytes`, or 0 if there is no whole, sound one. */
static size_t parse(Receiver *receiver, const guint8 *bytes, size_t available, Event *event)
{
    RecordHeader header;
    if (available < sizeof header)
        return 0;
    memcpy(&header, bytes, sizeof header);
    receiver->is_damaged = !is_sound(receiver, &header);
    if (receiver->is_damaged)
        return 0;

    const size_t body_size = event_body_size(header.kind), data_offset = sizeof header + padded(body_size);
    if (available < data_offset + padded(header.data_size)) {
        receiver->is_damaged = data_offset + padded(header.data_size) <= RING_BYTES; /* that would be whole */
        return 0;
    }
    *event =
        (Event){header.kind, header.rank, header.time, bytes + data_offset, .data_size = header.data_size};
    memcpy(&event->begin, bytes + sizeof header, body_size);
    if (event->kind == EVENT_BEGIN) {
        receiver->ranks = event->begin.ranks;
        receiver->is_damaged = receiver->ranks <= 0;
    }
    return receiver->is_damaged ? 0 : data_offset + padded(header.data_size);
}

void receiver_drain(Receiver *receiver, const Observer *observer)
{
    if (receiver->is_damaged || !copy_from_ring(receiver)) {
        receiver->is_damaged = true;
        return;
    }
    GByteArray *unparsed = receiver->unparsed;
    size_t done = 0;
    Event event;
    for (size_t size; done < unparsed->len &&
                      (size = parse(receiver, unparsed->data + done, unparsed->len - done, &event));
         done += size)
        observer_notify(observer, &event);
    if (done)
        g_byte_array_remove_range(unparsed, 0, done);
}
