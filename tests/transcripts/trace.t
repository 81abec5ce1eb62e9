A trace holds every event of a run, and `show` prints them. Times depend on the platform, so they are masked.

  $ for name in exchange values ending; do
  >     cp "$TESTDIR/../programs/trace/$name.c" . && mpistep cc -g $name.c -o $name
  > done
  $ show() { mpistep show "$@" | sed -E 's/^( *[0-9]+) +[0-9.]+[pnum]?s  /\1     TIME  /'; }
  $ events() { show "$@" | sed '1,/^$/d'; }

  $ mpistep run -n 2 --trace run.trace ./exchange 2>/dev/null
  sum 6
  $ show run.trace | sed 's|^\(directory *\).*|\1HERE|'
  command    mpistep run -n 2 ./exchange
  directory  HERE
  ranks      2 on 2 hosts
  outcome    completed
  contents   42 events, 0 findings
  
  event     time  rank  kind        what                                              where
      1     TIME     0  call        MPI_Init                                          exchange.c:13 in main
      2     TIME     0  return      MPI_Init                                          exchange.c:13 in main
      3     TIME     0  call        MPI_Comm_rank                                     exchange.c:14 in main
      4     TIME     0  return      MPI_Comm_rank                                     exchange.c:14 in main
      5     TIME     0  call        MPI_Recv 3 x MPI_INT from any, tag 7              exchange.c:18 in main
      6     TIME     0  receive     3 x MPI_INT from any, tag 7                       exchange.c:18 in main
      7     TIME     1  call        MPI_Init                                          exchange.c:13 in main
      8     TIME     1  return      MPI_Init                                          exchange.c:13 in main
      9     TIME     1  call        MPI_Comm_rank                                     exchange.c:14 in main
     10     TIME     1  return      MPI_Comm_rank                                     exchange.c:14 in main
     11     TIME     1  call        MPI_Send 3 x MPI_INT to 0, tag 7                  exchange.c:7 in report, from exchange.c:16
     12     TIME     1  choice      buffering 1 for #13: yes                          exchange.c:7 in report, from exchange.c:16
     13     TIME     1  send        3 x MPI_INT to 0, tag 7, eager                    exchange.c:7 in report, from exchange.c:16
     14     TIME     1  return      MPI_Send                                          exchange.c:7 in report, from exchange.c:16
     15     TIME     1  call        MPI_Bcast 1 x MPI_INT, root 0                     exchange.c:22 in main
     16     TIME     1  collective  MPI_Bcast, root 0, collective 1                   exchange.c:22 in main
     17     TIME     1  choice      synchrony 1: no                                   exchange.c:22 in main
     18     TIME     1  phase       binomial 0: receive from parent, collective 1     exchange.c:22 in main
     19     TIME     1  receive     4 bytes from 0, collective 1                      exchange.c:22 in main
     20     TIME     0  arrival     send #13 from 1, tag 7
     21     TIME     0  choice      match 1 for #6: rank 1 of [1]                     exchange.c:18 in main
     22     TIME     0  match       receive #6 takes send #13 from 1, tag 7           exchange.c:18 in main
     23     TIME     0  return      MPI_Recv                                          exchange.c:18 in main
     24     TIME     0  output      stdout: sum 6
     25     TIME     0  call        MPI_Bcast 1 x MPI_INT, root 0                     exchange.c:22 in main
     26     TIME     0  collective  MPI_Bcast, root 0, collective 1                   exchange.c:22 in main
     27     TIME     0  choice      synchrony 1: no                                   exchange.c:22 in main
     28     TIME     0  phase       binomial 0: send to children, collective 1        exchange.c:22 in main
     29     TIME     0  send        4 bytes to 1, collective 1, eager                 exchange.c:22 in main
     30     TIME     0  phase       binomial done, collective 1                       exchange.c:22 in main
     31     TIME     0  return      MPI_Bcast                                         exchange.c:22 in main
     32     TIME     0  call        MPI_Finalize                                      exchange.c:23 in main
     33     TIME     1  arrival     send #29 from 0, collective 1
     34     TIME     1  match       receive #19 takes send #29 from 0, collective 1   exchange.c:22 in main
     35     TIME     1  phase       binomial done, collective 1                       exchange.c:22 in main
     36     TIME     1  return      MPI_Bcast                                         exchange.c:22 in main
     37     TIME     1  call        MPI_Finalize                                      exchange.c:23 in main
     38     TIME     0  return      MPI_Finalize                                      exchange.c:23 in main
     39     TIME     0  exit        status 0
     40     TIME     1  return      MPI_Finalize                                      exchange.c:23 in main
     41     TIME     1  exit        status 0
     42     TIME     1  end         completed
  $ ls run.*
  run.trace

