/* Platforms: the built-in ones, each kind of file, and the way to SimGrid's XML and back. */
#include "sim/platform/fabric.h"

#include "tests/unit/support/scratch.h"

#include <inttypes.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

#define XML(body)                                                                                   \
    "<!DOCTYPE platform SYSTEM 'https://simgrid.org/simgrid.dtd'>\n<platform version='4.1'>\n" body \
    "</platform>\n"

static const char SLURM[] =
    "SwitchName=top Switches=s[1-2]\nSwitchName=s1 Nodes=a[1-2]\nSwitchName=s2 Nodes=b\n";
static const char LUA[] = "switch { 's[1-2]', hosts = 'a[1-2]', speed = 'qdr' }\n"
                          "link { 's1', 's2', cables = 2, bandwidth = '8Gb/s', latency = '1us' }\n";
static const char DUMP[] = "Switch\t8 \"S-1\"\t# \"MF0;s1:SX6036/U1\" enhanced port 0 lid 1\n"
                           "[1]\t\"H-2\"[1](2)\t# \"a HCA-1\" lid 2 12xQDR\n"
                           "[2][ext 4]\t\"H-3\"[1](3)\t# \"localhost HCA-1\" lid 3 4xNDR s=1 w=2\n"
                           "[3]\t\"H-4\"[1](4)\t# \"localhost HCA-1\" lid 4 4x???\n\n"
                           "Ca\t1 \"H-2\"\t# \"a HCA-1\"\n"
                           "[1](2)\t\"S-1\"[1]\t# lid 2 lmc 0 \"MF0;s1:SX6036/U1\" lid 1 12xQDR\n\n"
                           "Ca\t1 \"H-3\"\t# \"localhost HCA-1\"\n\nCa\t1 \"H-4\"\t# \"localhost HCA-1\"\n";
static const char ZONES[] = XML(
    "<zone id='all' routing='Full'>\n"
    "<cluster id='c' prefix='a' suffix='' radical='1-2' speed='1Gf' bw='1GBps' lat='1us' router_id='g'/>\n"
    "<zone id='z' routing='Full'><host id='b' speed='1Gf'/><router id='r'/>\n"
    "<link id='l' bandwidth='8Gbps'/><route src='b' dst='r'><link_ctn id='l'/></route></zone>\n"
    "<link id='t' bandwidth='2GBps' latency='1ms'/>\n"
    "<zoneRoute src='c' dst='z' gw_src='g' gw_dst='r'><link_ctn id='t'/></zoneRoute></zone>\n");

/* A new string: each cable as "FROM-TO GB/s ns", or the error. */
static char *describe(const char *source)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Platform) platform = platform_load(source, 0, &error);
    if (!platform) {
        assert_int_equal(error->code, STATUS_BAD_INPUT);
        return g_strdup(error->message);
    }
    GString *text = g_string_new(NULL);
    for (unsigned index = 0; index < platform->cables->len; index++) {
        const Cable *cable = fabric_cable(platform, index);
        g_string_append_printf(text, "%s%s-%s %g %" PRId64, index ? ", " : "",
                               fabric_name(platform, cable->from), fabric_name(platform, cable->to),
                               cable->cost.bandwidth / 1e9, cable->cost.latency / NANOSECOND);
    }
    return g_string_free(text, FALSE);
}

static void assert_source(const char *source, const char *expected)
{
    g_autofree char *outcome = describe(source);
    assert_string_equal(outcome, expected);
}

static char *file(const char *text)
{
    return scratch_write("f", text, -1);
}

static void assert_file(const char *text, const char *expected)
{
    assert_source(file(text), expected);
}

static int hosts_of(const char *source, int needed)
{
    g_autoptr(Platform) platform = platform_load(source, needed, NULL);
    return platform_host_count(platform);
}

static void builtins_take_a_speed_and_a_size(void **state G_GNUC_UNUSED)
{
    assert_source("two-switch:QDR", "host01-switch1 4 750, host02-switch1 4 750, host03-switch1 4 750, "
                                    "host04-switch1 4 750, host99-switch2 4 750, switch1-switch2 1 600");
    assert_source("single-switch:2:ndr", "node1-switch1 50 600, node2-switch1 50 600");
    assert_int_equal(hosts_of(NULL, 2), 64);
    assert_int_equal(hosts_of(NULL, 1000), 1008);
    assert_int_equal(hosts_of(NULL, 99999), 16384);
    assert_int_equal(hosts_of("fat-tree:20", 1000), 20);
    assert_int_equal(hosts_of("two-switch", 1000), 5);
    assert_source("fattree:hdr", "unknown platform 'fattree'; did you mean fat-tree?");
    assert_source("fat-tree:0", "fat-tree has 1 to 16384 hosts, not '0'");
    assert_source("fat-tree:hdr:ndr", "the platform fat-tree:hdr:ndr has two speeds");
    assert_source("two-switch:8", "two-switch always has 5 hosts");
}

