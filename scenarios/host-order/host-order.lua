-- No rule steers these runs: the modelled network alone decides which message a wildcard receive takes.

local host99_last, host99_first = "host[01-04],host99", "host99,host[01-04]"
local right = { finding = "none", output = "mass 3072.000 before, 3072.000 after" }
local wrong = { finding = "none", output = "mass 3072.000 before, 1920.000 after" }

local function advect(keys)
    keys.program, keys.ranks, keys.platform, keys.per_host = "advect.c", 20, "two-switch", 4
    return keys
end

-- Makes a wrong result a finding, so that a sweep can count it.
local function check_mass(result)
    local before, after = result.output:match("mass (%S+) before, (%S+) after")
    if before ~= after then
        fail("mass is not conserved")
    end
end

scenario(advect { name = "host99 last is right", hosts = host99_last, expect = right })
scenario(advect { name = "host99 first is wrong", hosts = host99_first, expect = wrong })

sweep(advect {
    name = "what decides",
    vary = { hosts = { host99_last, host99_first }, eager_limit = { "1KiB", "8KiB", "inf" }, seed = range(1, 2) },
    on_finish = check_mass,
    expect = function(case)
        return case.hosts == host99_first and { finding = "scenario", message = "mass is not conserved" } or right
    end,
})

scenario(advect { name = "no buffering hides it", hosts = host99_first, eager_limit = 0, expect = right })

scenario(advect {
    name = "a barrier that only some ranks reach", cflags = "-DBARRIER", hosts = host99_first,
    expect = { finding = "deadlock", at = "advect.c:67" },
})

sweep(advect {
    name = "the fix holds in every order", cflags = "-DFIXED",
    vary = { hosts = permutations { "host01", "host02", "host03", "host04", "host99" } },
    expect = right,
})
