---@meta
-- What a library profile can call. See docs/libraries.md.

---@class mpistep.Library
---@field title string How findings name it, as in "Open MPI 4.1".
---@field eager_limit? integer|string Sends of at most this size are buffered. Default: "8KiB".
---@field host_eager_limit? integer|string The same between ranks on one host. Default: `eager_limit`.

---An algorithm with its parameters, as in "pipeline,segment=8KiB"; or "standard".
---@alias mpistep.Method string

---A rule names one collective. It covers that collective's v, w and nonblocking forms too.
---@class mpistep.LibraryRule
---@field barrier? mpistep.Method
---@field bcast? mpistep.Method
---@field gather? mpistep.Method
---@field scatter? mpistep.Method
---@field allgather? mpistep.Method
---@field alltoall? mpistep.Method
---@field reduce? mpistep.Method
---@field allreduce? mpistep.Method
---@field reduce_scatter? mpistep.Method
---@field scan? mpistep.Method
---@field exscan? mpistep.Method
---@field neighbor_allgather? mpistep.Method
---@field neighbor_alltoall? mpistep.Method
---Tests joined by `and` and `or`, as in "bytes < 2KiB and not commutes or ranks > 0.04 * count + 9".
---Numbers: ranks, hosts, lower_power_of_2, count, bytes, total_bytes.
---Flags: power_of_2, odd, commutes, user_op, in_place, nonblocking, varies. Default: always.
---@field when? string

-- luacheck: globals library use, no unused args

---Describes the library. A profile calls it once.
---@param description mpistep.Library
function library(description) end

---Adds a rule. Each rank takes the first that fits its own arguments, or else the standard algorithm.
---@param rule mpistep.LibraryRule
function use(rule) end
