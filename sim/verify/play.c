#include "sim/verify/play.h"

static bool is_contested(const Mailbox *mailbox, Conditions conditions)
{
    const int sends = mailbox->first_receive - mailbox->first_send,
              receives = mailbox->end - mailbox->first_receive;
    return sends && receives && sends + receives > 2 && (conditions.overtaking || !mailbox->is_ordered);
}

void play_init(Play *play, const Traffic *traffic, Conditions conditions)
{
    const int parts = ensemble_parts(traffic->ensemble);
    *play = (Play){.traffic = traffic,
                   .conditions = conditions,
                   .contested = g_array_new(FALSE, FALSE, sizeof(unsigned)),
                   .partners = g_new(int, traffic->count),
                   .phases = g_new(unsigned, parts),
                   .matches = g_array_new(FALSE, FALSE, sizeof(int)),
                   .endings = g_array_new(FALSE, FALSE, sizeof(int)),
                   .wishes = g_new(int, traffic->count),
                   .open = g_new(int, parts),
                   .agenda = g_array_new(FALSE, FALSE, sizeof(int))};
    for (unsigned index = 0; index < traffic->mailboxes->len; index++)
        if (is_contested(traffic_mailbox(traffic, index), conditions))
            g_array_append_val(play->contested, index);
}

void play_clear(Play *play)
{
    g_array_unref(play->contested);
    g_free(play->partners);
    g_free(play->phases);
    g_array_unref(play->matches);
    g_array_unref(play->endings);
    g_free(play->wishes);
    g_free(play->open);
    g_array_unref(play->agenda);
}

bool play_is_buffered(const Play *play, int post)
{
    const int64_t limit = play->conditions.eager_limit;
    return limit && traffic_is_send(play->traffic, post) &&
           traffic_step(play->traffic, post)->from.length <= limit;
}

static void end_phase(Play *play, int part)
{
    g_array_append_val(play->endings, part);
    play->phases[part]++;
}

/* Goes on through any phases that wait for nothing. */
static void start_phase(Play *play, int part)
{
    for (; play_is_stuck(play, part); end_phase(play, part)) {
        const Phase phase = part_phase(&play->traffic->ensemble->parts[part], play->phases[part]);
        for (unsigned i = 0; i < phase.step_count; i++) {
            const int post = traffic_post(play->traffic, part, phase.first_step + i);
            if (post == NO_POST)
                continue;
            g_array_append_val(play->agenda, post);
            play->open[part] += !play_is_buffered(play, post);
        }
        if (play->open[part])
            return;
    }
}

static bool is_ready(const Play *play, int post)
{
    const int after = play->traffic->posts[post].after;
    return play->partners[post] == NO_POST && play_has_posted(play, post) &&
           (play->conditions.overtaking || after == NO_POST || play->partners[after] != NO_POST);
}

static void release_followers(Play *play, int post)
{
    const Post *posts = play->traffic->posts;
    const Mailbox *mailbox = traffic_mailbox(play->traffic, (unsigned)posts[post].mailbox);
    const int end = post < mailbox->first_receive ? mailbox->first_receive : mailbox->end;
    const bool may_have_several = !mailbox->is_ordered && posts[post].phase == 0;
    for (int follower = post + 1; follower < (may_have_several ? end : MIN(end, post + 2)); follower++)
        if (posts[follower].after == post)
            g_array_append_val(play->agenda, follower);
}

static void complete(Play *play, int post)
{
    const int part = play->traffic->posts[post].id.part;
    release_followers(play, post);
    if (!play_is_buffered(play, post) && --play->open[part] == 0) {
        end_phase(play, part);
        start_phase(play, part);
    }
}

static void match(Play *play, int send, int receive)
{
    play->partners[send] = receive;
    play->partners[receive] = send;
    g_array_append_val(play->matches, send);
    complete(play, send);
    complete(play, receive);
}

static void grant_wishes(Play *play)
{
    for (unsigned i = 0; i < play->agenda->len; i++) {
        const int post = g_array_index(play->agenda, int, i), wish = play->wishes[post];
        if (wish != NO_POST && is_ready(play, post) && is_ready(play, wish))
            match(play, MIN(post, wish), MAX(post, wish));
    }
    g_array_set_size(play->agenda, 0);
}

static int first_ready(const Play *play, int post, int end)
{
    while (post < end && !is_ready(play, post))
        post++;
    return post < end ? post : NO_POST;
}

/* No wish can be granted, but a real network would still make any other match that it can. */
static void match_the_rest(Play *play)
{
    for (bool has_matched = true; has_matched;) {
        has_matched = false;
        for (unsigned i = 0; i < play->contested->len; i++) {
            const Mailbox *mailbox =
                traffic_mailbox(play->traffic, g_array_index(play->contested, unsigned, i));
            const int send = first_ready(play, mailbox->first_send, mailbox->first_receive);
            const int receive = first_ready(play, mailbox->first_receive, mailbox->end);
            if (send == NO_POST || receive == NO_POST)
                continue;
            match(play, send, receive);
            grant_wishes(play);
            has_matched = true;
        }
    }
}

static void begin(Play *play)
{
    g_array_set_size(play->matches, 0);
    g_array_set_size(play->endings, 0);
    for (int post = 0; post < play->traffic->count; post++)
        play->partners[post] = NO_POST;
    for (int part = 0; part < ensemble_parts(play->traffic->ensemble); part++) {
        play->phases[part] = 0;
        play->open[part] = 0;
        start_phase(play, part);
    }
    grant_wishes(play);
}

static void wish_in_order(Play *play, const Mailbox *mailbox)
{
    for (int post = mailbox->first_send; post < mailbox->end; post++)
        play->wishes[post] = NO_POST;
    for (int send = mailbox->first_send, receive = mailbox->first_receive;
         send < mailbox->first_receive && receive < mailbox->end; send++, receive++) {
        play->wishes[send] = receive;
        play->wishes[receive] = send;
    }
}

void play_in_order(Play *play)
{
    for (unsigned index = 0; index < play->traffic->mailboxes->len; index++)
        wish_in_order(play, traffic_mailbox(play->traffic, index));
    begin(play);
    match_the_rest(play);
}

static void rewish(Play *play, int post, int partner)
{
    if (play->wishes[post] != NO_POST)
        play->wishes[play->wishes[post]] = NO_POST;
    play->wishes[post] = partner;
}

/* The other mailboxes keep the wishes of play_in_order(), which are all that they can have. */
bool play_deviation(Play *play, const int *partners, int send, int receive)
{
    for (unsigned i = 0; i < play->contested->len; i++) {
        const Mailbox *mailbox = traffic_mailbox(play->traffic, g_array_index(play->contested, unsigned, i));
        for (int post = mailbox->first_send; post < mailbox->end; post++)
            play->wishes[post] = partners[post];
    }
    rewish(play, send, receive);
    rewish(play, receive, send);
    begin(play);
    if (play->partners[send] != receive)
        return false;
    match_the_rest(play);
    return true;
}
