Scenarios on the command line. What each rule and hook does is tested by tests/programs/scenarios/*.lua.

  $ export XDG_CACHE_HOME=$PWD/cache
  $ mkdir work && cp "$TESTDIR/../programs/cases.h" . && cp "$TESTDIR/../programs/scenarios/traffic.c" work && cd work
  $ mpistep cc -g traffic.c -o traffic
  $ write() { printf 'scenario {\n  program = "traffic", args = "%s", ranks = %s,\n  %s\n}\n' "$@" >s.lua; }
  $ try() { write "$1" "$2" "$3"; mpistep run --scenario s.lua "${@:4}"; }

The command line wins over the scenario's keys, and may name the program.

  $ try swap 2 'eager_limit = 0' 2>&1 | head -n 1
  error[deadlock]: ranks 0-1 wait for each other
  $ try swap 2 'eager_limit = 0' --eager-limit 1k
  mpistep: no error found in this run of 2 ranks
  $ try race 4 'rules = { delay { from = 1, by = "9us" } }' -n 3 ./traffic
  2 1
  mpistep: no error found in this run of 3 ranks

Overtaking is legal only where the program has allowed it. Anywhere else the report says so.

  $ try unordered_stream 2 'rules = { overtake {} }' --json report.json && jq .legal report.json
  2 1 4 3 5
  mpistep: no error found in this run of 2 ranks
  true
  $ try stream 2 'rules = { overtake {} }' --json report.json --trace run.trace && jq .legal report.json
  2 1 4 3 5
  note[scenario]: this run was outside MPI's guarantees: no correct library does this
    message  rank 1  MPI_Send  traffic.c:27 in count_up, from traffic.c:34, traffic.c:133
    was      overtaken by the next message to rank 0 (s.lua:3)
    seen     2 times, on rank 1
  mpistep: no error found in this run of 2 ranks
  false
  $ mpistep show run.trace | grep -c 'overtaken by the next'
  3

The seed decides a reordering, and the same seed gives the same run.

  $ for seed in 1 2 3 1; do try race 6 'rules = { reorder { to = 0 } }' --seed $seed 2>/dev/null; done
  1 3 5 2 4
  5 1 4 3 2
  4 5 2 3 1
  1 3 5 2 4
  $ for seed in 5 5; do try race 2 'on_finish = function() print(math.random(1000000)) end' --seed $seed; done 2>&1 | sort -u | wc -l
  3

A rule that selects nothing gets a warning, which --strict makes count.

  $ try race 2 'rules = { delay { tag = 99, by = "1us" } }'
  1
  warning[scenario]: s.lua:3: delay{} selected nothing
  mpistep: no error found in this run of 2 ranks
  $ try race 2 'rules = { delay { tag = 99, by = "1us" } }' --strict 2>/dev/null
  1
  [1]

A pinned choice that cannot happen shows what could.

  $ try race 3 'rules = { match { to = 0, nth = 1, source = 5 } }'
  mpistep: s.lua:3: the pinned choice cannot happen: rank 0's wildcard number 1 (traffic.c:11 in print_arrivals, from traffic.c:19, traffic.c:133) cannot take rank 5; it could take ranks 1-2
  [2]

A hook can fail the run. An error in one is the scenario's fault, and stops even an endless run.

  $ try race 4 'on_match = function(message) if message:values()[1] > 1 then fail("too big") end end'
  1 2 3
  error[scenario]: s.lua:3: too big
    at    rank 2  MPI_Send  traffic.c:21 in race, from traffic.c:133
    seen  2 times, on ranks 2-3
    step through it: mpistep debug --scenario s.lua
  [1]
  $ try endless 2 'on_send = function(message) return message.nothing.here end'
  mpistep: s.lua:3: attempt to index a nil value (field 'nothing')
  [2]
  $ try race 2 'on_arrival = function(message) message:drop() end' >/dev/null
  mpistep: s.lua:3: the message has left; only its on_send can still change it
  [2]
  $ try race 2 'on_send = function() while true do end end' >/dev/null
  mpistep: s.lua:3: stopped after too much work; is this an endless loop?
  [2]
  $ try race 2 'on_send = function() os.execute("touch escaped") end' >/dev/null
  mpistep: s.lua:3: attempt to index a nil value (global 'os'); a script has no access to files, commands or the clock
  [2]

Mistakes get the file, the line and the nearest right name.

  $ try race 2 'eager_limt = 0'
  mpistep: s.lua:3: scenario has no key "eager_limt"; did you mean "eager_limit"?
  [2]
  $ try race 2 'eager_limit = "12 kilo"'
  mpistep: s.lua:3: eager_limit: '12 kilo' is not a size such as 0, 4096, 64KiB, 1.5M or inf
  [2]
  $ try race 2 'platform = "two-swich"'
  mpistep: s.lua:3: unknown platform 'two-swich'; did you mean two-switch?
  [2]
  $ try race 2 'platform = "two-switch", hosts = "host01,hots99"'
  mpistep: s.lua:3: the platform has no host 'hots99'; did you mean host99?
  [2]
  $ try race 2 'rules = { delay { form = 1, by = "1us" } }'
  mpistep: s.lua:3: delay has no key "form"; did you mean "from"?
  [2]
  $ try race 2 'rules = { delay { by = 50 } }'
  mpistep: s.lua:3: by: "50" is not a time such as "50us", "1.5ms" or "2s"
  [2]
  $ try race 2 'rules = { protocol { use = "rendevous" } }'
  mpistep: s.lua:3: use: "rendevous" is unknown; did you mean "rendezvous"?
  [2]
  $ try race 2 'rules = { dealy { by = "1us" } }'
  mpistep: s.lua:3: attempt to call a nil value (global 'dealy'); did you mean 'delay'?
  [2]
  $ try race 2 'platform = "two-switch", rules = { slow { switch = "swich1", factor = 2 } }'
  mpistep: s.lua:3: unknown switch or host 'swich1'; did you mean switch1?
  [2]
  $ try race 2 'expect = { finding = "dedlock" }'
  mpistep: s.lua:3: finding: "dedlock" is unknown; did you mean "deadlock"?
  [2]
  $ try race 2 'stdin = "missing.txt"'
  mpistep: cannot open the scenario's stdin missing.txt: No such file or directory
  [2]
  $ try race 2 'ranks = = 2'
  mpistep: s.lua:3: unexpected symbol near '='
  [2]

A file as Windows saves it, with keys in another case, reads like a clean one.

  $ printf '\xef\xbb\xbfscenario {\r\n\tProgram = "traffic", Args = "race",\r\n\r\n\tRANKS = 3 -- three\r\n}' >windows.lua
  $ mpistep run --scenario windows.lua
  1 2
  mpistep: no error found in this run of 3 ranks

`test` holds scenarios to what they expect, explains each failure, and writes JUnit XML.

  $ mkdir suite && cat >suite/cases.lua <<'END'
  > local function case(name, keys)
  >     keys.name, keys.program = name, "../traffic.c"
  >     scenario(keys)
  > end
  > case("passes", { args = "swap", eager_limit = 0, expect = { finding = "deadlock", at = "swap" } })
  > case("<hangs> & \27[31m", { args = "swap", eager_limit = 0 })
  > case("elsewhere", { args = "swap", eager_limit = 0, expect = { finding = "deadlock", at = "traffic.c:1" } })
  > case("no such luck", { args = "swap", expect = "truncation" })
  > case("other output", { args = "race", ranks = 3, expect = { output = "2 1" } })
  > END
  $ echo 'switch { "a" } host { "h1", switch = "a" }' >suite/platform.lua
  $ mpistep test --junit results.xml suite | grep -vE '^       '
  ok    suite/cases.lua:3: passes
  FAIL  suite/cases.lua:3: <hangs> & \x1b[31m
        expected no error, but found deadlock
        error[deadlock]: ranks 0-1 wait for each other
  FAIL  suite/cases.lua:3: elsewhere
        expected deadlock at traffic.c:1, but found only another one
        error[deadlock]: ranks 0-1 wait for each other
  FAIL  suite/cases.lua:3: no such luck
        expected truncation, but found no error
        mpistep: no error found in this run of 2 ranks
  FAIL  suite/cases.lua:3: other output
        the output differs in line 1: expected "2 1", but got "1 2"
        mpistep: no error found in this run of 3 ranks
  1 passed, 4 failed
  $ xmllint --xpath 'concat(/testsuites/@tests, " ", /testsuites/@failures, " ", //testcase[2]/@name)' results.xml
  5 4 <hangs> & \x1b[31m
  $ mpistep test suite >/dev/null
  [1]
  $ mpistep run --scenario suite/cases.lua
  mpistep: suite/cases.lua holds 5 scenarios: pick one by name or number, as in --only 'passes', or run them all with `mpistep test`
  [2]
  $ mpistep run --scenario suite/cases.lua --only 'other output'
  1 2
  mpistep: no error found in this run of 3 ranks

A source is built again only when it, or a header of its, has changed.

  $ built() { mpistep test suite >/dev/null; ls ../cache/mpistep/*/; stat -c %i.%Y ../cache/mpistep/*/*; }
  $ before=$(built); [[ $(built) == "$before" ]]
  $ echo 'static int unused;' >>../cases.h; [[ $(built) != "$before" ]]

An endless run meets its time limit.

  $ write endless 2 'timeout = "200ms"' && mpistep test s.lua | sed -n '1,2p;$p'
  FAIL  s.lua:1: scenario 1
        it did not end within its time limit of 200ms
  0 passed, 1 failed

A sweep shows which factor decides.

  $ cat >sweep.lua <<'END'
  > sweep {
  >     name = "buffering", program = "traffic", args = "swap",
  >     vary = { eager_limit = { 0, 15, "1KiB" }, seed = range(1, 2) },
  >     expect = function(case) return case.eager_limit ~= "1KiB" and "deadlock" or nil end,
  > }
  > sweep {
  >     name = "order", program = "traffic", args = "race", platform = "two-switch",
  >     vary = { hosts = permutations { "host01", "host02", "host99" }, eager_limit = { "inf" } },
  >     expect = { same_output = true },
  > }
  > END
  $ mpistep test sweep.lua | grep -v 'no error found'
  ok    sweep.lua:1: buffering: 6 runs
                           deadlock  ok
        eager_limit  0            2   0
                     15           2   0
                     1KiB         0   2
        seed         1            2   1
                     2            2   1
        eager_limit alone decides
  FAIL  sweep.lua:6: order: 6 runs, 2 not as expected
                                           output 1  output 2
        eager_limit  inf                          4         2
        hosts        host01,host02,host99         1         0
                     host01,host99,host02         0         1
                     host02,host01,host99         1         0
                     host02,host99,host01         0         1
                     host99,host01,host02         1         0
                     host99,host02,host01         1         0
        hosts alone decides
  FAIL  sweep.lua:6: order: eager_limit=inf hosts=host01,host99,host02
        the output differs in line 1: 'order: eager_limit=inf hosts=host01,host02,host99' printed "1 2", but this one "2 1"
  FAIL  sweep.lua:6: order: eager_limit=inf hosts=host02,host99,host01
        the output differs in line 1: 'order: eager_limit=inf hosts=host01,host02,host99' printed "1 2", but this one "2 1"
  10 passed, 2 failed

A faulty file fails by itself, and the others still run.

  $ echo 'scenario { rank = 2 }' >faulty.lua && mpistep test faulty.lua windows.lua
  ERROR faulty.lua: (the file itself)
        faulty.lua:1: scenario has no key "rank"; did you mean "ranks"?
  ok    windows.lua:1: scenario 1
  1 passed, 1 failed
  [2]
  $ mkdir empty && mpistep test empty
  mpistep: there is no scenario in empty
  [2]

Ranks follow the placement.

  $ mpistep cc "$TESTDIR/../programs/process/ranks.c" -o ranks
  $ mpistep run --platform two-switch --hosts host99,host01 --per-host 2 --map cyclic ./ranks hosts | sort
  mpistep: no error found in this run of 4 ranks
  rank 0 is one of 2 on host99
  rank 1 is one of 2 on host01
  rank 2 is one of 2 on host99
  rank 3 is one of 2 on host01
  $ printf 'host02 slots=2\r\nhost99 slots=1' >hostfile && mpistep run --platform two-switch --hostfile hostfile --order reverse ./ranks hosts | sort
  mpistep: no error found in this run of 3 ranks
  rank 0 is one of 1 on host99
  rank 1 is one of 2 on host02
  rank 2 is one of 2 on host02
