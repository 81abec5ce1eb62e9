-- A broadcast along a chain. As in Open MPI, the nonblocking collectives take tags in turn from -27 down.

schedule {
    collective = "bcast",
    plan = function(call)
        local tag = -27 - call.nonblocking_before
        local data = call.rank == call.root and call.input or call.output
        local following = (call.rank + 1) % call.size
        if call.rank ~= call.root then
            phase "receive"
            receive((call.rank - 1) % call.size, data, tag)
        end
        if following ~= call.root then
            phase "pass on"
            send(following, data, tag)
        end
    end,
}
