Moving through a run. `at` prints the position, the event there, and any remark.

  $ cp "$TESTDIR/../programs/debugger/talk.c" . && mpistep cc -g talk.c -o talk
  $ mpistep run -n 3 --trace run.trace ./talk >/dev/null 2>&1
  $ at() {
  >     for keys; do
  >         mpistep debug --dump --size 120x5 --keys "v$keys" run.trace |
  >             sed -E -n '1s/.*event ([0-9]+).*/\1/p; 4{s/  .*//;p}; 5{/q quit/!s/^/;/p}' | tr -d '\n'
  >         echo
  >     done
  > }

By event, match, call of the selected rank, collective, phase and choice:

  $ at '' nnnp p Gn m mm mmM ss lss ']' ']}' ']}}{' o oo ooO ooo
  1 rank 0 call: MPI_Init
  3 rank 0 call: MPI_Comm_rank
  1 rank 0 call: MPI_Init; no earlier event
  105 rank 2 end: completed; no later event
  43 rank 0 match: receive #8 takes send #17 from 1, tag 7
  48 rank 2 match: receive #39 takes send #24 from 1, collective 1
  43 rank 0 match: receive #8 takes send #17 from 1, tag 7
  5 rank 0 call: MPI_Comm_size
  11 rank 1 call: MPI_Comm_rank
  57 rank 0 collective: MPI_Barrier, collective 1
  59 rank 0 phase: dissemination 0: signal, collective 1
  59 rank 0 phase: dissemination 0: signal, collective 1
  43 rank 0 match: receive #8 takes send #17 from 1, tag 7
  54 rank 0 match: receive #46 takes send #33 from 2, tag 7
  43 rank 0 match: receive #8 takes send #17 from 1, tag 7
  54 rank 0 match: receive #46 takes send #33 from 2, tag 7; no later choice

By the timeline's rows, with the arrows and with the mouse:

  $ at j '<Down><Down><Up>' '<Right>jj' '<WheelDown>'
  7 rank 0 call: MPI_Recv 1 x MPI_INT from any, tag 7
  7 rank 0 call: MPI_Recv 1 x MPI_INT from any, tag 7
  15 rank 1 call: MPI_Send 1 x MPI_INT to 0, tag 7
  45 rank 0 call: MPI_Recv 1 x MPI_INT from any, tag 7
  $ mpistep debug --dump --size 80x24 --keys 'v<Click 30,6>' run.trace | grep '^ rank [0-9] [a-z]*:'
   rank 1 call: MPI_Send 1 x MPI_INT to 0, tag 7  talk.c:33 in main
  $ mpistep debug --dump --keys '<Click 12,1>' run.trace | sed -n 2p
   1timeline>2queues 3buffers 4collectives 5topology 6source 7findings 8output

Jumps, and taking them back:

  $ at :13'<Enter>' '#1.5us<Enter>' oe oee oeeuu u e f ':999<Enter>'
  13 rank 1 call: MPI_Comm_size
  67 rank 1 arrival: send #51 from 2, collective 1
  17 rank 1 send: 1 x MPI_INT to 0, tag 7, eager
  43 rank 0 match: receive #8 takes send #17 from 1, tag 7
  43 rank 0 match: receive #8 takes send #17 from 1, tag 7
  1 rank 0 call: MPI_Init; no jump to undo
  1 rank 0 call: MPI_Init; this event is not about a message; m goes to the next match
  1 rank 0 call: MPI_Init; this run has no findings
  1 rank 0 call: MPI_Init; '999' is neither an event from 1 to 105 nor a time such as 38us

Search, which wraps around:

  $ at '/came first<Enter>' '/tag 7, eager<Enter>;' '/tag 7, eager<Enter>,' '/Came<Enter>' ';'
  87 rank 0 output: stdout: 1 came first
  33 rank 2 send: 1 x MPI_INT to 0, tag 7, eager
  33 rank 2 send: 1 x MPI_INT to 0, tag 7, eager; the search went on from the end
  1 rank 0 call: MPI_Init; no event has 'Came'
  1 rank 0 call: MPI_Init; there is no search to repeat; / starts one

