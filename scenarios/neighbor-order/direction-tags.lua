-- A tag for each direction of each dimension. What leaves as block b arrives as block b ~ 1.

local FIRST_TAG = -27

schedule {
    collective = "neighbor_alltoall",
    plan = function(call)
        if not call.dims then decline "a graph has no directions" end
        phase "exchange"
        for block = 0, call.indegree - 1 do
            receive(call.sources[block], call.output:block(block), FIRST_TAG - block)
        end
        for block = 0, call.outdegree - 1 do
            send(call.destinations[block], call.input:block(block), FIRST_TAG - (block ~ 1))
        end
    end,
}
