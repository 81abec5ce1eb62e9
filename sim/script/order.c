/* pairs, next and table.sort that repeat from run to run. Lua's own follow hashes, which are seeded from
 * addresses and the clock, and take a pivot from the clock. */
#include "sim/script/internal.h"

#include <lualib.h>
#include <string.h>

/* What handling one element through Lua's C interface costs, in steps. */
enum { STEPS_PER_ELEMENT = 4 };

/* Whether the value at one absolute index goes before that at another. */
typedef bool Precedes(lua_State *lua, int one, int other);

typedef struct {
    lua_State *lua;
    Precedes *precedes;
    int items, spare; /* where the arrays are on the stack */
} Sort;

/* Leaves the two elements on the stack, and tells whether the second belongs first. */
static bool push_and_compare(const Sort *sort, int array, lua_Integer left, lua_Integer right)
{
    budget_spend(sort->lua, STEPS_PER_ELEMENT);
    lua_rawgeti(sort->lua, array, left);
    lua_rawgeti(sort->lua, sort->items, right);
    const int top = lua_gettop(sort->lua);
    return sort->precedes(sort->lua, top, top - 1);
}

static void copy_elements(lua_State *lua, int from, int to, lua_Integer first, lua_Integer last)
{
    for (lua_Integer i = first; i <= last; i++) {
        budget_spend(lua, 1);
        lua_geti(lua, from, i);
        lua_seti(lua, to, i);
    }
}

static void merge(const Sort *sort, lua_Integer first, lua_Integer middle, lua_Integer last)
{
    lua_State *lua = sort->lua;
    copy_elements(lua, sort->items, sort->spare, first, middle);
    for (lua_Integer left = first, right = middle + 1, to = first; left <= middle; to++) {
        if (right > last) {
            lua_rawgeti(lua, sort->spare, left++);
        } else if (push_and_compare(sort, sort->spare, left, right)) {
            lua_remove(lua, -2);
            right++;
        } else {
            lua_pop(lua, 1);
            left++;
        }
        lua_rawseti(lua, sort->items, to);
    }
}

/* A merge sort: stable, linear on sorted input, and harmless with an inconsistent order. */
static void sort_range(const Sort *sort, lua_Integer first, lua_Integer last)
{
    if (first >= last)
        return;
    const lua_Integer middle = first + (last - first) / 2;
    sort_range(sort, first, middle);
    sort_range(sort, middle + 1, last);
    const bool overlap = push_and_compare(sort, sort->items, middle, middle + 1);
    lua_pop(sort->lua, 2);
    if (overlap)
        merge(sort, first, middle, last);
}

/* Sorts the array at the top of the stack. */
static void sort_array(lua_State *lua, lua_Integer count, Precedes *precedes)
{
    lua_newtable(lua);
    sort_range(&(Sort){lua, precedes, lua_gettop(lua) - 1, lua_gettop(lua)}, 1, count);
    lua_pop(lua, 1);
}

/* By table.sort's second argument. */
static bool precedes_for_script(lua_State *lua, int one, int other)
{
    if (lua_isnil(lua, 2))
        return lua_compare(lua, one, other, LUA_OPLT);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, one);
    lua_pushvalue(lua, other);
    lua_call(lua, 2, 1);
    const bool precedes = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return precedes;
}

static int stable_sort(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    const lua_Integer count = luaL_len(lua, 1);
    lua_newtable(lua);
    copy_elements(lua, 1, 3, 1, count);
    sort_array(lua, count, precedes_for_script);
    copy_elements(lua, 3, 1, 1, count);
    return 0;
}

typedef enum { KEY_NUMBER, KEY_STRING, KEY_BOOLEAN } KeyKind;

static KeyKind kind_of_key(lua_State *lua, int index)
{
    const int type = lua_type(lua, index);
    if (type != LUA_TNUMBER && type != LUA_TSTRING && type != LUA_TBOOLEAN)
        luaL_error(lua, "cannot go through this table in a repeatable order: its keys must be numbers, "
                        "strings or booleans");
    return type == LUA_TNUMBER ? KEY_NUMBER : type == LUA_TSTRING ? KEY_STRING : KEY_BOOLEAN;
}

