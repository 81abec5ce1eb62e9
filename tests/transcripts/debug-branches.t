What if: another choice makes a branch, which opens at that choice.

  $ cp "$TESTDIR/../programs/debugger/talk.c" . && mpistep cc -g talk.c -o talk
  $ screen() { mpistep debug -n 3 --dump --size "$1" --keys "v$2" ./talk; }
  $ screen 80x14 ow
   talk  3 ranks  event 43/105  t=1.003us                                no error
  >1timeline 2queues 3buffers 4collectives 5topology 6source 7findings 8output
   >rank 0                   rank 1                    rank 2
   node1                     node2                     node3
  
   Init :25                  Init :25                  Init :25
   Recv<any t7 :31           Send>0 t7 :33             Send>0 t7 :33
   |            .- What if ----------------------------------------.
   ?<-#17 4B----|>1 rank 0's wildcard 1 takes rank 2 (under way)   |
   Recv<any t7 :| 2 rank 1's send goes by rendezvous               |
   ?<-#33 4B----| 3 the hosts come in another order                |
   rank 0 match:'--------------------------------------------------'in collect, f~
   no error found in this run; o goes to its choices, w tries others
   j/k select  Enter pick  Esc close  ? help  q quit
  $ screen 80x24 ow1
   talk  3 ranks  branch 2/2  event 49/97  t=1.003us                      1 error
  >1timeline 2queues 3buffers 4collectives 5topology 6source 7findings 8output
   >rank 0                   rank 1                    rank 2
   node1                     node2                     node3
  
   Init :25                  Init :25                  Init :25
   Recv<any t7 :31           Send>0 t7 :33             Send>0 t7 :33
   |                         Barrier :34               Barrier :34
   ?<-#33 4B-------------------------------------------'
   Recv<any t7 :31           |                         Finalize :43
   ?<-#17 4B-----------------+                         |
   Barrier :34               Recv<0 t8 :41             |
   "2 came first"            |                         |
   Send>2 t8 :39             |                         |
   X Send>2 t8 :39           X Recv<0 t8 :41           X Finalize :43
  
  
  
   rank 0 match: receive #8 takes send #33 from 2, tag 7  talk.c:16 in collect, f~
   what if: rank 0's wildcard 1 takes rank 2 (under way)
   error[deadlock]: rank 0 waits for rank 2, which has reached MPI_Finalize
   parted: all ranks came to talk.c:34; then rank 0 went to talk.c:39, rank 2 to
   talk.c:43 and rank 1 to talk.c:41~
   this is branch 2; D compares it with branch 1, W lists all

Both are kept, and can be compared. The other cursor keeps with the one that moves.

  $ screen 80x14 ow1W | sed -n '7,12p'
   Recv<an.- Branches --------------------------------------------------.
   |      | 1 as it ran (no findings)                                   |
   ?<-#33 |>2 rank 0's wildcard 1 takes rank 2 (under way) (deadlock)   |
   Recv<an| 3 compare branch 2 with branch 1                            |
   ?<-#17 | 4 save branch 2 as a scenario                               |
   rank 0 '-------------------------------------------------------------'llect, f~
  $ screen 80x14 ow1T | head -n 1
   talk  3 ranks  branch 1/2  event 43/105  t=1.003us                    no error
  $ screen 100x22 ow1D
   talk  3 ranks  branch 2/2  event 49/97  t=1.003us                                          1 error
  >1 timeline 2 queues 3 buffers 4 collectives 5 topology 6 source 7 findings 8 output
   branch 1 event 43/105 as it ran                 |>branch 2 event 49/97 rank 0's wildcard 1 takes ~
   >rank 0         rank 1          rank 2          | >rank 0         rank 1          rank 2
   node1           node2           node3           | node1           node2           node3
                                                   |
   Init :25        Init :25        Init :25        | Init :25        Init :25        Init :25
   Recv<any t7 :31 Send>0 t7 :33   Send>0 t7 :33   | Recv<any t7 :31 Send>0 t7 :33   Send>0 t7 :33
   |               Barrier :34     Barrier :34     | |               Barrier :34     Barrier :34
   ?<-4B-----------'               |               | ?<-4B---------------------------'
   Recv<any t7 :31 |               |               | Recv<any t7 :31 |               Finalize :43
   ?<-4B---------------------------+               | ?<-4B-----------+               |
   Barrier :34     Recv<0 t8 :41   Finalize :43    | Barrier :34     Recv<0 t8 :41   |
   "1 came first"  |               exit 0          | "2 came first"  |               |
   Send>1 t8 :39   |                               | Send>2 t8 :39   |               |
   +==========16K=>*                               | X Send>2 t8 :39 X Recv<0 t8 :41 X Finalize :43
   Finalize :43    Finalize :43                    |
   rank 0 match: receive #8 takes send #17 from 1,~| rank 0 match: receive #8 takes send #33 from 2,~
   a receive on rank 0 takes rank 1's message in branch 1, but rank 2's message in branch 2
   cause: both messages fit the receive; in branch 2 it passes over branch 1's, whose route there is
   node2 > leaf1 > node1 (event 17)
   n/p step  m/M match  T other side  d difference  D one side  ? help  q quit
  $ screen 100x22 ow1DmT | sed -n 3p
  >branch 1 event 54/105 as it ran                 | branch 2 event 54/97 rank 0's wildcard 1 takes ~