The same run gives the same events.

  $ mpistep run -n 2 --trace again.trace ./exchange >/dev/null 2>&1
  $ mpistep show --payloads run.trace >run.txt
  $ mpistep show --payloads again.trace | diff run.txt -

Filters follow a message from its call to its match, and combine.

  $ events --tag 7 --rank 0 --kind arrival,match run.trace
  event     time  rank  kind        what                                              where
     20     TIME     0  arrival     send #13 from 1, tag 7
     22     TIME     0  match       receive #6 takes send #13 from 1, tag 7           exchange.c:18 in main
  $ events --at exchange.c:16 --kind send,match run.trace
  event     time  rank  kind        what                                              where
     13     TIME     1  send        3 x MPI_INT to 0, tag 7, eager                    exchange.c:7 in report, from exchange.c:16
     22     TIME     0  match       receive #6 takes send #13 from 1, tag 7           exchange.c:18 in main
  $ events --call bcast --kind send --payloads run.trace
  event     time  rank  kind        what                                              where
     29     TIME     0  send        4 bytes to 1, collective 1, eager                 exchange.c:22 in main
                                    06000000
  $ events --events 23-24 run.trace
  event     time  rank  kind        what                                              where
     23     TIME     0  return      MPI_Recv                                          exchange.c:18 in main
     24     TIME     0  output      stdout: sum 6
  $ events --tag 8 run.trace
  no event matches the filters

  $ mpistep show --kind send,recieve run.trace
  mpistep: --kind: 'recieve' is not a kind of event; did you mean receive?
  [2]
  $ mpistep show --call MPI_Brodcast run.trace
  mpistep: --call: 'MPI_Brodcast' is not an MPI call; did you mean MPI_Bcast?
  [2]
  $ mpistep show --at exchange.c:x run.trace
  mpistep: --at: 'exchange.c:x' is not a place such as grid.c:88 or grid.c
  [2]
  $ mpistep show --events 9-3 run.trace
  mpistep: --events: '9-3' is not a range of events such as 10-20, 10- or 15
  [2]
  $ mpistep show --events 500- run.trace
  mpistep: --events: the trace has only 42 events
  [2]
  $ mpistep show --rank 2 run.trace
  mpistep: --rank: the run has only 2 ranks, counted from 0
  [2]
  $ mpistep show
  mpistep: show takes one trace: mpistep show [options] TRACE
  [2]

Payloads are decoded by their type signatures, as far as they were kept.

  $ mpistep run -n 1 --trace values.trace --trace-payload 64 ./values 2>/dev/null
  $ events --kind send --payloads values.trace | sed -n 's/^ \{30,\}//p'
  -9223372036854775808 -1 9223372036854775807
  0 255
  0.1 0.30000000000000004 -0 1e+300 inf
  0.1 16777216
  1+2i 0.5-1i
  "red\x1b[31m\x0a"
  62797465 73
  1 3 5
  {"He" 4.0026 1 -1} {"Ne" 20.18 2 0}
  0 0 0 0 0 0 0 0 ... (64 of 1048576 bytes kept)

A reader that goes away ends it quietly. Other failures to write are reported.

  $ mkfifo pipe
  $ (trap '' PIPE; exec 3<>pipe 4>pipe 3<&-; mpistep show run.trace >&4)
  $ mpistep show run.trace >/dev/full
  mpistep: cannot write to standard output: No space left on device
  [3]