static bool key_precedes(lua_State *lua, int one, int other)
{
    const KeyKind kind = kind_of_key(lua, one), other_kind = kind_of_key(lua, other);
    if (kind != other_kind)
        return kind < other_kind;
    if (kind == KEY_NUMBER)
        return lua_compare(lua, one, other, LUA_OPLT);
    if (kind == KEY_BOOLEAN)
        return lua_toboolean(lua, one) < lua_toboolean(lua, other);
    /* By bytes, because Lua's "<" follows the locale. */
    const size_t length = lua_rawlen(lua, one), other_length = lua_rawlen(lua, other);
    const int order = memcmp(lua_tostring(lua, one), lua_tostring(lua, other), MIN(length, other_length));
    return order ? order < 0 : length < other_length;
}

/* lua_next() without the value. */
static bool next_key(lua_State *lua, int table)
{
    budget_spend(lua, STEPS_PER_ELEMENT);
    if (!lua_next(lua, table))
        return false;
    lua_pop(lua, 1);
    kind_of_key(lua, -1);
    return true;
}

lua_Integer sandbox_push_keys(lua_State *lua, int index)
{
    const int table = lua_absindex(lua, index);
    lua_Integer count = 0;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_newtable(lua);
    for (lua_pushnil(lua); next_key(lua, table);) {
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, ++count);
    }
    sort_array(lua, count, key_precedes);
    return count;
}

/* A walk is an array of sorted keys that holds, at this index, the position of the key last visited. */
enum { POSITION = 0 };

static lua_Integer walk_position(lua_State *lua, int walk)
{
    lua_rawgeti(lua, walk, POSITION);
    const lua_Integer position = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return position;
}

static void walk_move(lua_State *lua, int walk, lua_Integer position)
{
    lua_pushinteger(lua, position);
    lua_rawseti(lua, walk, POSITION);
}

/* Returns as next() does. Keys that were cleared on the way are skipped. */
static int walk_on(lua_State *lua, int table, int walk)
{
    for (lua_Integer i = walk_position(lua, walk) + 1; lua_rawgeti(lua, walk, i) != LUA_TNIL; i++) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, table) != LUA_TNIL) {
            walk_move(lua, walk, i);
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

static int continue_pairs(lua_State *lua)
{
    return walk_on(lua, lua_upvalueindex(1), lua_upvalueindex(2));
}

static int sorted_pairs(lua_State *lua)
{
    if (!lua_isnone(lua, 1) && luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL)
        return library_call_original(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, 1);
    sandbox_push_keys(lua, 1);
    lua_pushcclosure(lua, continue_pairs, 2);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/* The stack of next(). It remembers its latest walk of each table, so that a loop sorts only once. */
enum { TABLE = 1, KEY, WALKS, WALK };

static void remember_walk(lua_State *lua)
{
    lua_pushvalue(lua, TABLE);
    lua_pushvalue(lua, WALK);
    lua_rawset(lua, WALKS);
}

static int first_entry(lua_State *lua)
{
    for (lua_pushnil(lua); next_key(lua, TABLE);) {
        if (lua_isnil(lua, KEY) || key_precedes(lua, lua_gettop(lua), KEY))
            lua_copy(lua, -1, KEY);
    }
    lua_settop(lua, KEY);
    if (lua_isnil(lua, KEY))
        return 1;
    lua_pushvalue(lua, KEY);
    lua_rawget(lua, TABLE);
    return 2;
}

static bool push_walk_at_key(lua_State *lua)
{
    lua_pushvalue(lua, TABLE);
    if (lua_rawget(lua, WALKS) == LUA_TNIL)
        return false;
    lua_rawgeti(lua, WALK, walk_position(lua, WALK));
    return lua_rawequal(lua, -1, KEY);
}

static void start_walk_at_key(lua_State *lua)
{
    lua_settop(lua, WALKS);
    sandbox_push_keys(lua, TABLE);
    lua_Integer passed = 0;
    for (; lua_rawgeti(lua, WALK, passed + 1) != LUA_TNIL && !key_precedes(lua, KEY, WALK + 1); passed++)
        lua_pop(lua, 1);
    walk_move(lua, WALK, passed);
    remember_walk(lua);
}

static int sorted_next(lua_State *lua)
{
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, KEY);
    library_push_side_table(lua, "mpistep.walks");
    if (lua_isnil(lua, KEY)) {
        lua_pushnil(lua);
        remember_walk(lua);
        return first_entry(lua);
    }
    if (!push_walk_at_key(lua))
        start_walk_at_key(lua);
    return walk_on(lua, TABLE, WALK);
}

void order_install(lua_State *lua)
{
    library_override(lua, LUA_GNAME, (luaL_Reg[]){{"pairs", sorted_pairs}, {"next", sorted_next}, {0}});
    library_override(lua, LUA_TABLIBNAME, (luaL_Reg[]){{"sort", stable_sort}, {0}});
}
