-- One tag still, but in each dimension of a grid the receive from the right is posted first.

local TAG = -13

schedule {
    collective = "neighbor_alltoall",
    plan = function(call)
        phase "exchange"
        for turn = 0, call.indegree - 1 do
            local block = call.dims and turn ~ 1 or turn
            receive(call.sources[block], call.output:block(block), TAG)
        end
        for block = 0, call.outdegree - 1 do
            send(call.destinations[block], call.input:block(block), TAG)
        end
    end,
}
