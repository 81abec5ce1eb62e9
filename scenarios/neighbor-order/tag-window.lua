-- A tag for each direction, from a window that slides with each call, beyond the other collectives' tags.

local FIRST_TAG, RESERVED_TAGS = -1073741823, 1024

schedule {
    collective = "neighbor_alltoall",
    plan = function(call)
        if not call.dims then decline "a graph has no directions" end
        local function tag(block)
            return FIRST_TAG - (call.calls_before * call.indegree + block) % RESERVED_TAGS
        end

        phase "exchange"
        for block = 0, call.indegree - 1 do
            receive(call.sources[block], call.output:block(block), tag(block))
        end
        for block = 0, call.outdegree - 1 do
            send(call.destinations[block], call.input:block(block), tag(block ~ 1))
        end
    end,
}
