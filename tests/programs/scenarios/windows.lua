-- Steering locks, atomics, and when an operation uses its memory.

---@param fields table
local function on_windows(fields)
    fields.program = "../windows/orders.c"
    scenario(fields)
end

on_windows {
    name = "locks in a given order", ranks = 4, args = "digits",
    rules = {
        choose { kind = "lock", rank = 0, nth = 1, pick = 3 },
        choose { kind = "lock", rank = 0, nth = 2, pick = 2 },
    },
    expect = { output = "321 0\n" },
}

on_windows {
    name = "delayed requests for a lock", ranks = 4, args = "digits",
    rules = {
        delay { call = "MPI_Win_lock", from = 2, by = "2ms" },
        delay { call = "MPI_Win_lock", from = 3, by = "1ms" },
    },
    expect = { output = "132 0\n" },
}

on_windows {
    name = "the first atomic", ranks = 4, args = "first_ticket",
    rules = { choose { kind = "atomic", rank = 0, nth = 1, pick = 3 } },
    expect = { output = "rank 3 is first\n" },
}

on_windows {
    name = "a flag passes its data", ranks = 2, args = "data_then_flag",
    rules = {
        choose { kind = "lateness", rank = 1, nth = 1, pick = true },
        compute { call = "MPI_Win_flush", rank = 1, by = "1ms" },
    },
    expect = { output = "data 0\n" },
}

on_windows { name = "a loop of loads", ranks = 2, args = "bare_loop", expect = { output = "1 0\n" } }

for kind, output in pairs { lateness = { "got -1", "2 0" }, haste = { "got 0", "1 0" } } do
    on_windows {
        name = "the damage under " .. kind, ranks = 2, args = "impatient",
        rules = { choose { kind = kind, pick = true } },
        expect = { finding = "rma-race", output_contains = output },
    }
end