static void slurm_files_are_read(void **state G_GNUC_UNUSED)
{
    static const char CABLES[] =
        "s1-top 12.5 90, s2-top 12.5 90, a1-s1 12.5 500, a2-s1 12.5 500, b-s2 12.5 500";
    assert_file(SLURM, CABLES);
    assert_file(
        "\xef\xbb\xbf# a (small) tree\r\n\r\n  switchname = top\tSWITCHES=\"s1,s2\" LinkSpeed=9 # x\r\n"
        "Nodes=a1, \\\r\n a2,a1 SwitchName=s1\r\nSwitchName=s2 Nodes=b",
        CABLES);
    assert_file("SwitchName=root Nodes=a\nSwitchName=s Nodes=a,b\nSwitchName=t Nodes=c\n",
                "a-root 12.5 500, a-s 12.5 500, b-s 12.5 500, c-t 12.5 500, root-root2 12.5 90, s-root2 12.5 "
                "90, t-root2 12.5 90");
}

static void slurm_mistakes_are_named(void **state G_GNUC_UNUSED)
{
    assert_file("\nSwichName=s Nodes=a\n", "f:2: unknown key 'SwichName'; did you mean SwitchName?");
    assert_file("SwitchName=leaf1 Nodes=a\nSwitchName=t Switches=leef1\n",
                "f:2: unknown switch 'leef1'; did you mean leaf1?");
    assert_file("SwitchName=s Nodes=a\nSwitchName=s Nodes=b\n", "f:2: the switch s is on line 1 already");
    assert_file("SwitchName=s Switches=t\nSwitchName=t Switches=s\n", "f:1: the switch s is below itself");
    assert_file("SwitchName=s Nodes=a Switches=t\n",
                "f:1: a switch has either Nodes or Switches, and this has both");
    assert_file("SwitchName= Nodes=a\n", "f:1: SwitchName needs a value, not 'Nodes=a'");
    assert_file("SwitchName=s Nodes=a b\n", "f:1: expected KEY=VALUE, not 'b'");
    g_autoptr(GString) deep = g_string_new("SwitchName=s0 Nodes=a\n");
    for (int level = 1; level < 100; level++)
        g_string_append_printf(deep, "SwitchName=s%d Switches=s%d\n", level, level - 1);
    assert_file(deep->str, "f:64: switches nest at most 64 deep");
}

static void dumps_are_read(void **state G_GNUC_UNUSED)
{
    assert_file(DUMP, "a-s1 12 750, H-3-s1 50 600, H-4-s1 12.5 500");
    assert_file("Switch 8 \"S-1\" # \"s\"\n[1] \"H-2\"[1]\n",
                "f:2: the port leads to H-2, which has no record; is the file cut short?");
    assert_file("Ca 1 \"H-1\" # \"a\"\n\nCa 1 \"H-1\" # \"b\"\n", "f:3: H-1 is on line 1 already");
    assert_file("Ca 1 \"H-1\" # \"a\"\n[1\n", "f:2: expected a Switch, Ca or port line of ibnetdiscover");
}

static void scripts_are_run(void **state G_GNUC_UNUSED)
{
    assert_file(LUA, "a1-s1 4 750, a2-s2 4 750, s1-s2 1 1000, s1-s2 1 1000");
    assert_file("switch { Name = { 'x', 'y', 'z' } } link { from = 'x,y,z', to = 'x,y,z' } host { 'h', "
                "switch = 'y' }",
                "x-y 12.5 90, x-z 12.5 90, y-z 12.5 90, h-y 12.5 500");
    assert_file("host { 'a[1-2]' }", "a1-root 12.5 500, a2-root 12.5 500");
    assert_file("switch { 'leaf1' }\nhost { 'a', switch = 'leaf' }",
                "f:2: unknown switch 'leaf'; did you mean leaf1?");
    assert_file("switch { 's', hosts = 'a,a' }", "f:1: there is a host named a already");
    assert_file("pcall(host, { 'a,a' })", "f:1: there is a host named a already");
    assert_file("switch { 's', 't' }", "f:1: switch has a value without a key");
    assert_file("switch { 's[1-2]', hosts = 'a[1-3]' }",
                "f:1: 3 hosts cannot be shared equally among 2 switches");
    assert_file("switch { 's', bandwidth = 100 }",
                "f:1: '100' is not a bandwidth such as 12.5GB/s or 100Gb/s");
    assert_file("switch { 's[1-9]' }", "f: the platform has no hosts");
}

