-- usage: lua5.4 compare.lua [FIRST_SEED [COUNT]], in an empty folder, with mpistep on PATH.
-- On random small programs, `explore` must reach just the outcomes that brute force does, each of them once, and find
-- a deadlock just when there is one.

local here = arg[0]:match("^(.*)/")
local enumerate = dofile(here .. "/enumerate.lua")

local MOST_STATES = 6000

local function pick(text)
    local at = math.random(#text)
    return text:sub(at, at)
end

local function sometimes(chance, value) return math.random() >= chance and value or nil end

-- The search does not count the laps of a polling loop, so no rank polls twice running in the same way.
local function add_inquiry(ops)
    local letter = pick("AAMTLPP")
    for earlier = #ops, 1, -1 do
        if ops[earlier].letter:find("[SYRJIBC]") then break end
        if ops[earlier].letter == letter then return end
    end
    ops[#ops + 1] = { letter = letter }
end

local function generate(has_broadcast)
    local program = {}
    for rank = 1, has_broadcast and 3 or math.random(3, 4) do program[rank] = {} end
    for _ = 1, math.random(3, 5) do
        local to = math.random(2)
        local from, tag = (to + math.random(#program - 1) - 1) % #program + 1, math.random() < 0.8 and 0 or 1
        -- Out of order now and then, which makes for deadlocks.
        table.insert(program[from], math.max(#program[from] + (sometimes(0.15, 1) or 0), 1),
            { letter = pick("SSSJJY"), peer = to, tag = tag })
        table.insert(program[to], { letter = pick("RRII"), peer = sometimes(0.75, from), tag = sometimes(0.3, tag) })
        if math.random() < 0.5 then add_inquiry(program[math.random() < 0.7 and to or from]) end
        local letter = math.random() < 0.1 and (has_broadcast and "C" or "B")
        for _, ops in ipairs(letter and program or {}) do ops[#ops + 1] = { letter = letter } end
    end
    return program
end

local function spell(program)
    local words = {}
    for rank, ops in ipairs(program) do
        words[rank] = ""
        for _, op in ipairs(ops) do
            words[rank] = words[rank] .. op.letter .. (op.peer and op.peer - 1 or "*") .. (op.tag or "*")
        end
    end
    return "'" .. table.concat(words, "' '") .. "'"
end

local function search(program, options)
    local command = ("mpistep explore -j 1 -n %d --all --runs 100000 --mask '.*' " ..
        "--scenario tell.lua %s ./program %s 2>&1")
        :format(#program, options, spell(program))
    local report, outcomes = assert(io.popen(command)):read("a"), {}
    for line in report:gmatch("outcome ([^\n]*)") do
        local logs = {}
        for log in line:gmatch("[^;]+") do logs[#logs + 1] = log end
        table.sort(logs)
        outcomes[table.concat(logs, ";")] = true
    end
    return outcomes, report:gsub("outcome [^\n]*\n", ""), command
end

local function check(seed)
    math.randomseed(seed)
    local is_unbuffered = seed % 4 == 0
    local program, wanted, hangs
    repeat
        program = generate(seed % 4 == 1)
        wanted, hangs = enumerate(program, is_unbuffered and { false } or { false, true }, MOST_STATES)
    until wanted
    local reached, report = search(program, is_unbuffered and "--eager-limit 0" or "")
    local faults, count = {}, 0
    for outcome in pairs(wanted) do
        count = count + 1
        faults[#faults + 1] = not reached[outcome] and "missed " .. outcome or nil
    end
    for outcome in pairs(reached) do faults[#faults + 1] = not wanted[outcome] and "impossible " .. outcome or nil end
    if hangs ~= (report:find("error%[[dl][ei][av][de]lock%]") ~= nil) then
        faults[#faults + 1] = hangs and "missed a deadlock" or "a false deadlock"
    end
    local claim = count == 1 and "in the only matching" or ("in all %d matchings"):format(count)
    if not hangs and not report:find(claim) then
        faults[#faults + 1] = ("there are %d classes"):format(count)
    end
    if #faults > 0 then
        print(("seed %d: %s\n%s\n%s"):format(seed, spell(program), table.concat(faults, "\n"), report))
    end
    return #faults == 0, count, hangs
end

local scenario = assert(io.open("tell.lua", "w"))
scenario:write [[scenario { on_finish = function(result)
  if result.outcome == "completed" then print("outcome " .. result.output:gsub("\n", ";")) end
end }]]
scenario:close()
assert(os.execute(("mpistep cc -g '%s/interpreter.c' -o program"):format(here)))

local first, total = tonumber(arg[1] or 1), tonumber(arg[2] or 30)
local failures, outcomes, hanging = 0, 0, 0
for seed = first, first + total - 1 do
    local is_right, count, hangs = check(seed)
    failures, outcomes, hanging = failures + (is_right and 0 or 1), outcomes + count, hanging + (hangs and 1 or 0)
end
print(("%d programs, %d outcomes, %d can hang, %d wrong"):format(total, outcomes, hanging, failures))
os.exit(failures == 0 and outcomes > total and hanging > 0)
