/* The agenda, and the times that packets take. */
#include "sim/engine/network.h"

#include <setjmp.h>

#include <cmocka.h>

enum { ALARMS = 100 };

typedef struct {
    Timer timer;
    SimTime due;
    int set_in_step;
    bool is_set;
} Alarm;

static void ring(Timer *timer)
{
    OWNER_OF(timer, Alarm, timer)->is_set = false;
}

static void advance_and_check(Agenda *agenda, const Alarm *alarms)
{
    const Alarm *first = NULL;
    for (const Alarm *alarm = alarms; alarm < alarms + ALARMS; alarm++)
        if (alarm->is_set && (!first || alarm->due < first->due ||
                              (alarm->due == first->due && alarm->set_in_step < first->set_in_step)))
            first = alarm;
    assert_int_equal(agenda_advance(agenda), first != NULL);
    if (first) {
        assert_false(first->is_set);
        assert_int_equal(agenda->now, first->due);
    }
}

static void timers_fire_by_time_and_then_as_set(G_GNUC_UNUSED void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Agenda agenda = {0};
    Alarm alarms[ALARMS] = {0};
    for (int step = 0; step < 50000; step++) {
        Alarm *alarm = &alarms[g_rand_int_range(random, 0, ALARMS)];
        if (!alarm->is_set) {
            *alarm = (Alarm){{ring, .may_be_cancelled = step % 4},
                             agenda.now + g_rand_int_range(random, 0, 20),
                             step,
                             true};
            agenda_set(&agenda, &alarm->timer, alarm->due);
        } else if (alarm->timer.may_be_cancelled && g_rand_boolean(random)) {
            agenda_cancel(&agenda, &alarm->timer);
            alarm->is_set = false;
        } else {
            advance_and_check(&agenda, alarms);
        }
    }
    for (int i = 0; i <= ALARMS; i++)
        advance_and_check(&agenda, alarms);
    agenda_clear(&agenda);
}

typedef struct {
    int64_t bytes;
    SimTime expected, arrived;
    Packet packet;
} Parcel;

static void arrive(Packet *packet)
{
    OWNER_OF(packet, Parcel, packet)->arrived = packet->agenda->now;
}

/* All leave at time 0, in order, over all the links. */
static void assert_arrivals(Link *links, unsigned length, Parcel *parcels, int count)
{
    Agenda agenda = {0};
    g_autofree Route *route = g_malloc(sizeof *route + length * sizeof *route->links);
    route->length = length;
    for (unsigned i = 0; i < length; i++)
        route->links[i] = &links[i];
    for (int i = 0; i < count; i++) {
        parcels[i].arrived = -1;
        network_transmit(&agenda, &parcels[i].packet, route, parcels[i].bytes, arrive);
    }
    while (agenda_advance(&agenda))
        continue;
    for (int i = 0; i < count; i++)
        assert_int_equal(parcels[i].arrived, parcels[i].expected);
    agenda_clear(&agenda);
}

static Link shared(double picoseconds_per_byte, SimTime latency)
{
    return (Link){.picoseconds_per_byte = picoseconds_per_byte, .latency = latency, .shared = true};
}

static Parcel parcel(int64_t bytes, SimTime expected)
{
    return (Parcel){.bytes = bytes, .expected = expected};
}

static void a_lone_packet_pays_for_its_size_once(G_GNUC_UNUSED void **state)
{
    assert_arrivals((Link[]){shared(2, 10), shared(2, 20), shared(2, 30)}, 3, (Parcel[]){parcel(500, 1060)},
                    1);
}

static void packets_queue_for_a_shared_link(G_GNUC_UNUSED void **state)
{
    assert_arrivals((Link[]){shared(2, 10)}, 1, (Parcel[]){parcel(500, 1010), parcel(5, 1020)}, 2);
}

static void packets_pass_on_an_unshared_link(G_GNUC_UNUSED void **state)
{
    Link link = {.picoseconds_per_byte = 2, .latency = 10};
    assert_arrivals(&link, 1, (Parcel[]){parcel(500, 1010), parcel(5, 20)}, 2);
}

static void a_slow_middle_link_sets_the_pace(G_GNUC_UNUSED void **state)
{
    assert_arrivals((Link[]){shared(1, 10), shared(8, 20), shared(1, 30)}, 3,
                    (Parcel[]){parcel(500, 4060), parcel(500, 8060)}, 2);
}

static void packets_that_queue_together_interleave(G_GNUC_UNUSED void **state)
{
    assert_arrivals((Link[]){shared(2, 10), shared(1, 20)}, 2,
                    (Parcel[]){parcel(500, 3030), parcel(500, 3030), parcel(500, 3030)}, 3);
}

static void a_follower_takes_no_more_than_an_equal_share(G_GNUC_UNUSED void **state)
{
    assert_arrivals((Link[]){shared(2, 10), shared(1, 20)}, 2, (Parcel[]){parcel(5, 50), parcel(500, 1040)},
                    2);
}

static void an_empty_route_takes_no_time(G_GNUC_UNUSED void **state)
{
    assert_arrivals(NULL, 0, (Parcel[]){parcel(500, 0)}, 1);
}

static void an_absurdly_slow_link_does_not_overflow(G_GNUC_UNUSED void **state)
{
    assert_arrivals((Link[]){shared(1e30, 0)}, 1,
                    (Parcel[]){parcel(500, TIME_LIMIT + 1), parcel(500, TIME_LIMIT + 1)}, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timers_fire_by_time_and_then_as_set),
        cmocka_unit_test(a_lone_packet_pays_for_its_size_once),
        cmocka_unit_test(packets_queue_for_a_shared_link),
        cmocka_unit_test(packets_pass_on_an_unshared_link),
        cmocka_unit_test(a_slow_middle_link_sets_the_pace),
        cmocka_unit_test(packets_that_queue_together_interleave),
        cmocka_unit_test(a_follower_takes_no_more_than_an_equal_share),
        cmocka_unit_test(an_empty_route_takes_no_time),
        cmocka_unit_test(an_absurdly_slow_link_does_not_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