A branch that is saved repeats its finding.

  $ screen 80x14 'ow1:save late.lua<Enter>' | tail -n 1
   saved; to repeat it: mpistep run --scenario late.lua
  $ mpistep run --scenario late.lua 2>&1 | head -n 2
  2 came first
  error[deadlock]: rank 0 waits for rank 2, which has reached MPI_Finalize
  $ screen 80x14 ':save late.lua<Enter>' | tail -n 1
   late.lua exists already; give another name

Its paths are relative to its own folder.

  $ mkdir kept && echo 'schedule { collective = "scan", plan = function() end }' >own.lua
  $ mpistep debug -n 3 --algorithm bcast=pipeline,segment=1KiB,scan=own.lua --dump --keys ':save kept/own.lua<Enter>' ./talk >/dev/null
  $ grep '\.\./' kept/own.lua
    program = "../talk",
    algorithm = "bcast=pipeline,segment=1KiB,scan=../own.lua",
  $ mpistep run --scenario kept/own.lua 2>&1 | tail -n 1
  mpistep: no error found in this run of 3 ranks

Another protocol, and other hosts:

  $ screen 100x24 'oew1' | grep -e 'what if' -e '^ rank [0-9] [a-z]*:'
   rank 1 choice: buffering 1 for #17: no  talk.c:33 in main
   what if: rank 1's send goes by rendezvous
  $ screen 80x14 'w1' | tail -n 1
  :hosts node1,node2,node3
  $ screen 80x24 ':hosts node3,node2,node1<Enter>' | sed -n 3,4p
   >rank 0                   rank 1                    rank 2
   node3                     node2                     node1
  $ screen 120x14 ':hosts nowhere<Enter>' | tail -n 1
   the default platform has no host 'nowhere' (it has node[1-64]); other hosts need --platform

Two traces open side by side at their first difference.

  $ mpistep run -n 3 --trace good.trace ./talk >/dev/null 2>&1
  $ mpistep run --scenario late.lua --trace bad.trace >/dev/null 2>&1
  [1]
  $ mpistep debug --dump --size 100x10 --keys v good.trace bad.trace | sed -n '2p;8,9p'
   good event 43/105 good.trace                    |>bad event 49/97 bad.trace
   rank 0 match: receive #8 takes send #17 from 1,~| rank 0 match: receive #8 takes send #33 from 2,~
   a receive on rank 0 takes rank 1's message in the good run, but rank 2's message in the bad~

The words after the program are the program's.

  $ mpistep debug --dump -n 2 --keys '8G' ./talk rude --dump | grep -c 'x1b'
  1
