#include "sim/coll/parts/butterfly.h"

static bool is_paired(Butterfly butterfly, int index)
{
    return index < 2 * butterfly.pairs;
}

int butterfly_player(Butterfly butterfly, int index)
{
    return is_paired(butterfly, index) ? index / 2 : index - butterfly.pairs;
}

int butterfly_member(Butterfly butterfly, int player)
{
    return team_member(butterfly.team, player < butterfly.pairs ? 2 * player + 1 : player + butterfly.pairs);
}

Butterfly butterfly_of(Team team)
{
    Butterfly butterfly = {team, .players = 1};
    while (2 * butterfly.players <= team.size)
        butterfly.players *= 2;
    butterfly.pairs = team.size - butterfly.players;
    const bool sits_out = is_paired(butterfly, team.index) && team.index % 2 == 0;
    butterfly.player = sits_out ? -1 : butterfly_player(butterfly, team.index);
    return butterfly;
}

/* Two regions as long as the vector: one holds what is combined so far, and the other takes what comes. */
typedef struct {
    Region partial, incoming;
} Buffers;

static void fold(Schedule *schedule, Butterfly butterfly, Buffers buffers)
{
    if (!is_paired(butterfly, butterfly.team.index))
        return;
    const int twin = team_member(butterfly.team, butterfly.team.index ^ 1);
    schedule_phase(schedule, "fold");
    if (butterfly.player < 0) {
        schedule_send(schedule, twin, buffers.partial);
    } else {
        schedule_receive(schedule, twin, buffers.incoming);
        schedule_reduce(schedule, buffers.incoming, buffers.partial);
    }
}

void butterfly_unfold(Schedule *schedule, Butterfly butterfly, Region combined, Region result)
{
    const int twin = butterfly.team.index ^ 1;
    schedule_phase(schedule, "unfold");
    if (butterfly.player < 0) {
        schedule_receive(schedule, team_member(butterfly.team, twin), result);
        return;
    }
    if (is_paired(butterfly, twin))
        schedule_send(schedule, team_member(butterfly.team, twin), combined);
    if (combined.area != result.area)
        schedule_copy(schedule, combined, result);
}

static Region within(Region vector, Region part)
{
    return region_part(vector, part.offset, part.length);
}

/* `kept` and `given` are parts of the vector. The result lands on the right, so the buffers may change roles.
 */
static void exchange(Schedule *schedule, Butterfly butterfly, int bit, Buffers *buffers, Region kept,
                     Region given)
{
    const int peer = butterfly_member(butterfly, butterfly.player ^ bit);
    schedule_receive(schedule, peer, within(buffers->incoming, kept));
    schedule_send(schedule, peer, within(buffers->partial, given));
    if (!(butterfly.player & bit))
        *buffers = (Buffers){buffers->incoming, buffers->partial};
    schedule_reduce(schedule, within(buffers->incoming, kept), within(buffers->partial, kept));
}

void butterfly_allreduce(Schedule *schedule, Team team, Region own, Region result)
{
    const Butterfly butterfly = butterfly_of(team);
    const Region all = {.length = own.length};
    Buffers buffers = {own, result};
    fold(schedule, butterfly, buffers);
    for (int bit = 1; butterfly.player >= 0 && bit < butterfly.players; bit *= 2) {
        schedule_phase(schedule, "exchange");
        exchange(schedule, butterfly, bit, &buffers, all, all);
    }
    butterfly_unfold(schedule, butterfly, buffers.partial, result);
}

Region butterfly_share(const Problem *problem, Region vector, int player, int bit)
{
    const int64_t element = MAX(problem->input.element, 1);
    for (int lower = 1; lower < bit; lower *= 2) {
        const int64_t half = vector.length / element / 2 * element;
        vector =
            player & lower ? region_part(vector, half, vector.length - half) : region_part(vector, 0, half);
    }
    return vector;
}

void butterfly_reduce_scatter(Schedule *schedule, const Problem *problem, Butterfly butterfly, Region result)
{
    const int player = butterfly.player;
    const Region all = {.length = result.length};
    Buffers buffers = {problem_area(problem, AREA_INPUT), result};
    fold(schedule, butterfly, buffers);
    if (player < 0)
        return;
    for (int bit = 1; bit < butterfly.players; bit *= 2) {
        schedule_phase(schedule, "halve");
        exchange(schedule, butterfly, bit, &buffers, butterfly_share(problem, all, player, 2 * bit),
                 butterfly_share(problem, all, player ^ bit, 2 * bit));
    }
    const Region share = butterfly_share(problem, all, player, butterfly.players);
    schedule_phase(schedule, "keep own share");
    if (buffers.partial.area != result.area)
        schedule_copy(schedule, within(buffers.partial, share), within(result, share));
}
