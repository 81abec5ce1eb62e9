-- `reorder` shuffles arrivals by the seed. Each sender's messages stay in order, so every such run is legal.

local shuffled = { reorder { to = 0 } }
local right = [[
168 primes below 1000
303 primes below 2000
430 primes below 3000
550 primes below 4000
]]
local wrong = [[
168 primes below 1000
295 primes below 2000
430 primes below 3000
550 primes below 4000
]]

scenario { name = "in order", program = "primes.c", ranks = 5, expect = { output = right } }

scenario {
    name = "shuffled", program = "primes.c", ranks = 5, rules = shuffled, seed = 1,
    expect = { finding = "none", output = wrong },
}

sweep {
    name = "the fix holds when shuffled", program = "primes.c", cflags = "-DFIXED", ranks = 5, rules = shuffled,
    vary = { seed = range(1, 10) },
    expect = { output = right },
}
