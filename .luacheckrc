std = "lua54"

local api = {
    "scenario", "sweep", "range", "permutations", "fail",
    "delay", "reorder", "overtake", "hold", "protocol", "threshold", "drop", "corrupt",
    "match", "choose", "compute", "slow", "sent", "arrived", "matched", "called",
    "switch", "host", "link",
    "schedule", "phase", "send", "receive", "copy", "reduce", "scratch", "decline", "PROC_NULL",
}
files["scenarios"] = { read_globals = api }
files["libraries"] = { read_globals = { "library", "use" } }
files["tests"] = { read_globals = api }
files["sim/scenario/scenario.d.lua"] = { globals = api }
