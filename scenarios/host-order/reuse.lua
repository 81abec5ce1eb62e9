-- Another usual cause of host-order's symptoms: a send buffer that is reused before its wait.

local late = { choose { kind = "lateness", pick = true } }
local right = "mass gained 0"

for _, case in ipairs({
    { name = "found though the result is right",
        expect = { finding = "buffer-modified", at = "reuse.F90:27", output = right } },
    { name = "a library that reads late sends the wrong edge", rules = late,
        expect = { finding = "buffer-modified", output = "mass gained 12288" } },
    { name = "the fix holds", cflags = "-DFIXED", rules = late, expect = { finding = "none", output = right } },
}) do
    case.program, case.ranks, case.platform, case.per_host = "reuse.F90", 20, "two-switch", 4
    case.vary = { hosts = { "host[01-04],host99", "host99,host[01-04]" } }
    sweep(case)
end
