#include "sim/verify/internal.h"

static bool accuse(Verdict *verdict, Flaw flaw, StepId step)
{
    verdict->flaw = flaw;
    verdict->part = step.part;
    verdict->step = step;
    return true;
}

bool find_truncation(const Play *play, Verdict *verdict)
{
    const Traffic *traffic = play->traffic;
    for (unsigned i = 0; i < play->matches->len; i++) {
        const int send = g_array_index(play->matches, int, i), receive = play->partners[send];
        if (traffic_step(traffic, send)->from.length > traffic_step(traffic, receive)->to.length) {
            verdict->other = traffic->posts[send].id;
            return accuse(verdict, FLAW_TRUNCATION, traffic->posts[receive].id);
        }
    }
    return false;
}

bool find_stray(const Play *play, Verdict *verdict)
{
    for (int post = 0; post < play->traffic->count; post++)
        if (play->partners[post] == NO_POST)
            return accuse(verdict, FLAW_STRAY, play->traffic->posts[post].id);
    return false;
}

/* ---- Hangs */

static int awaited_post(const Play *play, int part)
{
    const Phase phase = part_phase(&play->traffic->ensemble->parts[part], play->phases[part]);
    for (unsigned i = 0; i < phase.step_count; i++) {
        const int post = traffic_post(play->traffic, part, phase.first_step + i);
        if (post != NO_POST && play->partners[post] == NO_POST && !play_is_buffered(play, post))
            return post;
    }
    g_assert_not_reached();
}

/* The post that would complete this one if its part ever got so far, or NO_POST. */
static int unposted_partner(const Play *play, int post)
{
    const Mailbox *mailbox = traffic_mailbox(play->traffic, (unsigned)play->traffic->posts[post].mailbox);
    const bool is_send = post < mailbox->first_receive;
    for (int other = is_send ? mailbox->first_receive : mailbox->first_send;
         other < (is_send ? mailbox->end : mailbox->first_receive); other++)
        if (!play_has_posted(play, other))
            return other;
    return NO_POST;
}

/* Follows who waits for whom, up to a transfer that has no partner at all, or round a cycle. Those who merely
 * wait behind that are left out. */
static void follow_waits(const Play *play, int part, Verdict *verdict)
{
    g_autofree unsigned *places = g_new0(unsigned, ensemble_parts(play->traffic->ensemble)); /* from 1 */
    GArray *waits = verdict->waits = g_array_new(FALSE, FALSE, sizeof(StepId));
    while (!places[part]) {
        const int post = awaited_post(play, part), partner = unposted_partner(play, post);
        places[part] = g_array_append_val(waits, play->traffic->posts[post].id)->len;
        verdict->is_cycle = partner != NO_POST;
        if (verdict->is_cycle)
            part = play->traffic->posts[partner].id.part;
    }
    g_array_remove_range(waits, 0, places[part] - 1);
}

bool find_hang(const Play *play, Verdict *verdict)
{
    for (int part = 0; part < ensemble_parts(play->traffic->ensemble); part++) {
        if (!play_is_stuck(play, part))
            continue;
        follow_waits(play, part, verdict);
        if (verdict->waits->len > 1)
            verdict->other = g_array_index(verdict->waits, StepId, 1);
        return accuse(verdict, FLAW_HANG, g_array_index(verdict->waits, StepId, 0));
    }
    return false;
}
