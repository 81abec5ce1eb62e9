---@meta
-- What a schedule file can call. Ranks, blocks, dimensions and bytes all count from 0, as in MPI.

-- luacheck: globals schedule phase send receive copy reduce scratch decline PROC_NULL, no unused

---Packed bytes of a rank's input, output or scratch memory.
---@class mpistep.Buffer
---@field bytes integer
---@field blocks integer One for each rank or neighbour, or just one; none where the rank has no such buffer.
---@field element integer The size of this rank's own datatype. A reduction must not split one.
local Buffer = {}

---@param first integer
---@param count? integer Default: 1.
---@return mpistep.Buffer
function Buffer:block(first, count) end

---@param offset integer In bytes.
---@param bytes? integer Default: the rest.
---@return mpistep.Buffer
function Buffer:slice(offset, bytes) end

---A rank, or PROC_NULL.
---@alias mpistep.Peer integer|lightuserdata

---One rank's view of a call.
---@class mpistep.CollectiveCall
---@field rank integer
---@field size integer
---@field root integer Of a bcast, gather, scatter or reduce.
---@field input mpistep.Buffer A copy of what the rank contributes, which the plan may overwrite.
---@field output mpistep.Buffer Its result. A broadcast's root has only an input, and the others only an output.
---@field varies boolean A v or w form.
---@field in_place boolean The buffers are as they would be otherwise, but that a scatter's root has no output.
---@field commutes boolean
---@field nonblocking boolean
---@field may_overtake boolean The communicator has mpi_assert_allow_overtaking.
---@field calls_before integer Earlier collectives on the communicator.
---@field nonblocking_before integer The nonblocking ones among them.
---@field location_of fun(rank: integer): integer, integer Numbers for the rank's host and for its switch.
---@field indegree integer This and the rest only in a neighbour collective.
---@field outdegree integer
---@field sources table<integer, mpistep.Peer> By block. On a grid: for each dimension, the rank at -1, then at +1.
---@field destinations table<integer, mpistep.Peer>
---@field dimensions? integer This and the rest only on a grid.
---@field dims? table<integer, integer>
---@field periods? table<integer, boolean>

---@alias mpistep.CollectiveName
---| "barrier"
---| "bcast"
---| "gather"
---| "scatter"
---| "allgather"
---| "alltoall"
---| "reduce"
---| "allreduce"
---| "reduce_scatter"
---| "scan"
---| "exscan"
---| "neighbor_allgather"
---| "neighbor_alltoall"

---@class mpistep.Schedule
---@field collective mpistep.CollectiveName Each covers its v, w and nonblocking forms.
---@field plan fun(call: mpistep.CollectiveCall) Emits one rank's steps. It must depend on nothing but `call`.
---@field name? string Default: the file's.
---@field private_tags? boolean Each call has its tags to itself. Otherwise all collectives share them.

---The neighbour beyond a grid's border. A send to it or a receive from it does nothing.
---@type lightuserdata
PROC_NULL = PROC_NULL

---Declares the file's one schedule.
---@param description mpistep.Schedule
function schedule(description) end

---Waits for all earlier steps, and starts a phase, whose sends and receives are under way together.
---@param name? string
function phase(name) end

---@param peer mpistep.Peer
---@param buffer mpistep.Buffer
---@param tag? integer Default: one that no other call uses.
function send(peer, buffer, tag) end

---@param peer mpistep.Peer
---@param buffer mpistep.Buffer A shorter message leaves the rest of it as it was.
---@param tag? integer Default: one that no other call uses.
function receive(peer, buffer, tag) end

---Waits for all earlier steps, and copies.
---@param from mpistep.Buffer
---@param to mpistep.Buffer
function copy(from, to) end

---Waits for all earlier steps, and sets right = left op right.
---@param left mpistep.Buffer
---@param right mpistep.Buffer
function reduce(left, right) end

---Memory for the plan's own use, which holds nothing yet.
---@param bytes integer Of each block.
---@param blocks? integer Default: 1.
---@return mpistep.Buffer
function scratch(bytes, blocks) end

---Ends the plan: the algorithm cannot serve this call.
---@param reason string As in "it needs a power of two ranks".
function decline(reason) end
