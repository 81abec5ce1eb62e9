-- No rule is needed: the ranks part ways in every run that has more than one.

local program = { "diffusion.c", "grid.c" }
local right = { output = "peak temperature 320.248804 K after 13 steps" }

scenario { name = "one rank is fine", program = program, ranks = 1, expect = right }

scenario {
    name = "a gather meets a halo receive", program = program, ranks = 8,
    expect = { finding = "truncation", at = "grid.c:49", message = "sent 216000 bytes to a receive of 8192" },
}

scenario { name = "the fix agrees with one rank", program = program, cflags = "-DFIXED", ranks = 8, expect = right }