static void simgrid_files_are_read(void **state G_GNUC_UNUSED)
{
    assert_file(ZONES, "a1-c 1 1000, a2-c 1 1000, b-r 1 0, c-r 2 1000000");
    assert_file(XML("<zone>\n<host id='a'/>\n<host id='a'/></zone>"), "f:5: there are two hosts named a");
    assert_file(XML("<cluster radical='0-2000000000'/>"), "f:3: a platform has at most 1048576 hosts");
    assert_file("<!DOCTYPE platform [<!ENTITY e SYSTEM 'f'>]>\n<platform version='4.1'>&e;</platform>",
                "f:2: SimGrid does not read entity declarations");
}

static void assert_links(const char *source, const char *one, const char *other, const char *expected)
{
    g_autoptr(Platform) platform = platform_load(source, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GError) error = NULL;
    const bool is_found = platform_find_links(platform, one, other, names, &error);
    g_autofree char *list = g_strjoinv(",", (char **)names->pdata);
    assert_string_equal(is_found ? list : error->message, expected);
}

static void links_are_found_by_their_ends(void **state G_GNUC_UNUSED)
{
    assert_links(file(LUA), "s2", "s1", "s1 to s2_UP,s1 to s2_DOWN,s1 to s2 #2_UP,s1 to s2 #2_DOWN");
    assert_links("two-switch", "host99", NULL, "host99 on switch2_UP,host99 on switch2_DOWN");
    assert_links("two-switch", "host99", "switch1", "the platform names no link between host99 and switch1");
    assert_links("two-switch", "swich2", NULL, "unknown switch or host 'swich2'; did you mean switch2?");
    assert_links(file(ZONES), "c", NULL, "c_link_1_UP,c_link_1_DOWN,c_link_2_UP,c_link_2_DOWN,t");
    assert_links(file(ZONES), "l", NULL, "l");
}

static void assert_round_trip(const char *source)
{
    g_autoptr(Platform) platform = platform_load(source, 0, NULL);
    g_autofree char *xml = platform_simgrid_xml(platform, NULL, 0), *cables = describe(source);
    g_autoptr(Platform) again = platform_load(file(xml), 0, NULL);
    assert_true(g_strv_equal(platform_hosts(again), platform_hosts(platform)));
    assert_true(g_strv_equal(platform_switches(again), platform_switches(platform)));
    assert_null(platform_simgrid_xml(again, NULL, 0));
    assert_file(xml, cables);
}

static void exports_read_back(void **state G_GNUC_UNUSED)
{
    assert_round_trip("fat-tree:fdr");
    assert_round_trip("fat-tree:300");
    assert_round_trip("dragonfly:100");
    assert_round_trip(file(DUMP));
    assert_round_trip(file("SwitchName=<s>&\xc3\xa9 Nodes=a'\"b\n"));
}

/* Damage never does worse than an error, and what still loads can be exported. */
static void mutants_do_no_harm(void **state G_GNUC_UNUSED)
{
    static const char *const SAMPLES[] = {SLURM, LUA, DUMP, ZONES};
    static const char ALPHABET[] = "\n\t \"'#,-0129<=>[\\]{}asHS\xff";
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (unsigned round = 0; round < 4000; round++) {
        g_autoptr(GString) text = g_string_new(SAMPLES[round % G_N_ELEMENTS(SAMPLES)]);
        for (int edits = g_rand_int_range(random, 1, 4); edits > 0; edits--) {
            const int at = g_rand_int_range(random, 0, (int)text->len - 4);
            g_string_erase(text, at, g_rand_int_range(random, 0, 4));
            if (g_rand_boolean(random))
                g_string_insert_c(text, at, ALPHABET[g_rand_int_range(random, 0, sizeof ALPHABET - 1)]);
        }
        g_autoptr(GError) error = NULL;
        g_autoptr(Platform) platform = platform_load(file(text->str), 0, &error);
        if (platform)
            g_free(platform_simgrid_xml(platform, NULL, 0));
        else
            assert_true(error->code == STATUS_BAD_INPUT && error->message[0] == 'f');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(builtins_take_a_speed_and_a_size),
        cmocka_unit_test(slurm_files_are_read),
        cmocka_unit_test(slurm_mistakes_are_named),
        cmocka_unit_test(dumps_are_read),
        cmocka_unit_test(scripts_are_run),
        cmocka_unit_test(simgrid_files_are_read),
        cmocka_unit_test(links_are_found_by_their_ends),
        cmocka_unit_test(exports_read_back),
        cmocka_unit_test(mutants_do_no_harm),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
