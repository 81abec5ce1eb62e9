-- Every outcome that MPI allows a small program, by trying every interleaving. It shares nothing with the search.
--
-- S send, Y synchronous send, R receive, J and I their nonblocking forms, A wait for any, M wait for some, T test the
-- oldest request once, L test it in a loop, P probe once, B barrier, C broadcast from rank 0.

local function copy(original)
    local twin = {}
    for key, item in pairs(original) do twin[key] = item end
    return twin
end

-- A new state that shares all ranks with the old one but these.
local function fork(state, ...)
    local after = copy(state)
    for _, self in ipairs { ... } do
        local own = copy(state[self])
        own.ops, own.key, after[self] = copy(own.ops), nil, own
        for position, op in ipairs(own.ops) do own.ops[position] = copy(op) end
    end
    return after
end

local function key_of_rank(rank)
    local parts = { rank.step, rank.stage, rank.entered, rank.log }
    for _, op in ipairs(rank.ops) do
        parts[#parts + 1] = ("%s%s%s%s"):format(op.value, op.matched, op.buffered, op.retired)
    end
    return table.concat(parts, ",")
end

local function key_of(state)
    local key = ""
    for _, rank in ipairs(state) do
        rank.key = rank.key or key_of_rank(rank)
        key = key .. "|" .. rank.key
    end
    return key
end

local function fits(send, receiver, wanted)
    return send.sends and not send.matched and send.peer == receiver and (wanted.tag or send.tag) == send.tag
end

-- The index of the message of `sender` that `wanted` may take, if no receive before `position` wants it first.
local function available(state, sender, receiver, wanted, position)
    if (wanted.peer or sender) ~= sender then return nil end
    for index, send in ipairs(state[sender].ops) do
        if fits(send, receiver, wanted) then
            for earlier = 1, position - 1 do
                local op = state[receiver].ops[earlier]
                if not op.sends and not op.matched and (op.peer or sender) == sender and fits(send, receiver, op) then
                    return nil
                end
            end
            return index
        end
    end
end

local function matches(state, visit)
    for receiver, rank in ipairs(state) do
        for position, op in ipairs(rank.ops) do
            for sender = 1, (op.sends or op.matched) and 0 or #state do
                local index = available(state, sender, receiver, op, position)
                if index then
                    local after = fork(state, sender, receiver)
                    local send, receive = after[sender].ops[index], after[receiver].ops[position]
                    send.matched, receive.matched, receive.value = true, true, send.value
                    visit(after)
                end
            end
        end
    end
end

local function is_complete(op) return op.matched or op.buffered end

local function pending(rank)
    local list = {}
    for position, op in ipairs(rank.ops) do
        if op.request and not op.retired then list[#list + 1] = position end
    end
    return list
end

-- Each takes a function that makes a successor: go(text to log, change to the rank, stays at this step).
local function transfer(rank, self, op, go, buffering)
    local blocks, sends = op.letter:find("[SYR]"), op.letter:find("[SYJ]") ~= nil
    if rank.stage == "waits" then
        local last = rank.ops[#rank.ops]
        if is_complete(last) then go(sends and "" or " got" .. last.value) end
        return
    end
    for _, buffered in ipairs(op.letter:find("[SJ]") and buffering or { false }) do
        go("", function(own)
            own.ops[#own.ops + 1] = { sends = sends, peer = op.peer, tag = op.tag, buffered = buffered,
                value = sends and 100 * (self - 1) + rank.step, request = not blocks and own.requests }
            own.requests = own.requests + (blocks and 0 or 1)
        end, blocks and "waits")
    end
end

local function completion(rank, letter, go)
    local list = pending(rank)
    if #list == 0 then return go("") end
    if letter == "T" then go(" test0") end
    for set = 1, letter:find("[TL]") and 1 or (1 << #list) - 1 do
        local chosen, text, is_ready = {}, "", letter == "M" or set & (set - 1) == 0
        for bit, position in ipairs(list) do
            if set >> (bit - 1) & 1 == 1 then
                chosen[#chosen + 1], text = position, text .. rank.ops[position].request
                is_ready = is_ready and is_complete(rank.ops[position])
            end
        end
        if is_ready then
            go(({ A = " any" .. text, M = " some" .. text, T = " test1", L = "" })[letter], function(own)
                for _, position in ipairs(chosen) do own.ops[position].retired = true end
            end)
        end
    end
end

local function collective(state, rank, letter, go)
    local function enter(own) own.entered = own.entered + 1 end
    if rank.stage == "" then
        go("", enter, "all")
        if letter == "C" then go("", enter, "root") end
        return
    end
    for other = 1, rank.stage == "all" and #state or 1 do
        if state[other].entered < rank.entered then return end
    end
    go("")
end

local function finish(rank, go)
    local text = ""
    for _, op in ipairs(rank.ops) do
        if not is_complete(op) then return end
        text = text .. (op.request and " held" .. op.value or "")
    end
    go(text)
end

local function steps(program, buffering, state, self, visit)
    local rank = state[self]
    local op = program[self][rank.step]
    local function go(text, change, stage)
        local after = fork(state, self)
        local own = after[self]
        if change then change(own) end
        own.log, own.stage, own.step = own.log .. text, stage or "", own.step + (stage and 0 or 1)
        visit(after)
    end
    if not op then
        if rank.step == #program[self] + 1 then finish(rank, go) end
    elseif op.letter:find("[SYRJI]") then
        transfer(rank, self, op, go, buffering)
    elseif op.letter:find("[BC]") then
        collective(state, rank, op.letter, go)
    elseif op.letter == "P" then
        go(" saw-1")
        for sender = 1, #state do
            if available(state, sender, self, op, #rank.ops + 1) then go(" saw" .. sender - 1) end
        end
    else
        completion(rank, op.letter, go)
    end
end

-- Returns the set of outcomes of the runs that end, and whether any hangs; nothing if that takes more states than
-- `budget`. Ranks count from 1.
return function(program, buffering, budget)
    local outcomes, seen, hangs = {}, {}, false
    local function explore(state)
        local key = key_of(state)
        if seen[key] or budget < 0 then return end
        seen[key], budget = true, budget - 1
        local is_final, has_ended, logs = true, true, {}
        local function visit(after)
            is_final = false
            explore(after)
        end
        matches(state, visit)
        for self, rank in ipairs(state) do
            steps(program, buffering, state, self, visit)
            has_ended, logs[self] = has_ended and rank.step > #program[self] + 1, rank.log
        end
        if is_final and has_ended then outcomes[table.concat(logs, ";")] = true end
        hangs = hangs or (is_final and not has_ended)
    end
    local start = {}
    for self = 1, #program do
        start[self] = { step = 1, stage = "", entered = 0, requests = 0, log = self - 1 .. ":", ops = {} }
    end
    explore(start)
    if budget >= 0 then return outcomes, hangs end
end
