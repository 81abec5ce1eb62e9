/* Placement, from requests and hostfiles to each rank's host. */
#include "sim/placement/placement.h"

#include "sim/platform/hostlist.h"
#include "tests/unit/support/scratch.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

/* A new string: the ranks' hosts as a hostlist, or the error. */
static char *place(PlacementRequest request)
{
    g_auto(Placement) placement = {0};
    g_autoptr(GError) error = NULL;
    if (!placement_make(&placement, &request, &error)) {
        assert_int_equal(error->code, STATUS_BAD_INPUT);
        return g_strdup(error->message);
    }
    g_autofree const char **names = g_new(const char *, placement.ranks);
    for (int rank = 0; rank < placement.ranks; rank++)
        names[rank] = platform_hosts(placement.platform)[placement.hosts[rank]];
    return hostlist_compress(names, placement.ranks);
}

static void assert_placement(const char *expected, PlacementRequest request)
{
    g_autofree char *outcome = place(request);
    assert_string_equal(outcome, expected);
}

#define EXPECT(expected, ...) assert_placement(expected, (PlacementRequest){__VA_ARGS__})

static char *file(const char *text)
{
    return scratch_write("hosts", text, -1);
}

static void the_platform_supplies_hosts(void **state G_GNUC_UNUSED)
{
    EXPECT("node[1-2]", .ranks = 0);
    EXPECT("node[1-16384]", .ranks = 16384);
    EXPECT("node[1,1-2,2-3]", .ranks = 5, .per_host = 2);
    EXPECT("node[1-3,1-2]", .ranks = 5, .per_host = 2, .mapping = "cyclic");
    EXPECT("host[01,01-02,02-04,99]", .ranks = 7, .platform = "two-switch");
    EXPECT("11 ranks do not fit on 5 hosts at 2 to a host", .ranks = 11, .per_host = 2,
           .platform = "two-switch");
}

static void named_hosts_share_the_ranks(void **state G_GNUC_UNUSED)
{
    EXPECT("node[300,2]", .hosts = "node300,node2");
    EXPECT("node[1,1,1,5,5,9,9]", .hosts = "node[1,5,9]", .ranks = 7);
    EXPECT("node[1,5,9,1,5,9,1]", .hosts = "node[1,5,9]", .ranks = 7, .mapping = "Cyclic");
    EXPECT("node[1,5]", .hosts = "node[1,5,9]", .ranks = 2);
    EXPECT("node[1,1,5,5]", .hosts = "node[1,5]", .per_host = 2);
}

static void lists_give_slots(void **state G_GNUC_UNUSED)
{
    EXPECT("node[1,1,1,5]", .hosts = "node1:3,node5");
    EXPECT("node[1,5,1,1]", .hosts = "node1:3,node5", .mapping = "cyclic");
    EXPECT("node[1,1,5]", .hosts = "node[1,1,5]");
    EXPECT("4 ranks do not fit in the 3 slots listed; add slots, or set --per-host", .hosts = "node1:3",
           .ranks = 4);
    EXPECT("the list of hosts names no host to run on", .hosts = "");
    EXPECT("give either --hosts or --hostfile, not both", .hosts = "node1", .hostfile = "hosts");
}

static void open_mpi_files_gather_repeats(void **state G_GNUC_UNUSED)
{
    EXPECT("node[1,1,1,5,5]",
           .hostfile = file("node1 Slots = 2 max-slots=8 // big\nnode5\n/* a\nb */ node1\nnode5"));
    EXPECT("node[1,1,5,5]",
           .hostfile = file("node[1,3,5]\tmax_slots=2 # all\n^node3\nnode7 slots=0\ndown\n^down"));
    EXPECT("node[1,1,5,5,5]", .hostfile = file("node1 slots=2\nnode5\n"), .ranks = 5);
    EXPECT("hosts: 3 ranks do not fit in the 2 slots listed; add slots, or set --per-host",
           .hostfile = file("node1 slots=2\n"), .ranks = 3);
    EXPECT("hosts:2: node1 is listed already, so its slots cannot be set here",
           .hostfile = file("node1\nnode1 slots=2\n"));
}

static void mpich_files_wrap_round(void **state G_GNUC_UNUSED)
{
    EXPECT("node[1,1,5,1,1,1,5]", .hostfile = file("node1:2 binding=user:0,1\nnode5\nnode1 : 1\n"),
           .ranks = 7);
}

static void bare_names_are_a_slot_a_line(void **state G_GNUC_UNUSED)
{
    char *path = file("node1\nnode5\nnode1\nnode5\n");
    EXPECT("node[1,5,1,5]", .hostfile = path);
    EXPECT("node[1,1,5,5]", .hostfile = path, .mapping = "block");
    EXPECT("node[1,5]", .hostfile = path, .per_host = 1);
    EXPECT("node[5,1,5,1]", .hostfile = path, .order = "reverse");
}

static void hostfile_faults_have_a_line(void **state G_GNUC_UNUSED)
{
    EXPECT("hosts:2: unknown key 'slot'; did you mean slots?", .hostfile = file("\nnode1 slot=2"));
    EXPECT("hosts:1: slots must be a whole number from 0 to 1048576, not '-1'", .hostfile = file("node1:-1"));
    EXPECT("hosts:1: slots=4 is more than max_slots=2", .hostfile = file("node1 slots=4 max_slots=2"));
    EXPECT("hosts:1: the slots of node1 are given twice", .hostfile = file("node1:2 slots=4"));
    EXPECT("hosts:2: this /* comment is not closed", .hostfile = file("node1\n/*\nnode2"));
    EXPECT("hosts: the hostfile names no host to run on", .hostfile = file("# none\n"));
}

