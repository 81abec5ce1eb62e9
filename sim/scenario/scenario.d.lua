---@meta
-- The API of scenario files, for editors. docs/scenarios.md is the manual.

---@alias Size integer|string bytes, or a text such as "64k", "12KiB" or "inf"
---@alias Time string such as "50us", "1.5ms" or "2s"
---@alias Numbers integer|string|(integer|string)[] such as 3, "0,4-7" or { 1, 2 }
---@alias Crossing "none"|"host"|"switch"
---@alias ChoiceKind "match"|"completion"|"visibility"|"buffering"|"synchrony"|"polling"|"lateness"
---| "haste"|"lock"|"atomic"
---@alias Words string|(string|number)[] a list, or one line that is split as a shell would

---@class Rule
---@class Happening

---@class CallSelector
---@field at? string "file.c:41", "file.c" or a function, in any frame of the stack
---@field call? string such as "MPI_Bcast"; a blocking call stands for its other forms too
---@field nth? Numbers among those that the other keys select, from 1

---@class ChoiceSelector: CallSelector
---@field tag? Numbers
---@field comm? string "world", a name from MPI_Comm_set_name, or the "file.c:12" that made it
---@field size? Size|{ min?: Size, max?: Size } also a comparison such as ">8KiB"

---@class Selector: ChoiceSelector
---@field from? Numbers ranks of MPI_COMM_WORLD
---@field to? Numbers
---@field crossing? Crossing the widest boundary between the two ranks
---@field collective? boolean only the messages inside collectives, or only the program's own

---@class RankSelector: CallSelector
---@field rank? Numbers

---@class Delay: Selector
---@field by Time

---@class Reorder: Selector
---@field within? Time by default 100us

---@class Hold: Selector
---@field till? Happening by default, until nothing else can move

---@class Protocol: Selector
---@field use "eager"|"rendezvous"

---@class Threshold: Selector
---@field limit Size

---@class Corrupt: Selector
---@field byte? integer from 0
---@field bits? integer those to flip; by default all 8

---@class Match: ChoiceSelector
---@field to? Numbers
---@field source integer

---@class Choose: ChoiceSelector
---@field rank? Numbers
---@field kind ChoiceKind
---@field pick integer|boolean

---@class Compute: RankSelector
---@field by Time

---@class Slow
---@field rank? Numbers
---@field by? Time before each of the rank's calls
---@field host? string
---@field switch? string
---@field link? [string, string]
---@field factor? number by which latency grows and bandwidth shrinks

---@type fun(rule: Delay): Rule
delay = nil
---@type fun(rule: Reorder): Rule
reorder = nil
---@type fun(rule: Selector): Rule
overtake = nil
---@type fun(rule: Hold): Rule
hold = nil
---@type fun(rule: Protocol): Rule
protocol = nil
---@type fun(rule: Threshold): Rule
threshold = nil
---@type fun(rule: Selector): Rule
drop = nil
---@type fun(rule: Corrupt): Rule
corrupt = nil
---@type fun(rule: Match): Rule
match = nil
---@type fun(rule: Choose): Rule
choose = nil
---@type fun(rule: Compute): Rule
compute = nil
---@type fun(rule: Slow): Rule
slow = nil

---@type fun(messages: Selector): Happening
sent = nil
---@type fun(messages: Selector): Happening
arrived = nil
---@type fun(messages: Selector): Happening
matched = nil
---@type fun(calls: RankSelector): Happening
called = nil

---@class Receive
---@field from? integer nil for MPI_ANY_SOURCE
---@field to integer
---@field tag? integer nil for MPI_ANY_TAG, and inside a collective
---@field comm? string its name
---@field size integer bytes
---@field count? integer
---@field type? string
---@field call string
---@field at? string "file.c:41"
---@field collective boolean

---@class Message: Receive
---@field id integer
---@field from integer
---@field from_host string
---@field to_host string
---@field crossing Crossing
---@field time number simulated seconds
---@field values fun(self: Message, type?: string): any[] the payload, by its datatype or as "MPI_DOUBLE", say
---@field bytes fun(self: Message): string
---@field delay fun(self: Message, by: Time) in on_send
---@field protocol fun(self: Message, use: "eager"|"rendezvous") in on_send
---@field drop fun(self: Message) in on_send
---@field corrupt fun(self: Message, byte?: integer, bits?: integer) in on_send
---@field hold fun(self: Message) in on_send
---@field release fun(self: Message)

---@class Choice
---@field kind ChoiceKind
---@field rank integer
---@field nth integer
---@field at? string
---@field candidates (integer|boolean)[]
---@field default integer|boolean

---@class Result
---@field outcome string
---@field output string rank after rank
---@field time number simulated seconds
---@field findings { kind: string, severity: string, message: string }[]

---@class Expectation
---@field finding? string a kind, or "none"
---@field at? string
---@field message? string a part of the headline
---@field output? string
---@field output_contains? string|string[]
---@field same_output? boolean|string true for all of the sweep or file, or the name of a group

---@class Scenario
---@field name? string
---@field program? string|string[]
---@field cflags? Words|fun(case: table): Words?
---@field args? Words|fun(case: table): Words?
---@field env? table<string, string|number>
---@field stdin? string a file
---@field input? string the text itself
---@field directory? string
---@field extends? string A file whose scenario gives all that this one does not say.
---@field only? string|integer Which of that file's scenarios.
---@field ranks? integer
---@field platform? string
---@field hosts? string|string[]
---@field hostfile? string
---@field per_host? integer
---@field map? "block"|"cyclic"
---@field order? string
---@field seed? integer
---@field network? "queue"|"flow"
---@field library? "standard"|"mpich"|"openmpi"|"openmpi-2.1"|string Or a profile's file.
---@field algorithm? string|string[] As in "bcast=pipeline,segment=64KiB" or "bcast=FILE.lua".
---@field eager_limit? Size
---@field stack_size? Size
---@field poll_limit? integer
---@field time_limit? number|Time
---@field trace? string
---@field trace_payload? Size
---@field json? string
---@field sarif? string
---@field strict? boolean
---@field allow? string|string[]
---@field disable? string|string[]
---@field enable? string|string[]
---@field suppress? string|string[]
---@field timeout? integer|Time
---@field explore? string|string[] Options for `mpistep explore`.
---@field rules? Rule[]|fun(case: table): Rule[]?
---@field on_send? fun(message: Message)
---@field on_arrival? fun(message: Message)
---@field on_match? fun(message: Message, receive: Receive)
---@field on_choice? fun(choice: Choice): integer|boolean|nil
---@field on_finish? fun(result: Result)
---@field expect? string|Expectation|fun(case: table): string|Expectation|nil

---@class Sweep: Scenario
---@field vary table<string, any[]>

---@type fun(scenario: Scenario)
scenario = nil
---@type fun(sweep: Sweep)
sweep = nil
---@type fun(text?: string)
fail = nil
---@type fun(first: integer, last: integer): integer[]
range = nil
---@type fun(items: any[]): any[][]
permutations = nil
