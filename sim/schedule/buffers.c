/* Buffers can only be cut smaller, so each lies inside its area. */
#include "sim/schedule/internal.h"

#include <string.h>

#define MOST_SCRATCH (INT64_C(1) << 48)

static const char BUFFER[] = "buffer";
static const char *const AREA_NAMES[AREAS] = {"input", "output", "scratch"};

void buffer_push(lua_State *lua, ScriptBuffer buffer)
{
    *(ScriptBuffer *)lua_newuserdatauv(lua, sizeof buffer, 0) = buffer;
    luaL_setmetatable(lua, BUFFER);
}

ScriptBuffer buffer_check(lua_State *lua, const Script *script, int index, const char *what)
{
    const ScriptBuffer *buffer = luaL_testudata(lua, index, BUFFER);
    if (!buffer)
        luaL_error(lua, "%s must be a buffer, such as call.input:block(0), not %s", what,
                   luaL_typename(lua, index));
    else if (buffer->serial != script->serial)
        luaL_error(lua, "%s is a buffer that was kept from another plan", what);
    return buffer ? *buffer : (ScriptBuffer){0};
}

static Region blocks_of(const Script *script, ScriptBuffer buffer, int first, int count)
{
    if (buffer.region.area != AREA_SCRATCH && buffer.blocks > 1)
        return problem_blocks(script->problem, buffer.region.area, buffer.first_block + first,
                              buffer.first_block + first + count);
    const int64_t each = buffer.region.length / MAX(buffer.blocks, 1);
    return region_part(buffer.region, first * each, count * each);
}

static int block(lua_State *lua)
{
    const Script *script = script_planning(lua, "block");
    const ScriptBuffer whole = buffer_check(lua, script, 1, "what comes before :block");
    const lua_Integer first = script_integer(lua, 2, "the block");
    const lua_Integer count = lua_isnoneornil(lua, 3) ? 1 : script_integer(lua, 3, "the number of blocks");
    const char *area = AREA_NAMES[whole.region.area];
    if (count < 0)
        luaL_error(lua, "the number of blocks is %I", count);
    if (!whole.blocks && count)
        luaL_error(lua, "block %I is outside the %s: this rank has none in this call", first, area);
    if (first < 0 || first > whole.blocks || count > whole.blocks - first)
        luaL_error(lua, "block %I is outside its buffer, which has blocks 0 to %d of the %s",
                   first < 0 ? first : MAX(first, whole.blocks), whole.blocks - 1, area);
    buffer_push(lua, (ScriptBuffer){blocks_of(script, whole, (int)first, (int)count),
                                    whole.first_block + (int)first, (int)count, whole.serial});
    return 1;
}

static int slice(lua_State *lua)
{
    const ScriptBuffer whole =
        buffer_check(lua, script_planning(lua, "slice"), 1, "what comes before :slice");
    const lua_Integer offset = script_integer(lua, 2, "the offset"), size = whole.region.length;
    const lua_Integer rest = size - CLAMP(offset, 0, size);
    const lua_Integer length = lua_isnoneornil(lua, 3) ? rest : script_integer(lua, 3, "the length");
    if (offset < 0 || offset > size || length < 0 || length > rest)
        luaL_error(lua, "%I bytes at %I are outside their buffer, which has %I bytes of the %s", length,
                   offset, size, AREA_NAMES[whole.region.area]);
    buffer_push(lua, (ScriptBuffer){region_part(whole.region, offset, length), 0, 1, whole.serial});
    return 1;
}

static int scratch(lua_State *lua)
{
    const Script *script = script_planning(lua, "scratch");
    const lua_Integer bytes = script_integer(lua, 1, "the size");
    const lua_Integer blocks = lua_isnoneornil(lua, 2) ? 1 : script_integer(lua, 2, "the number of blocks");
    if (bytes < 0 || blocks < 0 || blocks > G_MAXINT ||
        bytes > (MOST_SCRATCH - script->schedule->scratch_bytes) / MAX(blocks, 1))
        luaL_error(lua, "there is no room for %I x %I bytes", blocks, bytes);
    buffer_push(lua, (ScriptBuffer){schedule_scratch(script->schedule, bytes * blocks), 0, (int)blocks,
                                    script->serial});
    return 1;
}

/* The second upvalue is the table of methods. */
static int field(lua_State *lua)
{
    const Script *script = script_planning(lua, "a buffer");
    const ScriptBuffer buffer = buffer_check(lua, script, 1, "this");
    const char *key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
    const Blocks *side =
        buffer.region.area == AREA_OUTPUT ? &script->problem->output : &script->problem->input;
    if (lua_getfield(lua, lua_upvalueindex(2), key) != LUA_TNIL)
        return 1;
    if (strcmp(key, "bytes") == 0)
        lua_pushinteger(lua, buffer.region.length);
    else if (strcmp(key, "blocks") == 0)
        lua_pushinteger(lua, buffer.blocks);
    else if (strcmp(key, "element") == 0)
        lua_pushinteger(lua, MAX(side->element, 1));
    else
        luaL_error(lua, "a buffer has no '%s'; it has bytes, blocks, element, :block() and :slice()",
                   luaL_tolstring(lua, 2, NULL));
    return 1;
}

void buffers_install(lua_State *lua, Script *script)
{
    static const luaL_Reg GLOBALS[] = {{"scratch", scratch}, {0}};
    static const luaL_Reg METHODS[] = {{"block", block}, {"slice", slice}, {0}};
    script_set_functions(lua, script, GLOBALS);
    luaL_newmetatable(lua, BUFFER);
    lua_pushlightuserdata(lua, script);
    lua_newtable(lua);
    script_set_functions(lua, script, METHODS);
    lua_pushcclosure(lua, field, 2);
    lua_setfield(lua, -2, "__index");
    lua_pushstring(lua, BUFFER);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
}
