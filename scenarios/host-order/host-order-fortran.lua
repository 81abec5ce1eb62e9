-- The runs of host-order.lua, with the program in Fortran.

local host99_last, host99_first = "host[01-04],host99", "host99,host[01-04]"
local right = { finding = "none", output = "mass 3072.000 before, 3072.000 after" }
local wrong = { finding = "none", output = "mass 3072.000 before, 1920.000 after" }

for _, case in ipairs({
    { name = "host99 last is right", hosts = host99_last, expect = right },
    { name = "host99 first is wrong", hosts = host99_first, expect = wrong },
    { name = "a barrier that only some ranks reach", cflags = "-DBARRIER", hosts = host99_first,
        expect = { finding = "deadlock", at = "advect.F90:57" } },
    { name = "the fix holds with host99 first", cflags = "-DFIXED", hosts = host99_first, expect = right },
}) do
    case.program, case.ranks, case.platform, case.per_host = "advect.F90", 20, "two-switch", 4
    scenario(case)
end
