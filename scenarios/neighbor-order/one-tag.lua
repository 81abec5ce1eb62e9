-- Receives and sends in the order of the neighbour list, all under one tag.

local TAG = -13

schedule {
    collective = "neighbor_alltoall",
    plan = function(call)
        phase "exchange"
        for block = 0, call.indegree - 1 do
            receive(call.sources[block], call.output:block(block), TAG)
        end
        for block = 0, call.outdegree - 1 do
            send(call.destinations[block], call.input:block(block), TAG)
        end
    end,
}
