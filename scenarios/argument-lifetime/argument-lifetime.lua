local right = "total 10.0"
local late = { choose { kind = "lateness", pick = true } }

for _, program in ipairs({ "collect.c", "collect.F90" }) do
    local function collect(keys)
        keys.name, keys.program, keys.ranks = program .. ": " .. keys.name, program, 4
        keys.vary.args = { "alltoallv", "allgatherv", "gatherv" }
        sweep(keys)
    end

    collect {
        name = "found though the result is right",
        vary = { cflags = { "-O0", "-O2", "-O2 -DHEAP" } },
        expect = { finding = "argument-lifetime", message = "displs", output = right },
    }
    collect {
        name = "a library that reads late loses the data", rules = late,
        vary = { cflags = { "-O0", "-O2 -DHEAP" } },
        expect = { finding = "argument-lifetime", output = program == "collect.c" and "total 0.0" or "total .0" },
    }
    collect {
        name = "keeping the array mends it", rules = late,
        vary = { cflags = { "-O2 -DFIXED" } },
        expect = { finding = "none", output = right },
    }
    collect {
        name = "so does a blocking call",
        vary = { cflags = { "-O2 -DBLOCKING", "-O2 -DHEAP -DBLOCKING" } },
        expect = { finding = "none", output = right },
    }
end
