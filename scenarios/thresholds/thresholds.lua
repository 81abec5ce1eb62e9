-- A block is 2048 bytes. Neighbouring ranks share a host, or only a switch, or (5 and 6) neither.

local transports = { "none", "host", "switch" }
local sorted = { output = "the last rank holds keys 3585 to 4096" }
local stuck = { finding = "deadlock", at = "sort.c:24" }

local function sort(keys)
    keys.program, keys.platform, keys.hosts, keys.per_host = "sort.c", "two-switch", "host[01-03],host99", 2
    return keys
end

local function limit_one_transport(case)
    return { threshold { crossing = case.crossing, limit = case.limit } }
end

scenario(sort { name = "buffered", expect = sorted })

scenario(sort {
    name = "a low limit between switches", rules = { threshold { crossing = "switch", limit = "1KiB" } },
    expect = { finding = "deadlock", at = "sort.c:24", message = "ranks 5-6" },
})

sweep(sort {
    name = "each transport's limit", rules = limit_one_transport,
    vary = { crossing = transports, limit = { 0, 2047, 2048, "64KiB" } },
    expect = function(case) return (case.limit == 0 or case.limit == 2047) and stuck or sorted end,
})

sweep(sort {
    name = "the fix holds at any limit", cflags = "-DFIXED", rules = limit_one_transport,
    vary = { crossing = transports, limit = { 0, "1KiB" }, eager_limit = { 0, "inf" } },
    expect = sorted,
})
