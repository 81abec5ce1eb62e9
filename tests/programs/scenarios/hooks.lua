-- Each hook and method. A failed assert() is an error of the scenario, and so fails the test.

local function case(name, pattern, ranks, keys)
    keys.name, keys.program, keys.args, keys.ranks, keys.platform = name, "traffic.c", pattern, ranks, "single-switch"
    scenario(keys)
end

local seen = {}
case("a message's fields and values", "swap", 2, {
    on_send = function(message)
        assert(message.to == 1 - message.from and message.tag == 7 and message.comm == "MPI_COMM_WORLD")
        assert(message.size == 16 and message.count == 2 and message.type == "MPI_DOUBLE")
        assert(message.call == "MPI_Send" and message.at:find("^traffic.c:%d+$") and not message.collective)
        assert(message.from_host == "node" .. message.from + 1 and message.crossing == "host")
        assert(message:values()[1] == message.from + 0.5 and message:values()[2] == -1)
        assert(#message:values("MPI_INT") == 4 and message:bytes() == string.pack("dd", message.from + 0.5, -1))
        message.mark = "sent"
    end,
    on_arrival = function(message)
        assert(message.mark == "sent" and message.time > 0)
        message.mark = "arrived"
    end,
    on_match = function(message, receive)
        assert(message.mark == "arrived" and receive.call == "MPI_Recv" and receive.from == message.from)
        table.insert(seen, message:values()[1])
    end,
    on_finish = function(result)
        table.sort(seen)
        assert(table.concat(seen, " ") == "0.5 1.5" and result.outcome == "completed" and #result.findings == 0)
    end,
})

case("values inside a collective", "timed_sum", 2, {
    on_send = function(message)
        assert(message.collective and message.tag == nil)
        if message:values()[1] == 2 then
            fail("rank 1 contributes 2")
        end
    end,
    expect = { finding = "scenario", message = "rank 1 contributes 2", at = "timed_sum" },
})

case("delay by content", "race", 4, {
    on_send = function(message)
        message:delay((4 - message:values()[1]) * 10 .. "us")
    end,
    expect = { output = "3 2 1" },
})

local held
case("hold and release", "race", 4, {
    on_send = function(message)
        if message.from == 1 then
            held = message
            message:hold()
        end
    end,
    on_match = function()
        held:release()
    end,
    expect = { output = "2 1 3" },
})

case("protocol", "swap", 2, {
    on_send = function(message) message:protocol("rendezvous") end,
    expect = "deadlock",
})

case("pick the last sender", "race", 4, {
    on_choice = function(choice)
        if choice.kind == "match" then
            return 4 - choice.nth
        end
    end,
    expect = { output = "3 2 1" },
})