A crash leaves a finished trace, and so does a simulator that is killed.

  $ mpistep run -n 2 --trace crash.trace ./ending crash 2>/dev/null
  [1]
  $ events --kind match,crash,end crash.trace
  event     time  rank  kind        what                                              where
     14     TIME     1  match       receive #12 takes send #6 from 0, tag 7           ending.c:14 in main
     18     TIME     1  crash       SIGSEGV                                           ending.c:17 in main
     19     TIME     1  end         stopped
  
  error[crash]: rank 1 died of SIGSEGV (segmentation fault)
    at  rank 1  ending.c:17 in main
  $ mpistep run -n 2 --trace kill.trace ./ending kill 2>/dev/null
  [1]
  $ events --kind match,end kill.trace | head -n 3
  event     time  rank  kind        what                                              where
     14     TIME     1  match       receive #12 takes send #6 from 0, tag 7           ending.c:14 in main
     18     TIME     1  end         killed, SIGKILL

Findings read as they did in the run, and filters say what they hide.

  $ mpistep run -n 2 --trace deadlock.trace ./ending deadlock 2>report.txt
  [1]
  $ events --findings deadlock.trace >findings.txt
  $ grep -v 'mpistep debug' report.txt | diff findings.txt - && head -n 1 findings.txt
  error[deadlock]: ranks 0-1 wait for each other
  $ events --findings --call MPI_Ssend deadlock.trace
  the filters hide 1 finding

If mpistep itself is killed, the older trace stays, and the draft can be read.

  $ cp run.trace older
  $ mpistep run -n 2 --trace run.trace ./ending spin >/dev/null 2>&1 &
  $ for try in $(seq 600); do
  >     cp run.trace.partial copy && events copy | grep -q match && break
  >     sleep 0.1
  > done 2>/dev/null
  $ mpistep show run.trace.partial
  mpistep: run.trace.partial is still being written; let its run end, or interrupt it
  [2]
  $ kill -9 $! && wait $! 2>/dev/null
  [137]
  $ cmp run.trace older
  $ show --kind match run.trace.partial | grep -v ^directory
  command    mpistep run -n 2 ./ending spin
  ranks      2 on 2 hosts
  outcome    unfinished: mpistep was killed, so the last events and all findings are missing
  contents   17 events, 0 findings
  
  event     time  rank  kind        what                                              where
     14     TIME     1  match       receive #12 takes send #6 from 0, tag 7           ending.c:14 in main

The next run replaces the draft.

  $ mpistep run -n 2 --trace run.trace ./exchange >/dev/null 2>&1
  $ ls run.trace*
  run.trace

A full disk or a bad path costs one line, and no older file.

  $ cp run.trace older
  $ (ulimit -f 100; mpistep run -n 2 --trace run.trace ./exchange)
  mpistep: cannot write the trace run.trace: File too large
  [3]
  $ cmp run.trace older && ls run.trace*
  run.trace
  $ mpistep run -n 2 --trace missing/run.trace ./exchange
  mpistep: cannot write the trace missing/run.trace: No such file or directory
  [2]
  $ mpistep run -n 2 --trace pipe ./exchange
  mpistep: cannot write the trace pipe: it is not a regular file
  [2]

Files that cannot be shown.

  $ overwrite() { cp run.trace "$1" && dd of="$1" bs=1 seek="$2" conv=notrunc 2>/dev/null; }
  $ mpistep show missing.trace
  mpistep: cannot read missing.trace: No such file or directory
  [2]
  $ : >empty.trace && mpistep show empty.trace
  mpistep: empty.trace is empty
  [2]
  $ mpistep show exchange.c
  mpistep: exchange.c is not an mpistep trace; mpistep run --trace FILE writes one
  [2]
  $ head -c 5000 run.trace >short.trace && mpistep show short.trace
  mpistep: short.trace is cut short: it has 5000 of its * bytes (glob)
  [2]
  $ head -c 8192 /dev/zero | overwrite damaged.trace 4096 && mpistep show damaged.trace
  mpistep: damaged.trace is damaged: database disk image is malformed
  [2]
  $ printf '\143' | overwrite newer.trace 63 && mpistep show newer.trace
  mpistep: newer.trace is a trace of version 99, and this mpistep reads up to version 3; use a newer one
  [2]

Every release opens the traces of earlier ones, whole.

  $ mpistep show --payloads "$TESTDIR/../samples/version-1.trace" | diff "$TESTDIR/../samples/version-1.txt" -
  $ mpistep show --payloads "$TESTDIR/../samples/version-2.trace" | diff "$TESTDIR/../samples/version-2.txt" -
  $ mpistep show --payloads "$TESTDIR/../samples/version-3.trace" | diff "$TESTDIR/../samples/version-3.txt" -
