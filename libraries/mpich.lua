-- MPICH 4.0 with ch4 over UCX. The rules follow its generic.json and ch4/generic.json.

-- Measured within a host. UCX computes a limit for each network, so between hosts this is only typical.
library { title = "MPICH 4.0", eager_limit = 8255 }

for _, collective in ipairs { "barrier", "bcast", "reduce", "allreduce", "allgather", "alltoall" } do
    use { [collective] = "standard", when = "nonblocking or varies" }
end

local two_levels = "hosts > 1 and hosts < ranks"

use { barrier = "by-host", when = two_levels }
use { barrier = "dissemination" }

-- The scatter cuts packed bytes, so the ranks' datatypes may differ.
use { bcast = "scatter-ring", when = "ranks >= 8 and bytes > 512KiB" }
use { bcast = "scatter-ring", when = "ranks >= 8 and bytes > 12288 and not power_of_2" }
use { bcast = "by-host", when = two_levels }
use { bcast = "binomial", when = "ranks < 8 or bytes <= 12288" }
use { bcast = "scatter-doubling" }

use { reduce = "by-host", when = "commutes and " .. two_levels }
use { reduce = "rabenseifner", when = "bytes > 2048 and not user_op and count >= lower_power_of_2" }
use { reduce = "binomial" }

use { allreduce = "by-host", when = "commutes and " .. two_levels }
use { allreduce = "rabenseifner", when = "bytes > 8 and not user_op and count >= lower_power_of_2" }
use { allreduce = "recursive-doubling" }

use { allgather = "recursive-doubling", when = "power_of_2 and total_bytes < 512KiB" }
use { allgather = "bruck", when = "not power_of_2 and total_bytes < 81920" }
use { allgather = "ring" }

use { alltoall = "pairwise", when = "in_place" }
use { alltoall = "bruck", when = "ranks >= 8 and bytes <= 256" }
use { alltoall = "scattered,window=32", when = "bytes <= 32KiB" }
use { alltoall = "pairwise" }

-- Fault: the v and w forms swap the blocks of a periodic dimension of size 1 or 2.
use { neighbor_alltoall = "one-tag", when = "varies" }
-- Fault: the plain form mixes up dimensions that have the same neighbour.
use { neighbor_alltoall = "reversed" }
