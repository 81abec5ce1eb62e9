-- usage: lua generate.lua
-- Prints, for each call that a log can describe, the function that makes it again: see take.h.

package.path = arg[0]:gsub("playback/generate%.lua$", "mpi/?.lua")

local calls = require("generate.model").calls
local text = require("generate.text")

local LENGTHS = { count = true, incount = true, n = true, ndims = true, nnodes = true, indegree = true,
    outdegree = true }
local KINDS = { Comm = true, Datatype = true, Errhandler = true, Group = true, Info = true, Message = true,
    Op = true, Request = true }

---@param call Call
---@param test fun(parameter: Parameter): any
---@return integer # from 0, or -1
local function position_of(call, test)
    for position, parameter in ipairs(call.parameters) do
        if test(parameter) then
            return position - 1
        end
    end
    return -1
end

---@param parameter Parameter
---@return string
local function result_taker(parameter)
    if parameter.name == "flag" or parameter.name == "outcount" then
        return "&take->has_found"
    end
    return parameter.type.passing == "status" and "NULL" or "take_room(take)"
end

---@param parameter Parameter
---@return string?
local function array_taker(parameter)
    local name, c = parameter.name, parameter.type.c
    if name == "degrees" or name == "index" then
        return ("take_lengths(take, @, %s)"):format(name == "index")
    end
    return parameter.type.passing == "weights" and "take_weights(take, @)"
        or c == "MPI_Aint" and "take_addresses(take, @)" or c == "int" and "take_ints(take, @)" or nil
end

---@param call Call
---@param parameter Parameter
---@return string?
local function scalar_taker(call, parameter)
    local name, c = parameter.name, parameter.type.c
    if LENGTHS[name] and position_of(call, function(each) return each.is_array end) >= 0 then
        return "take_length(take, @)"
    end
    return name:find("^max_") and "take_capacity(take, @)" or c == "const char *" and "take_text(take, @)"
        or (c == "int" or c == "MPI_Aint") and ("(%s)take_number(take, @)"):format(c) or nil
end

---@param call Call
---@param parameter Parameter
---@return string? # with @ for its position
local function taker(call, parameter)
    local type = parameter.type
    if type.handle then
        local how = parameter.is_array and "handles" or parameter.is_result and "handle_place" or "handle"
        return KINDS[type.handle] and ("take_%s(take, @, HANDLE_%s)"):format(how, type.handle:upper()) or nil
    elseif type.passing == "buffer" or type.passing == "memory" then
        return "take_buffer(take, @)"
    elseif type.fortran == "external" then
        return type.c == "MPI_User_function" and "take_combine_nothing" or nil
    elseif type.c == "mpistep_rank_range" then
        return "(mpistep_rank_range *)take_ints(take, @)"
    elseif parameter.is_result then
        return result_taker(parameter)
    elseif parameter.is_array then
        return array_taker(parameter)
    end
    return scalar_taker(call, parameter)
end

---@param call Call
---@return string?
local function player(call)
    local locals = {}
    for position, parameter in ipairs(call.parameters) do
        local value = taker(call, parameter)
        if not value then
            return nil
        end
        locals[position] = ("    %s = %s;\n"):format(text.declare(parameter.c, parameter.name),
            (value:gsub("@", position - 1)))
    end
    return ("static void play_%s(Take *take)\n{\n%s    if (!take->obstacle)\n        PMPI_%s(%s);\n}\n\n"):format(
        call.name, table.concat(locals), call.name, text.join(call.parameters, ", ", function(each)
            return each.name
        end))
end

---@param call Call
---@return string
local function row(call)
    return ("    [CALL_%s] = {play_%s, %d, %d, %d},\n"):format(call.name, call.name,
        position_of(call, function(each) return each.type.handle == "Comm" end),
        position_of(call, function(each) return each.check == "arg_source" end),
        position_of(call, function(each) return each.type.handle == "Request" end))
end

---Queries are never logged, and one that a log claims must not write through a recorded address.
---@param call Call
---@return boolean
local function has_effect(call)
    return call.section.communicates or position_of(call, function(each)
        return each.type.handle and each.is_result
    end) >= 0 or position_of(call, function(each)
        return each.is_result and not call.name:find("^Init") or each.type.passing == "buffer"
    end) < 0 and call.name ~= "Free_mem"
end

local players, rows = {}, {}
for _, call in ipairs(calls) do
    local body = not call.section.unsupported and call.has_ierror and has_effect(call) and player(call)
    if body then
        table.insert(players, body)
        table.insert(rows, row(call))
    end
end
assert(io.stdout:write('/* Generated from sim/mpi/table. */\n#include "sim/playback/take.h"\n\n',
    table.concat(players), "const PlayedCall PLAYED_CALLS[CALL_COUNT] = {\n", table.concat(rows), "};\n"))
assert(io.stdout:flush())
