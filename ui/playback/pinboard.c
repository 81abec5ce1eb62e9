#include "ui/playback/pinboard.h"

#include "sim/base/rankset.h"
#include "ui/rerun/saving.h"

#include <string.h>

typedef struct {
    int rank;
    ChoiceKind kind;
    int32_t pick;
    RankSet ordinals;
} Bunch;

struct Pinboard {
    GTree *bunches;
    int64_t most_polls;
};

static int bunch_order(const void *left_bunch, const void *right_bunch, G_GNUC_UNUSED void *state)
{
    const Bunch *left = left_bunch, *right = right_bunch;
    return left->rank != right->rank   ? left->rank - right->rank
           : left->kind != right->kind ? (int)left->kind - (int)right->kind
                                       : (left->pick > right->pick) - (left->pick < right->pick);
}

static void bunch_free(void *bunch)
{
    rankset_clear(&((Bunch *)bunch)->ordinals);
    g_free(bunch);
}

Pinboard *pinboard_new(void)
{
    return g_memdup2(&(Pinboard){.bunches = g_tree_new_full(bunch_order, NULL, bunch_free, NULL)},
                     sizeof(Pinboard));
}

void pinboard_free(Pinboard *board)
{
    g_tree_unref(board->bunches);
    g_free(board);
}

static void pin(Pinboard *board, Bunch wanted, uint32_t ordinal)
{
    Bunch *bunch = g_tree_lookup(board->bunches, &wanted);
    if (!bunch) {
        bunch = g_memdup2(&wanted, sizeof wanted);
        g_tree_insert(board->bunches, bunch, bunch);
    }
    rankset_add(&bunch->ordinals, (int)MIN(ordinal, INT_MAX - 1));
}

void pinboard_observe(Pinboard *board, const Event *event)
{
    const ChoiceEvent *choice = &event->choice;
    const InquiryEvent *poll = &event->inquiry;
    if (event->kind == EVENT_CHOICE) {
        /* What is natural for these two depends on timing. */
        if (choice->kind == CHOICE_MATCH || choice->kind == CHOICE_COMPLETION ||
            choice->pick != choice->natural)
            pin(board, (Bunch){event->rank, choice->kind, .pick = choice->pick}, choice->ordinal);
    } else if (event->kind == EVENT_INQUIRY && poll->round &&
               (poll->has_succeeded || poll->has_ended_round)) {
        pin(board, (Bunch){event->rank, CHOICE_POLLING, .pick = poll->failures}, poll->round);
        board->most_polls = MAX(board->most_polls, poll->failures);
    }
}

static gboolean add_rule(G_GNUC_UNUSED void *key, void *value, void *rules)
{
    const Bunch *bunch = value;
    g_autofree char *list = rankset_format(&bunch->ordinals);
    g_autofree char *nth =
        rankset_size(&bunch->ordinals) > 1 ? lua_quoted(list, strlen(list)) : g_strdup(list);
    g_autofree char *rule = pinning_rule_for(bunch->rank, bunch->kind, nth, bunch->pick);
    g_strv_builder_add(rules, rule);
    return false;
}

char **pinboard_rules(const Pinboard *board)
{
    g_autoptr(GStrvBuilder) rules = g_strv_builder_new();
    g_tree_foreach(board->bunches, add_rule, rules);
    return g_strv_builder_end(rules);
}

int64_t pinboard_most_polls(const Pinboard *board)
{
    return board->most_polls;
}
