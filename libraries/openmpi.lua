-- Open MPI 4.1 with ob1. The rules follow coll_tuned_decision_fixed.c, whose tables go on to more ranks than these:
-- here the last row of each stands for all larger communicators.

-- The limits of openib and of shared memory, less ob1's header of 56 bytes.
library { title = "Open MPI 4.1", eager_limit = 12288 - 56, host_eager_limit = 4096 - 56 }

for _, collective in ipairs { "barrier", "bcast", "reduce", "allreduce", "allgather", "alltoall" } do
    use { [collective] = "standard", when = "nonblocking or varies" }
end

---A row of a table: each algorithm serves the calls below the size that follows it, and the last one the rest.
---@param collective string
---@param condition string
---@param steps (string|integer)[]
local function row(collective, condition, steps)
    for i = 1, #steps, 2 do
        local method = steps[i] --[[@as string]]
        use { [collective] = method, when = condition .. (steps[i + 1] and " and bytes < " .. steps[i + 1] or "") }
    end
end

local pipeline = "pipeline,segment=0" -- the tables never cut segments
local doubling = "recursive-doubling"
local segmented_ring = "ring,segment=1MiB"

use { barrier = doubling, when = "ranks < 4" }
use { barrier = "linear", when = "ranks < 8" }
use { barrier = doubling, when = "ranks < 64" }
use { barrier = "dissemination" }

row("bcast", "ranks < 4", {
    pipeline, 32, "binary", 256, pipeline, 512, "knomial", "1K", "linear", "32K", "binary", "128K", "chain", "256K",
    "linear", "512K", "binomial", "1M", "binary",
})
row("bcast", "ranks < 8", { "binary", 64, "binomial", 128, "binary", "2K", "binomial", "8K", "linear", "1M", "chain" })
row("bcast", "ranks < 16", {
    "knomial", 8, "binary", 64, "knomial", "4K", "binary", "16K", "binomial", "32K", "linear",
})
-- Fault: the scatter cuts at each rank's own elements, and a rank with fewer elements than ranks turns to `linear`.
row("bcast", "ranks < 32", { "knomial", "4K", "binomial", "1M", "scatter-doubling-elements" })
row("bcast", "ranks < 64", { "binomial", "2K", "knomial" })
use { bcast = "knomial" }

use { reduce = "standard", when = "not commutes" }
row("reduce", "ranks < 4", {
    "rabenseifner", 8, "binary", 16, pipeline, 32, "linear", "256K", pipeline, "512K", "chain", "1M", pipeline,
})
row("reduce", "ranks < 8", {
    "binary", "4K", "chain", "64K", "binomial", "256K", "linear", "512K", "binomial", "1M", "linear",
})
row("reduce", "ranks < 16", { "binary", "8K", "binomial" })
row("reduce", "ranks < 32", { "binary", "4K", "binomial" })
use { reduce = "binomial" }

use { allreduce = "standard", when = "not commutes" }
row("allreduce", "ranks < 4", {
    "ring", 8, doubling, "4K", "ring", "8K", doubling, "16K", "ring", "64K", segmented_ring, "256K", "rabenseifner",
})
row("allreduce", "ranks < 8", { "ring", 16, doubling, "8K", "rabenseifner" })
row("allreduce", "ranks < 16", { doubling, "8K", "rabenseifner" })
row("allreduce", "ranks < 32", { segmented_ring, 64, doubling, "4K", "rabenseifner" })
row("allreduce", "ranks < 64", { segmented_ring, 128, "rabenseifner" })
row("allreduce", "ranks >= 64", { doubling, "256K", "rabenseifner" })

for _, small in ipairs { "ranks < 32", "ranks < 64 and bytes < 1K", "bytes < 512" } do
    use { allgather = doubling, when = small .. " and power_of_2" }
    use { allgather = "bruck", when = small }
end
use { allgather = "neighbor-exchange", when = "bytes < 64K and not odd" }
use { allgather = "ring" }

use { alltoall = "pairwise", when = "ranks == 2" }
row("alltoall", "ranks < 8", {
    "scattered", "8K", "linear", "16K", "scattered", "64K", "linear", "512K", "pairwise", "1M", "linear",
})
row("alltoall", "ranks < 16", { "scattered", "256K", "linear" })
row("alltoall", "ranks < 32", {
    "scattered", 4, "bruck", 512, "scattered", "8K", "linear", "32K", "scattered", "256K", "linear", "512K",
    "scattered",
})
row("alltoall", "ranks >= 32", { "bruck", 512, "linear", "512K", "scattered" })

-- Fault: the nonblocking forms swap the blocks of a periodic dimension of size 1 or 2.
use { neighbor_alltoall = "one-tag", when = "nonblocking" }
use { neighbor_alltoall = "direction-tags" }
