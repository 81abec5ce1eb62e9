---@meta
-- What a platform file can call. Declare a switch or a host before naming it elsewhere.

---A Slurm hostlist such as "cn[01-16],login", or a list of them.
---@alias mpistep.Names string|string[]

---What the cables that a call makes are like.
---@class mpistep.Cables
---@field speed? "SDR"|"DDR"|"QDR"|"FDR10"|"FDR"|"EDR"|"HDR"|"NDR"|"XDR" Default: the slower switch's, or EDR.
---@field bandwidth? string In each direction, as in "12.5GB/s" or "100Gb/s". Default: the speed's.
---@field latency? string Of one cable, as in "90ns". Default: the speed's.

---@class mpistep.Switch: mpistep.Cables
---@field name? mpistep.Names Or give it first, without a key.
---@field hosts? mpistep.Names New hosts, shared among the new switches in equal blocks.
---@field switches? mpistep.Names Switches that each new one is linked to.
---@field cables? integer Parallel cables to each of those. Default: 1.

---@class mpistep.Host: mpistep.Cables
---@field name? mpistep.Names Or give it first, without a key.
---@field switch? mpistep.Names The new hosts are shared among these in equal blocks.

---@class mpistep.Link: mpistep.Cables
---@field from? mpistep.Names Or give both ends first, without keys.
---@field to? mpistep.Names
---@field cables? integer Parallel cables between two switches. Default: 1.

-- luacheck: globals switch host link, no unused args

---Declares switches.
---@param description mpistep.Switch
function switch(description) end

---Declares hosts.
---@param description mpistep.Host
function host(description) end

---Links each of `from` to each of `to`. The same list twice makes a full mesh.
---@param description mpistep.Link
function link(description) end
