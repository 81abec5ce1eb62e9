-- A reduction that works switch by switch groups its terms by the order of the hosts. Both totals are right.

local host99_last, host99_first = "host[01-04],host99", "host99,host[01-04]"

local function energy(keys)
    keys.program, keys.ranks, keys.platform, keys.per_host = "energy.c", 20, "two-switch", 4
    return keys
end

scenario(energy {
    name = "by switch, host99 last", algorithm = "allreduce=by-switch", hosts = host99_last,
    expect = { finding = "none", output = "energy 13527.267498141444" },
})

scenario(energy {
    name = "by switch, host99 first", algorithm = "allreduce=by-switch", hosts = host99_first,
    expect = { finding = "none", output = "energy 13527.267498141446" },
})

sweep(energy {
    name = "the standard algorithm ignores the hosts",
    vary = { hosts = { host99_last, host99_first } },
    expect = { finding = "none", output = "energy 13527.267498141446" },
})
