#include "sim/verify/traffic.h"

#include <stdlib.h>

/* A key orders one receiver's posts by sender, owner of the tag, tag and side. */
enum { SIDE_BITS = 1, TAG_BITS = 32, OWNER_BITS = 8 };

static uint64_t key_of(const Step *step, int call, int member)
{
    const bool is_receive = step->kind == STEP_RECEIVE;
    const uint64_t sender = is_receive ? step->peer : member, owner = step->tag.is_shared ? 0 : call + 1;
    return ((sender << OWNER_BITS | owner) << TAG_BITS | (uint32_t)step->tag.value) << SIDE_BITS | is_receive;
}

static int post_order(const void *left_post, const void *right_post)
{
    const Post *left = left_post, *right = right_post;
    if (left->key != right->key)
        return left->key < right->key ? -1 : 1;
    return left->id.part != right->id.part ? left->id.part - right->id.part : left->id.step - right->id.step;
}

static int receiver_of(const Step *step, int member)
{
    return step->kind == STEP_SEND ? step->peer : member;
}

/* A new array: where each receiver's posts start, and where the last one's end. */
static int *count_by_receiver(const Ensemble *ensemble)
{
    int *starts = g_new0(int, ensemble->size + 1);
    for (int index = 0; index < ensemble_parts(ensemble); index++) {
        const MemberPart *part = &ensemble->parts[index];
        const int member = ensemble_member(ensemble, index);
        for (unsigned i = 0; i < part->schedule.steps->len; i++)
            if (step_is_transfer(part_step(part, i)))
                starts[receiver_of(part_step(part, i), member) + 1]++;
    }
    for (int member = 0; member < ensemble->size; member++)
        starts[member + 1] += starts[member];
    return starts;
}

static void deal_posts(Traffic *traffic, int index, int *next_by_receiver)
{
    const MemberPart *part = &traffic->ensemble->parts[index];
    const int call = ensemble_call(traffic->ensemble, index),
              member = ensemble_member(traffic->ensemble, index);
    for (unsigned number = 0; number < part->schedule.phases->len; number++) {
        const Phase phase = part_phase(part, number);
        for (unsigned i = phase.first_step; i < phase.first_step + phase.step_count; i++) {
            const Step *step = part_step(part, i);
            traffic->by_step[traffic->first_steps[index] + i] = NO_POST;
            if (step_is_transfer(step))
                traffic->posts[next_by_receiver[receiver_of(step, member)]++] =
                    (Post){key_of(step, call, member), {index, (int)i}, .phase = (int)number};
        }
    }
}

/* Returns whether the order of the side is certain. */
static bool chain_side(Traffic *traffic, int first, int end)
{
    bool is_ordered = true;
    int last_in_first_phase = NO_POST;
    for (int index = first; index < end; index++) {
        Post *post = &traffic->posts[index];
        const bool follows_own = index > first && post[-1].id.part == post->id.part;
        post->mailbox = (int)traffic->mailboxes->len;
        post->after = follows_own ? index - 1 : last_in_first_phase;
        is_ordered &= index == first || post->after == index - 1;
        if (post->phase == 0)
            last_in_first_phase = index;
        traffic->by_step[traffic->first_steps[post->id.part] + post->id.step] = index;
    }
    return is_ordered;
}

static int end_of_key(const Traffic *traffic, int index, int end, uint64_t key)
{
    while (index < end && traffic->posts[index].key == key)
        index++;
    return index;
}

static void sort_into_mailboxes(Traffic *traffic, int first, int end)
{
    if (first < end)
        qsort(traffic->posts + first, (size_t)(end - first), sizeof(Post), post_order);
    while (first < end) {
        const uint64_t receive_key = traffic->posts[first].key | 1;
        Mailbox mailbox = {first, .first_receive = end_of_key(traffic, first, end, receive_key - 1)};
        first = mailbox.end = end_of_key(traffic, mailbox.first_receive, end, receive_key);
        mailbox.is_ordered = chain_side(traffic, mailbox.first_send, mailbox.first_receive);
        mailbox.is_ordered &= chain_side(traffic, mailbox.first_receive, mailbox.end);
        g_array_append_val(traffic->mailboxes, mailbox);
    }
}

void traffic_init(Traffic *traffic, const Ensemble *ensemble)
{
    g_assert(ensemble->calls < 1 << OWNER_BITS);
    const int parts = ensemble_parts(ensemble);
    g_autofree int *starts = count_by_receiver(ensemble);
    *traffic = (Traffic){.ensemble = ensemble,
                         .count = starts[ensemble->size],
                         .posts = g_new(Post, starts[ensemble->size]),
                         .mailboxes = g_array_new(FALSE, FALSE, sizeof(Mailbox)),
                         .first_steps = g_new0(int, parts + 1)};
    for (int part = 0; part < parts; part++)
        traffic->first_steps[part + 1] =
            traffic->first_steps[part] + (int)ensemble->parts[part].schedule.steps->len;
    traffic->by_step = g_new(int, traffic->first_steps[parts]);

    g_autofree int *next = g_memdup2(starts, ensemble->size * sizeof *starts);
    for (int part = 0; part < parts; part++)
        deal_posts(traffic, part, next);
    for (int member = 0; member < ensemble->size; member++)
        sort_into_mailboxes(traffic, starts[member], starts[member + 1]);
}

void traffic_clear(Traffic *traffic)
{
    g_free(traffic->posts);
    g_array_unref(traffic->mailboxes);
    g_free(traffic->first_steps);
    g_free(traffic->by_step);
}
