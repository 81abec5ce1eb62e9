-- `overtake` holds a message until the next has passed it. That is legal here, because "io" allows it.

local second_passes_first = { overtake { comm = "io", nth = 1 } }
local intact = { output = "checkpoint intact" }

scenario { name = "in order", program = "checkpoint.c", ranks = 2, expect = intact }

scenario {
    name = "overtaken", program = "checkpoint.c", ranks = 2, rules = second_passes_first,
    expect = { finding = "exit-status", output = "checkpoint damaged" },
}

scenario {
    name = "the fix holds when overtaken", program = "checkpoint.c", cflags = "-DFIXED", ranks = 2,
    rules = second_passes_first, expect = intact,
}
