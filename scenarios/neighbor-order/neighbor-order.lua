-- The program is legal throughout. Each variant of the library's schedule fails it in one way less than the last.

local right = { output = "0 values went astray" }
local blamed = { finding = "wrong-result", at = "channel.c:57" }

local function channel(keys)
    keys.program, keys.ranks = "channel.c", keys.ranks or 2
    return keys
end

sweep(channel { name = "the standard algorithm", vary = { ranks = { 1, 2, 3 } }, expect = right })

scenario(channel { name = "one tag, three ranks", algorithm = "one-tag.lua", ranks = 3, expect = right })
sweep(channel {
    name = "one tag, one or two ranks", algorithm = "one-tag.lua", vary = { ranks = { 1, 2 } }, expect = blamed,
})

local overtaking = { overtake { call = "MPI_Ineighbor_alltoall" } }

scenario(channel { name = "reordered", algorithm = "reordered.lua", expect = right })
scenario(channel {
    name = "reordered, overtaken", algorithm = "reordered.lua", args = "--unordered", rules = overtaking,
    expect = blamed,
})

scenario(channel {
    name = "a tag for each direction, overtaken", algorithm = "direction-tags.lua", args = "--unordered",
    rules = overtaking, expect = right,
})
scenario(channel {
    name = "a tag for each direction, overtaken with two in flight", algorithm = "direction-tags.lua",
    ranks = 3, args = "--unordered --overlap", rules = overtaking, expect = blamed,
})
scenario(channel {
    name = "a tag for each direction, beside a broadcast", algorithm = { "direction-tags.lua", "ibcast.lua" },
    ranks = 3, args = "--announce", expect = { finding = "wrong-result", message = "sent for another call" },
})

sweep(channel {
    name = "a window of tags, with everything at once", algorithm = { "tag-window.lua", "ibcast.lua" },
    args = "--unordered --overlap --announce", rules = overtaking, vary = { ranks = { 1, 2, 3 } }, expect = right,
})
