-- Each rule and selector, held to the exact effect that it must have.

local function case(name, pattern, ranks, rules, expect)
    scenario {
        name = name, program = "traffic.c", args = pattern, ranks = ranks, platform = "single-switch",
        rules = rules, expect = type(expect) == "string" and { output = expect } or expect,
        strict = true, -- so that a rule which selects nothing fails
    }
end

case("no rule", "race", 4, {}, "1 2 3")
case("delay by sender", "race", 4, { delay { from = 1, by = "5us" } }, "2 3 1")
case("delays add up", "race", 4,
    { delay { from = "1-2", by = "5us" }, delay { tag = 1, by = "1.5 us" } }, "3 2 1")
case("delay by list and nth", "race", 4, { delay { from = { 2, 3 }, nth = 1, by = "5us" } }, "1 3 2")
case("delay by place", "race", 4, { delay { at = "race", size = "<=4", comm = "world", nth = 1, by = "5us" } }, "2 3 1")
case("delay keeps a sender's order", "stream", 2, { delay { nth = 1, by = "1ms" } }, "1 2 3 4 5")
case("reorder keeps a sender's order", "stream", 2, { reorder { to = 0 } }, "1 2 3 4 5")
case("delay inside a collective", "timed_sum", 4, { delay { call = "MPI_Allreduce", by = "3ms" } }, "10 after 6 ms")

case("overtake swaps pairs", "stream", 2, { overtake { from = 1, to = 0 } }, "2 1 4 3 5")
case("overtake swaps pairs that arrive together", "stream", 2,
    { overtake {}, delay { nth = 2, by = "1ms" } }, "2 1 4 3 5")
case("overtake once", "unordered_stream", 2, { overtake { comm = "unordered", nth = 2 } }, "1 3 2 4 5")

case("hold till a match", "race", 4, { hold { from = 1, till = matched { from = 2 } } }, "2 1 3")
case("hold till an arrival", "race", 4, { hold { from = 1, till = arrived { from = 3 } } }, "2 3 1")
case("hold till a call", "race", 4,
    { hold { from = 1, till = called { rank = 0, call = "MPI_Recv", nth = 3 } } }, "2 3 1")
case("hold till nothing moves", "race", 4, { hold { from = { 1, 2 } } }, "3 1 2")
case("a hold ends for a poller", "polled", 2, { hold {} }, "late")
case("and for one that talks between its polls", "termination_loop", 2, { hold { tag = 7 } }, nil)

case("protocol", "swap", 2, { protocol { tag = 7, use = "rendezvous" } }, { finding = "deadlock", at = "swap" })
case("one side buffered is enough", "swap", 2, { threshold { from = 0, to = 1, limit = 15 } }, nil)
case("threshold at the size", "swap", 2, { threshold { limit = 16 } }, nil)
case("threshold by transport", "swap", 2, { threshold { crossing = "host", limit = 15 } }, { finding = "deadlock" })

case("drop", "race", 3, { drop { from = 2 } }, { finding = "deadlock", message = "rank 0 waits" })
case("corrupt", "race", 3, { corrupt { from = 2, byte = 1, bits = 1 } }, "1 258")
case("corrupt inside a collective", "timed_sum", 2, { corrupt { to = 0, bits = 16 } }, "19 after 0 ms")

case("match", "race", 4, { match { to = 0, nth = 2, source = 3 } }, "1 3 2")
case("match waits for a late sender", "race", 4,
    { match { to = 0, nth = 1, source = 3 }, slow { rank = 3, by = "1ms" } }, "3 1 2")
case("choose a completion", "completions", 4, { choose { kind = "completion", nth = 1, pick = 2 } }, "2 0 1")
case("a probe sees at once", "polled", 2, {}, "at once")
case("choose not to see", "polled", 2, { choose { kind = "visibility", nth = "1-3", pick = false } }, "soon")
case("but not for ever", "polled", 2, { choose { kind = "visibility", pick = false } }, "late")
case("choose not to buffer", "swap", 2, { choose { kind = "buffering", pick = false } }, { finding = "deadlock" })
case("a broadcast need not synchronise", "broadcast_then_send", 2, {}, nil)
case("but it may", "broadcast_then_send", 2, { choose { kind = "synchrony", pick = true } }, { finding = "deadlock" })
case("a correct program survives it", "timed_sum", 5, { choose { kind = "synchrony", pick = true } }, "15 after 0 ms")

case("compute", "timed_sum", 4, { compute { rank = 2, call = "Allreduce", by = "7ms" } }, "10 after 7 ms")
case("slow host", "race", 4, { slow { host = "node2", factor = 10 } }, "2 3 1")

scenario {
    name = "delay across switches", program = "traffic.c", args = { "timed_sum" },
    platform = "two-switch", hosts = { "host01", "host99" },
    rules = { delay { crossing = "switch", by = "2ms" } },
    expect = { output = "3 after 2 ms\n" },
}

for name, rule in pairs {
    link = slow { link = { "switch1", "switch2" }, factor = 5000 },
    switch = slow { switch = "switch2", factor = 2750 },
} do
    scenario {
        name = "slow " .. name, program = "traffic.c", args = "timed_sum",
        platform = "two-switch", hosts = "host01,host99", rules = { rule },
        expect = { output = "3 after 3 ms" },
    }
end

scenario {
    name = "the whole invocation", program = "traffic.c", args = "surroundings",
    env = { GREETING = "hello there" }, input = "typed\n", directory = "..",
    expect = { output_contains = { "hello there elsewhere", "typed" } },
}