Breakpoints take the scenarios' selectors, as pairs or as a table. A message stops at its send, or at its match if
the receive is what they name.

  $ at 'btag=7<Enter>' 'btag=7<Enter>cc' 'btag=7<Enter>ccC' 'btag=7<Enter>ccc' 'btag=7 nth=2<Enter>c'
  1 rank 0 call: MPI_Init; breakpoint 1 takes 2 events; c and C go to them
  33 rank 2 send: 1 x MPI_INT to 0, tag 7, eager; breakpoint 1: tag=7
  17 rank 1 send: 1 x MPI_INT to 0, tag 7, eager; breakpoint 1: tag=7
  105 rank 2 end: completed; the end of the run
  33 rank 2 send: 1 x MPI_INT to 0, tag 7, eager; breakpoint 1: tag=7 nth=2
  $ at 'bsize>8KiB<Enter>c' 'b{ from = { 2 }, collective = false }<Enter>c' 'bat=collect from=2<Enter>c'
  90 rank 0 send: 4096 x MPI_INT to 1, tag 8, rendezvous; breakpoint 1: size>8KiB
  33 rank 2 send: 1 x MPI_INT to 0, tag 7, eager; breakpoint 1: { from = { 2 }, collective = false }
  54 rank 0 match: receive #46 takes send #33 from 2, tag 7; breakpoint 1: at=collect from=2
  $ at 'bBarrier rank=2<Enter>c' 'btalk.c:16 nth=2<Enter>c' 'bkind=output<Enter>c' 'ob<Enter>gc'
  35 rank 2 call: MPI_Barrier; breakpoint 1: Barrier rank=2
  45 rank 0 call: MPI_Recv 1 x MPI_INT from any, tag 7; breakpoint 1: talk.c:16 nth=2
  87 rank 0 output: stdout: 1 came first; breakpoint 1: kind=output
  7 rank 0 call: MPI_Recv 1 x MPI_INT from any, tag 7; breakpoint 1: at="talk.c:16"
  $ at 'bcrossing=host comm=world<Enter>c' 'bcrossing=switch<Enter>' 'btag=7<Enter>B<Enter>c'
  17 rank 1 send: 1 x MPI_INT to 0, tag 7, eager; breakpoint 1: crossing=host comm=world
  1 rank 0 call: MPI_Init; breakpoint 1 takes 0 events
  105 rank 2 end: completed; the end of the run
  $ at 'btags=7<Enter>' 'bsize=big<Enter>' 'bcall=Sned<Enter>' 'bkind=message<Enter>' 'b{ os.exit() }<Enter>'
  1 rank 0 call: MPI_Init; the selector has no key "tags"; did you mean "tag"?
  1 rank 0 call: MPI_Init; size: "big" is not a size such as 4096, ">8KiB" or "<=64k"
  1 rank 0 call: MPI_Init; call: "Sned" is no MPI call; did you mean "MPI_Send"?
  1 rank 0 call: MPI_Init; kind: "message" is no kind of event such as call, send, match or output
  1 rank 0 call: MPI_Init; table:1: attempt to index a nil value (global 'os'); a script has no access to files, commands or the clock

A filter holds for steps and searches until it is lifted:

  $ at '&tag=8<Enter>n' '&tag=8<Enter>m' '&tag=8<Enter>o' '&tag=8<Enter>&<Enter>n'
  76 rank 1 call: MPI_Recv 4096 x MPI_INT from 0, tag 8
  92 rank 1 match: receive #77 takes send #90 from 0, tag 8
  1 rank 0 call: MPI_Init; no later choice passes the filter
  2 rank 0 return: MPI_Init

Commands go backwards with a minus, may be cut short, are completed, and are remembered:

  $ at 'G:-match<Enter>' ':mat<Enter>' ':coll<Tab><Enter>' ':match<Enter>:<Up><Enter>' ':brak<Enter>' ':end 3<Enter>'
  92 rank 1 match: receive #77 takes send #90 from 0, tag 8
  43 rank 0 match: receive #8 takes send #17 from 1, tag 7
  57 rank 0 collective: MPI_Barrier, collective 1
  48 rank 2 match: receive #39 takes send #24 from 1, collective 1
  1 rank 0 call: MPI_Init; unknown command 'brak'; did you mean 'break'?
  1 rank 0 call: MPI_Init; end takes no argument

The help lists every key on one screen.

  $ mpistep debug --dump --keys '?' run.trace
   talk  3 ranks  event 1/105  t=0ns                                     no error
   1timeline 2queues 3buffers 4collectives 5topology 6source 7findings 8output
   n p        next, previous event        R          select a rank
   m M        match                       j k        down, up
   s S        call of this rank           PgDn PgUp  by a page
   ] [        collective of this rank     > <        scroll right, left
   } {        phase of this rank          Enter      go to the row's event
   o O        wildcard or other choice    Tab S-Tab  next, previous view
   f F        finding                     Esc        back to the main screen
   c C        continue to a breakpoint    v          the timeline alone
   ; ,        hit of the search           w          what if: another choice
   G g        last, first event           :hosts     what if: these hosts
   e          other end of the message    W          list the branches
   d          where the ranks parted      T          other branch or side
   u          undo a jump                 D          branches side by side
   #          go to an event              :save      save as a scenario
   /          search                      !          this call in gdb
   b          set a breakpoint            C-c        end the run, or quit
   B          list and delete them        :          type a command
   &          keep to some events         ?          this help
   l h        next, previous rank         q          quit
  
   Views, and their own keys
   j/k more: each view's keys, the symbols, the commands  Esc back  ? help  q quit

Bad usage:

  $ mpistep debug run.trace
  mpistep: debug needs a terminal; `mpistep show TRACE` prints a trace, and --dump a screen
  [2]
  $ mpistep debug --dump
  mpistep: debug needs a program or a trace: mpistep debug [options] PROGRAM [args] | TRACE [TRACE]
  [2]
  $ mpistep debug --dump -n 2 run.trace
  mpistep: a trace has run already, so it takes no -n
  [2]
  $ mpistep debug --dump absent.trace
  mpistep: cannot read absent.trace: No such file or directory
  [2]
  $ mpistep debug run.trace --dump --keys '<Return>'
  mpistep: --keys: <Return> is not a key such as <Enter>, <Down>, <C-d> or <Click 10,4>
  [2]
  $ mpistep debug --dump --size 80 run.trace
  mpistep: --size: '80' is not a size such as 80x24, with sides from 1 to 1000
  [2]
  $ mpistep debug --dump --eager-limit much ./talk
  mpistep: --eager-limit: 'much' is not a size such as 0, 4096, 64KiB, 1.5M or inf
  [2]
