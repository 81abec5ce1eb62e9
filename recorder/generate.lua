-- usage: lua generate.lua
-- Prints table.h, from the bindings' table: which calls the recorder intercepts, what their parameters mean in
-- the terms of calls.h, and our values for MPI's constants.

package.path = arg[0]:gsub("generate%.lua$", "../sim/mpi/?.lua")

local calls = require("generate.model").calls
local constants = require("table.constants")
local handles = require("generate.handles")
local text = require("generate.text")

---@param patterns string separated by blanks; each must match a whole name
---@return fun(name: string): boolean
local function any_of(patterns)
    return function(name)
        for pattern in patterns:gmatch("%S+") do
            if name:find("^" .. pattern .. "$") then
                return true
            end
        end
        return false
    end
end

local is_unmodelled = any_of [[Win_.* File_.* R?[Pp]ut R?[Gg]et R?[Aa]ccumulate R?[Gg]et_accumulate Fetch_and_op
    Compare_and_swap Grequest_.* Comm_spawn.* Comm_accept Comm_connect Comm_disconnect Comm_join]]
local is_conversion = any_of ".*_c2f .*_f2c"
-- Besides those that communicate or make an object.
local changes_state = any_of [[Init Init_thread Abort Cancel Buffer_attach Type_commit Info_set Info_delete
    Comm_set_info .*_set_name Comm_[gs]et_errhandler Errhandler_[gs]et Comm_free Group_free Info_free Op_free
    Request_free Type_free]]
local is_left_out = any_of "T_.* Type_create_indexed Comm_get_parent Comm_create_errhandler Errhandler_create"
-- MPI-4's that our table lacks.
local FURTHER_UNMODELLED = [[Comm_create_from_group Intercomm_create_from_groups Session_init
    Psend_init Precv_init Pready Pready_list Pready_range Parrived Type_get_contents_c Win_create_c
    Win_allocate_c Win_allocate_shared_c]]

local has_large_types = any_of [[Type_contiguous Type_vector Type_indexed Type_create_h.* Type_create_indexed_block
    Type_create_struct Type_create_.*array Type_create_resized Op_create Buffer_..tach]]
local is_length = any_of "count incount n ndims nnodes indegree outdegree"
local widens = any_of ".*counts? .?displs blocklengths? displacements stride g?sizes subsizes starts"
local sends_one_buffer = any_of [[[sbr]?send sendrecv.* bcast gatherv? allgatherv? neighbor_allgatherv? reduce
    allreduce scan exscan]]

local TYPES_BY_NAME = {
    dest = "RANK", source = "RANK", root = "RANK", tag = "TAG", sendtag = "TAG", recvtag = "TAG",
    color = "OPTIONAL", p = "OPTIONAL", r = "OPTIONAL", split_type = "SPLIT_TYPE", order = "ORDER",
    sources = "RANK", destinations = "RANK",
    distribs = "DISTRIBUTION", dargs = "BLOCK_SIZE", typeclass = "TYPE_CLASS",
}
local RESULTS = {
    flag = "FLAG", index = "INDEX", indices = "INDEX", outcount = "COMPLETED", status = "STATUS", statuses = "STATUS",
}
local TRAITS = {
    { "INITIALIZES", any_of "Init Init_thread" },
    { "FINALIZES", any_of "Finalize" },
    { "ABORTS", any_of "Abort" },
    { "STARTS", any_of "Start Startall" },
    { "CANCELS", any_of "Cancel" },
    { "RECEIVES", any_of "Irecv Imrecv Recv_init" }, -- MPICH gives MPI_Isendrecv no status
    { "BROADCASTS", any_of "I?[Bb]cast.*" },
    { "PERSISTS", any_of ".*_init" },
    { "GETS_HANDLER", any_of "Comm_get_errhandler Errhandler_get" },
}

---@param call Call
---@param parameter Parameter
---@return boolean
local function is_made(call, parameter)
    local is_given = any_of ".*_free Type_commit Cancel Start.* Wait.* Test.* I?[Mm]recv"
    return parameter.type.handle ~= nil and parameter.is_result
        and (not is_given(call.name) or call.name == "Imrecv" and parameter.name == "request")
end

---@param call Call
---@return boolean
local function is_recorded(call)
    local makes = false
    for _, parameter in ipairs(call.parameters) do
        makes = makes or is_made(call, parameter) and parameter.type.handle ~= "Errhandler"
    end
    return makes or call.section.communicates or changes_state(call.name)
end

---@param call Call
---@return boolean
local function has_large_twin(call)
    for _, parameter in ipairs(call.parameters) do
        if parameter.type.passing == "buffer" and not any_of "Fetch_and_op Compare_and_swap .*_end" (call.name) then
            return true
        end
    end
    return has_large_types(call.name)
end

---@param call Call
---@param position integer
---@return string
local function type_of(call, position)
    local parameter = call.parameters[position]
    local c, name = parameter.type.c, parameter.name
    if parameter.type.handle then
        return parameter.type.handle:upper()
    elseif parameter.type.passing == "buffer" or name == "buffer" then
        return position == 1 and sends_one_buffer((call.row[1]:lower():gsub("^i", ""))) and "PAYLOAD" or "BUFFER"
    elseif c == "mpistep_rank_range" then
        return "RANGE"
    elseif parameter.is_result then
        return RESULTS[name] or "SKIPPED"
    elseif c ~= "int" then
        return c == "MPI_Aint" and "AINT" or c == "const char *" and "TEXT" or error(call.name .. ": " .. name)
    elseif widens(name) or call.name == "Buffer_attach" then
        return "COUNT"
    end
    return name:find("weights") and "WEIGHT" or TYPES_BY_NAME[name] or "INT"
