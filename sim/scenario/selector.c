#include "sim/scenario/selector.h"

#include "sim/base/text.h"

#include <string.h>

const char *const CROSSING_NAMES[] = {
    [CROSSING_NONE] = "none", [CROSSING_HOST] = "host", [CROSSING_SWITCH] = "switch", NULL};

/* A size, a comparison such as ">8KiB", or { min = ..., max = ... }. */
static void read_size(Selector *selector, Table table)
{
    lua_State *lua = table.lua;
    selector->largest = SIZE_UNLIMITED;
    if (lua_getfield(lua, table.index, "size") == LUA_TTABLE) {
        const Table bounds = {lua, lua_gettop(lua)};
        sandbox_check_keys(lua, bounds.index, "size", (const char *[]){"min", "max", NULL}, false);
        selector->smallest = field_size(bounds, "min", 0);
        selector->largest = field_size(bounds, "max", SIZE_UNLIMITED);
    } else if (!lua_isnil(lua, -1)) {
        const char *text = field_text(table, "size");
        const bool is_above = *text == '>', is_below = *text == '<';
        const bool is_strict = (is_above || is_below) && text[1] != '=';
        int64_t size;
        if (!size_parse(text + (is_above || is_below ? 2 - is_strict : 0), &size) || size == SIZE_UNLIMITED)
            field_error(table, "size", "\"%s\" is not a size such as 4096, \">8KiB\" or \"<=64k\"", text);
        selector->smallest = is_below ? 0 : size + is_strict;
        selector->largest = is_above ? SIZE_UNLIMITED : size - is_strict;
    }
    lua_pop(lua, 1);
}

static CallId read_call(Table table)
{
    const char *names[CALL_COUNT + 1] = {""}, *name = field_text(table, "call");
    if (!name)
        return CALL_NONE;
    for (CallId id = CALL_NONE + 1; id < CALL_COUNT; id++) {
        names[id] = CALL_TRAITS[id].name;
        if (g_ascii_strcasecmp(name, names[id]) == 0 ||
            g_ascii_strcasecmp(name, names[id] + strlen("MPI_")) == 0)
            return id;
    }
    const char *nearest = text_nearest(name, names);
    field_error(table, "call", "\"%s\" is no MPI call; did you mean \"%s\"?", name,
                nearest ? nearest : "MPI_Send");
}

void selector_read(Selector *selector, Table table)
{
    field_numbers(table, "from", 0, &selector->from);
    field_numbers(table, field_is_set(table, "rank") ? "rank" : "to", 0, &selector->to);
    field_numbers(table, "tag", 0, &selector->tags);
    field_numbers(table, "nth", 1, &selector->nth);
    selector->comm = field_text(table, "comm");
    read_size(selector, table);
    selector->at = field_place(table, "at");
    selector->crossing = field_word(table, "crossing", CROSSING_NAMES);
    selector->call = read_call(table);
    selector->collective = field_word(table, "collective", (const char *[]){"false", "true", NULL});
}

void selector_clear(Selector *selector)
{
    rankset_clear(&selector->from);
    rankset_clear(&selector->to);
    rankset_clear(&selector->tags);
    rankset_clear(&selector->nth);
}

bool place_is_in(Place place, const Stack *stack)
{
    for (unsigned i = 0; stack && i < stack->depth; i++) {
        const Frame *frame = &stack->frames[i];
        if (place.line ? place.line == frame->line && text_names_file(place.name, frame->file)
                       : place.name == frame->function || text_names_file(place.name, frame->file))
            return true;
    }
    return false;
}

static bool admits(const RankSet *set, int64_t number)
{
    return !set->ranges || (number >= 0 && number < INT_MAX && rankset_contains(set, (int)number));
}

/* By its name, or by the place that made it. */
static bool is_comm(const char *wanted, const World *world, CommId comm)
{
    const CommEntry *entry = catalog_comm(world->catalog, comm);
    if (comm == WORLD_COMM &&
        (!g_ascii_strcasecmp(wanted, "world") || !g_ascii_strcasecmp(wanted, "MPI_COMM_WORLD")))
        return true;
    if (!entry || g_strcmp0(entry->name, wanted) == 0)
        return entry != NULL;
    const Stack *origin = catalog_stack(world->catalog, entry->origin.site);
    g_autofree char *place = origin ? frame_format(&origin->frames[0]) : NULL;
    return g_strcmp0(place, wanted) == 0;
}

static bool is_at(const Selector *selector, const World *world, const TransferInfo *end)
{
    return end && place_is_in(selector->at, catalog_stack(world->catalog, end->site));
}

static bool is_call(const Selector *selector, const TransferInfo *end)
{
    return end && (end->call == selector->call || call_traits(end->call)->blocking_twin == selector->call);
}

bool selector_fits(const Selector *selector, const World *world, RuleSubject subject)
{
    const TransferInfo *transfer = subject.transfer;
    return admits(&selector->from, subject.from) && admits(&selector->to, subject.to) &&
           admits(&selector->tags, transfer->collective ? NO_TAG : transfer->tag) &&
           transfer->bytes >= selector->smallest && transfer->bytes <= selector->largest &&
           (selector->collective < 0 || selector->collective == (transfer->collective != 0)) &&
           (!selector->call || is_call(selector, transfer) || is_call(selector, subject.receive)) &&
           (selector->crossing < 0 ||
            selector->crossing == (int)placement_crossing(world->placement, subject.from, subject.to)) &&
           (!selector->comm || is_comm(selector->comm, world, transfer->comm)) &&
           (!selector->at.name || is_at(selector, world, transfer) ||
            is_at(selector, world, subject.receive));
}

bool selector_takes_nth(const Selector *selector, int64_t nth)
{
    return admits(&selector->nth, nth);
}

bool selector_has_filters(const Selector *selector)
{
    return selector->tags.ranges || selector->comm || selector->at.name || selector->call ||
           selector->smallest || selector->largest != SIZE_UNLIMITED;
}
