-- Open MPI 2.1 with ob1. The rules follow coll_tuned_decision_fixed.c, which is much the same from 1.8 to 4.0.

-- The limits of openib and of shared memory, less ob1's header of 56 bytes.
library { title = "Open MPI 2.1", eager_limit = 12288 - 56, host_eager_limit = 4096 - 56 }

for _, collective in ipairs { "barrier", "bcast", "reduce", "allreduce", "allgather", "alltoall" } do
    use { [collective] = "standard", when = "nonblocking or varies" }
end

use { barrier = "recursive-doubling", when = "power_of_2" }
use { barrier = "dissemination" }

-- Fault: each rank selects by its own count, and cuts segments at its own elements.
use { bcast = "binomial-elements", when = "bytes < 2048 or count <= 1" }
use { bcast = "split-binary-elements,segment=1KiB", when = "bytes < 370728" }
use { bcast = "pipeline-elements,segment=128KiB", when = "ranks < 1.6134e-6 * bytes + 2.1102" }
use { bcast = "split-binary-elements,segment=8KiB", when = "ranks < 13" }
use { bcast = "pipeline-elements,segment=64KiB", when = "ranks < 2.3679e-6 * bytes + 1.1787" }
use { bcast = "pipeline-elements,segment=16KiB", when = "ranks < 3.2118e-6 * bytes + 8.7936" }
use { bcast = "pipeline-elements,segment=8KiB" }

---@param per_kib number
---@param least number
---@return string
local function more_ranks_than(per_kib, least)
    return ("ranks > %.17g * bytes + %g"):format(per_kib / 1024, least)
end

use { reduce = "linear", when = "not commutes and ranks < 12 and bytes < 2048" }
use { reduce = "binary", when = "not commutes" }
use { reduce = "linear", when = "ranks < 8 and bytes < 512" }
use { reduce = "binomial", when = "ranks < 8 and bytes < 20480 or bytes < 2048 or count <= 1" }
use { reduce = "binomial,segment=1KiB", when = more_ranks_than(0.6016, 1.3496) }
use { reduce = "pipeline,segment=1KiB", when = more_ranks_than(0.0410, 9.7128) }
use { reduce = "binary,segment=32KiB", when = more_ranks_than(0.0422, 1.1614) }
use { reduce = "pipeline,segment=32KiB", when = more_ranks_than(0.0033, 1.6761) }
use { reduce = "pipeline,segment=64KiB" }

use { allreduce = "recursive-doubling", when = "bytes < 10000" }
use { allreduce = "ring", when = "commutes and count > ranks and bytes <= 1MiB * ranks" }
use { allreduce = "ring,segment=1MiB", when = "commutes and count > ranks" }
use { allreduce = "reduce-bcast" }

use { allgather = "recursive-doubling", when = "ranks == 2 or total_bytes < 50000 and power_of_2" }
use { allgather = "bruck", when = "total_bytes < 50000" }
use { allgather = "ring", when = "odd" }
use { allgather = "neighbor-exchange" }

use { alltoall = "pairwise", when = "ranks == 2" }
use { alltoall = "bruck", when = "bytes < 200 and ranks > 12" }
use { alltoall = "linear", when = "bytes < 3000" }
use { alltoall = "pairwise" }

-- Fault, up to 4.0.2: every form swaps the blocks of a periodic dimension of size 1 or 2.
use { neighbor_alltoall = "one-tag" }