end

---@param call Call
---@param name string of an array of counts, displacements or types
---@return string
local function collective_length(call, name)
    local operation, is_sent = call.row[1], name:find("^s")
    return operation:find("^Neighbor") and (is_sent and "OUT_NEIGHBOURS" or "IN_NEIGHBOURS")
        or operation == "Reduce_scatter" and "MEMBERS"
        or (operation == "Gatherv" or operation == "Scatterv") and "PEERS_OF_ROOT"
        or is_sent and "PEERS_UNLESS_IN_PLACE" or "PEERS"
end

local SPECIAL_LENGTHS = {
    ["Cart_sub remain_dims"] = "DIMENSIONS",
    ["Graph_create edges"] = "LAST_INDEX",
    ["Dist_graph_create destinations"] = "SUM_OF_DEGREES",
    ["Dist_graph_create weights"] = "SUM_OF_DEGREES",
    ["Type_get_contents datatypes"] = "INGREDIENTS",
}

---@param call Call
---@param position integer
---@return string
local function length_of(call, position)
    local name = call.parameters[position].name
    local special = SPECIAL_LENGTHS[call.name .. " " .. name]
    if special then
        return special
    end
    for before = position - 1, 1, -1 do
        if is_length(call.parameters[before].name) then
            return ("AT(%d)"):format(before - 1)
        end
    end
    return collective_length(call, name)
end

---@param call Call
---@param position integer
---@return string
local function parameter_of(call, position)
    local parameter, type = call.parameters[position], type_of(call, position)
    local passing = is_made(call, parameter) and "MADE"
        or (parameter.is_array or parameter.type.handle and parameter.is_result) and "POINTED"
    if type == "SKIPPED" or not passing then
        return ("{%s}"):format(type)
    end
    return ("{%s, %s%s}"):format(type, passing, parameter.is_array and ", " .. length_of(call, position) or "")
end

---@param call Call
---@return string
local function row_of(call)
    local traits = {}
    for _, trait in ipairs(TRAITS) do
        table.insert(traits, trait[2](call.name) and trait[1] or nil)
    end
    return ("%s, %s, %s"):format(call.name, #traits > 0 and table.concat(traits, " | ") or "0",
        #call.parameters == 0 and "{0}" or text.join(call.parameters, ", ", function(_, position)
            return parameter_of(call, position)
        end))
end

---Sorted, so that moving a row of the table changes nothing here.
---@param name string
---@param lines string[]
---@return string
local function list(name, lines)
    table.sort(lines)
    return ("#define %s \\\n    %s\n\n"):format(name, table.concat(lines, " \\\n    "))
end

---@return string
local function call_list()
    local lines = {}
    for _, call in ipairs(calls) do
        local macro = has_large_twin(call) and "TWINS" or "ONE"
        if is_unmodelled(call.name) and not is_conversion(call.name) then
            table.insert(lines, ("%s(%s, UNMODELLED, {0})"):format(macro, call.name))
        elseif not is_left_out(call.name) and is_recorded(call) then
            table.insert(lines, ("%s(%s)"):format(macro, row_of(call)))
        end
    end
    for name in FURTHER_UNMODELLED:gmatch("%S+") do
        table.insert(lines, ("ONE(%s, UNMODELLED, {0})"):format(name))
    end
    return "/* (name, Traits, Parameters). TWINS have a form with large counts too. */\n"
        .. list("INTERCEPTED_CALLS(ONE, TWINS)", lines)
end

local is_foreign_to_mpich = any_of "2FLOAT 2DOUBLE 2LONG RMA_.* DATATYPE_NULL"
local is_translated = any_of [[ANY_.* PROC_NULL ROOT UNDEFINED ORDER_.* DISTRIBUTE_.* TYPECLASS_.* COMM_TYPE_SHARED]]

---@return string
local function constant_lists()
    local predefined, errors, values = {}, {}, {}
    for _, kind in ipairs(handles.kinds) do
        for _, name in ipairs(kind.names) do
            table.insert(predefined, not is_foreign_to_mpich(name)
                and ("X(%s, MPI_%s, %d)"):format(kind.type:upper(), name, handles.fortran_number(name)) or nil)
        end
    end
    for _, class in ipairs(constants.errors) do
        table.insert(errors, not is_foreign_to_mpich(class[1]) and ("X(MPI_%s, %d)"):format(class[1], class[2]) or nil)
    end
    for _, group in ipairs(constants.groups) do
        for _, constant in ipairs(group) do
            table.insert(values, (is_translated(constant[1]) or constant[1] == "ERR_UNKNOWN")
                and ("    OUR_%s = %d,\n"):format(constant[1], constant[2]) or nil)
        end
    end
    return list("PREDEFINED_HANDLES(X)", predefined) .. list("ERROR_CLASSES(X)", errors)
        .. ("enum {\n%s};\n"):format(table.concat(values))
end

assert(io.stdout:write([[
// clang-format off
/* Generated from sim/mpi/table, and committed, so that a cluster needs no Lua. `make recorder-table` renews it. */
#pragma once

]], call_list(), constant_lists()))
assert(io.stdout:flush())