static void names_are_found_or_corrected(void **state G_GNUC_UNUSED)
{
    EXPECT("node[1,200]", .hostfile = file("me@node1\nNODE200.cluster.example\n"));
    EXPECT("hosts:2: the platform has no host 'hots99'; did you mean host99?", .platform = "two-switch",
           .hostfile = file("host01\nhots99\n"));
    EXPECT("the platform has no host '\\x1b'; it has host[01-04,99]", .platform = "two-switch",
           .hosts = "\x1b");
    EXPECT("hosts:1: the platform has no host '4'; for slots, write HOST:4", .platform = "two-switch",
           .hostfile = file("host01 4\n"));
    EXPECT("the default platform has no host 'host99'; --platform two-switch has these hosts",
           .hosts = "host99");
    EXPECT("the default platform has no host 'gpu' (it has node[1-64]); other hosts need --platform",
           .hosts = "gpu");
}

static void orders_rearrange_the_hosts_in_use(void **state G_GNUC_UNUSED)
{
    EXPECT("node[3,2,1]", .ranks = 3, .order = "reverse");
    EXPECT("node[5,1,1,1]", .hosts = "node1:3,node5,node9", .ranks = 4, .order = "reverse");
    EXPECT("node[2-4,1]", .ranks = 4, .order = "rotate");
    EXPECT("node[3-4,1-2]", .ranks = 4, .order = "rotate:6");
    EXPECT("node[4,1-3]", .ranks = 4, .order = "rotate:-1");
    EXPECT("node[1,17,33,2,18,3]", .hosts = "node[1-3,17-18,33]", .order = "alternate");
    EXPECT("node[4,1-3,5-6]", .ranks = 6, .order = "shuffle", .seed = 1);
    EXPECT("unknown order 'revers'; did you mean reverse?", .order = "revers");
    EXPECT("rotate takes a whole number, as in rotate:2, not 'x'", .order = "rotate:x");
    EXPECT("unknown mapping 'node'; use one of block, cyclic", .mapping = "node");
}

static void shuffles_reach_every_order(void **state G_GNUC_UNUSED)
{
    g_autoptr(GHashTable) orders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int seed = 0; seed < 1000; seed++)
        g_hash_table_add(orders,
                         place((PlacementRequest){
                             .ranks = 5, .platform = "two-switch", .order = "shuffle", .seed = seed}));
    assert_int_equal(g_hash_table_size(orders), 120);
}

static void crossings_follow_the_switches(void **state G_GNUC_UNUSED)
{
    g_auto(Placement) placement = {0};
    const PlacementRequest request = {.platform = "two-switch", .hosts = "host01:2,host02,host99"};
    assert_true(placement_make(&placement, &request, NULL));
    assert_int_equal(placement_crossing(&placement, 0, 1), CROSSING_NONE);
    assert_int_equal(placement_crossing(&placement, 0, 2), CROSSING_HOST);
    assert_int_equal(placement_crossing(&placement, 3, 2), CROSSING_SWITCH);
}

static void mutate(GString *text, GRand *random)
{
    static const char SYMBOLS[] = "[]-,:=^@#/*. \t\r\n0199x\xff";
    for (int edits = g_rand_int_range(random, 1, 5); edits > 0; edits--) {
        const int position = g_rand_int_range(random, 0, text->len);
        if (g_rand_boolean(random))
            g_string_erase(text, position, 1);
        if (g_rand_boolean(random))
            g_string_insert_c(text, position, SYMBOLS[g_rand_int(random) % strlen(SYMBOLS)]);
    }
}

static void damaged_input_gets_one_line(void **state G_GNUC_UNUSED)
{
    static const char *const SAMPLES[] = {
        "host[01-03] slots=2 max_slots=4 # a\n/* b */ me@host99.net\n^host02\n",
        "host01:2 user=me\nhost[02,99]:1\n", "host[0][1-2,4]:3,host99,host01"};
    static char *const ORDERS[] = {NULL, "reverse", "rotate:2", "shuffle", "alternate"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) text = g_string_new(SAMPLES[round % 3]);
        mutate(text, random);
        PlacementRequest request = {.platform = "two-switch",
                                    .ranks = round % 11,
                                    .order = ORDERS[round % 5],
                                    .mapping = round % 7 ? NULL : "cyclic"};
        if (round % 2)
            request.hosts = text->str;
        else
            request.hostfile = file(text->str);
        g_autofree char *outcome = place(request);
        assert_true(*outcome && g_utf8_validate(outcome, -1, NULL) && !strchr(outcome, '\n'));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_platform_supplies_hosts),
        cmocka_unit_test(named_hosts_share_the_ranks),
        cmocka_unit_test(lists_give_slots),
        cmocka_unit_test(open_mpi_files_gather_repeats),
        cmocka_unit_test(mpich_files_wrap_round),
        cmocka_unit_test(bare_names_are_a_slot_a_line),
        cmocka_unit_test(hostfile_faults_have_a_line),
        cmocka_unit_test(names_are_found_or_corrected),
        cmocka_unit_test(orders_rearrange_the_hosts_in_use),
        cmocka_unit_test(shuffles_reach_every_order),
        cmocka_unit_test(crossings_follow_the_switches),
        cmocka_unit_test(damaged_input_gets_one_line),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
