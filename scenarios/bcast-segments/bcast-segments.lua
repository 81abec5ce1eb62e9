-- The panel is 4,000,000 bytes. Rank 0 describes it as one element, and the others as a million.

local right = { output = "the least norm is 1500000" }

local function panel(keys)
    keys.program, keys.ranks = "panel.c", keys.ranks or 2
    return keys
end

local function blamed(message, output)
    return { finding = "wrong-result", at = "panel.c:47", message = message, output = output }
end

scenario(panel { name = "an ordinary run", expect = right })

scenario(panel {
    name = "truncation", library = "openmpi-2.1",
    expect = blamed("sends 4000000 bytes to a receive of 131072"),
})

scenario(panel { name = "hang", library = "openmpi-2.1", args = "--collect", expect = blamed("rank 1 hangs") })

scenario(panel {
    name = "short delivery", args = "--collect",
    library = "openmpi", algorithm = "bcast=pipeline-elements,segment=1KiB",
    expect = blamed("sends only 1024 bytes", "the least norm is 384"),
})

scenario(panel {
    name = "Open MPI 4.1 at 16 ranks", library = "openmpi", ranks = 16,
    expect = blamed("sends 4000000 bytes to a receive of 2000000"),
})

local both_ways = { "--distribute", "--collect" }

sweep(panel {
    name = "segments cut by bytes", library = "openmpi-2.1",
    vary = { args = both_ways, algorithm = { "bcast=pipeline,segment=1KiB", "bcast=pipeline,segment=128KiB" } },
    expect = right,
})

sweep(panel { name = "MPICH", library = "mpich", ranks = 8, vary = { args = both_ways }, expect = right })

sweep(panel {
    name = "the fix holds in either version", cflags = "-DFIXED", ranks = 16,
    vary = { args = both_ways, library = { "openmpi", "openmpi-2.1" } },
    expect = right,
})
