The timeline, alone on the screen (`v`). In the C locale its lines are ASCII.

  $ cp "$TESTDIR/../programs/debugger/talk.c" . && mpistep cc -g talk.c -o talk
  $ mpistep run -n 3 --trace run.trace ./talk >/dev/null 2>&1
  $ screen() { mpistep debug --dump --size "$1" --keys "v$2" "${3-run.trace}"; }

Wildcards take eager messages, and the answer goes by rendezvous.

  $ screen 72x21 G
   talk  3 ranks  event 105/105  t=7.321us                       no error
  >1timeline 2queues 3buffers 4coll 5topology 6source 7findings 8output
   rank 0                  rank 1                  >rank 2
   node1                   node2                   node3
  
   Init :25                Init :25                Init :25
   Recv<any t7 :31         Send>0 t7 :33           Send>0 t7 :33
   |                       Barrier :34             Barrier :34
   ?<-#17 4B---------------+                       |
   Recv<any t7 :31         |                       |
   ?<-#33 4B---------------------------------------+
   Barrier :34             Recv<0 t8 :41           Finalize :43
   "1 came first"          |                       exit 0
   Send>1 t8 :39           |
   +==============#90 16K=>*
   Finalize :43            Finalize :43
   exit 0                  exit 0
  
   rank 2 end: completed
   no error found in this run; o goes to its choices, w tries others
   n/p step  m/M match  e other end  d parted  w what if  ? help  q quit

The selected message runs down its sender's lane.

  $ screen 72x14 oo
   talk  3 ranks  event 54/105  t=1.003us                        no error
  >1timeline 2queues 3buffers 4coll 5topology 6source 7findings 8output
   >rank 0                 rank 1                  rank 2
   node1                   node2                   node3
   Init :25                Init :25                Init :25
   Recv<any t7 :31         Send>0 t7 :33           Send>0 t7 :33
   |                       Barrier :34             Barrier :34
   ?<-#17 4B---------------+                       #
   Recv<any t7 :31         |                       #
   ?<-#33 4B---------------------------------------'
   Barrier :34             Recv<0 t8 :41           Finalize :43
   rank 0 match: receive #46 takes send #33 from 2, tag 7  talk.c:16 in c~
   no error found in this run; o goes to its choices, w tries others
   n/p step  m/M match  e other end  d parted  w what if  ? help  q quit

In simulated time, with the packets of the rendezvous.

  $ screen 72x21 tzG
   talk  3 ranks  event 105/105  t=7.321us                       no error
  >1timeline 2queues 3buffers 4coll 5topology 6source 7findings 8output
            rank 0               rank 1               >rank 2
            node1                node2                node3
            Barrier :34          Recv<0 t8 :41        Barrier :34
    2.006us |                    |                    .done
            |                    |                    Finalize :43
    3.007us o<.#73 eager.........+                    |
            *<-#73 0B------------+                    |
            .done                |                    |
            "1 came first"       |                    |
            Send>1 t8 :39        |                    |
    4.008us +.......#90 request.>o                    |
            +===========#90 16K=>*                    |
    5.009us o<.#90 clear.........+                    |
    7.321us +..........#90 data.>o                    exit 0
            Finalize :43         Finalize :43
            exit 0               exit 0
   rank 2 end: completed
   no error found in this run; o goes to its choices, w tries others
   n/p step  m/M match  e other end  d parted  w what if  ? help  q quit

Ranks that behave alike share a lane. Any of them gets its own when it is selected.

  $ mpistep run -n 1024 --trace many.trace ./talk >/dev/null 2>&1
  $ screen 60x14 G many.trace | sed -n '1p;3,4p'
   talk  1024 ranks  event 75779/75779  t=15.6us     no error
   rank 0      rank 1      rank 2      3-1022      >rank 1023
   node1       node2       node3       1020 like 3 node1024
  $ screen 60x14 ':rank 700<Enter>' many.trace | sed -n 3,4p
   rank 0      rank 1      rank 2      3-699,701-~ >rank 700
   node1       node2       node3       1020 like 3 node701

A run with a finding opens there, with the cause in view.

  $ mpistep cc -g "$TESTDIR"/../../scenarios/halo-truncation/*.c -o diffusion
  $ mpistep run -n 8 --trace halo.trace ./diffusion 2>/dev/null
  [1]
  $ screen 80x24 '' halo.trace
   diffusion  8 ranks  event 1489/1525  t=427.8us                         1 error
  >1timeline 2queues 3buffers 4collectives 5topology 6source 7findings 8output
   >rank 0   rank 1    rank 2    rank 3    rank 4    rank 5    rank 6    rank 7
   node1     node2     node3     node4     node5     node6     node7     node8
   Recv<5 t0 Isend>0   Wait :87  Isend>0   Wait :78  Wait :78  Wait :78  Wait :78
   |         #         |         Wait :87  |         |         |         |
   *<=211K===========================================+         |         |
   Recv<6 t0 #         |         |         Isend>0   |         |         |
   |         #         |         |         Wait :87  |         |         |
   *<=211K=====================================================+         |
   Recv<7 t0 #         |         |         |         Isend>0   |         |
   |         #         |         |         |         Wait :87  |         |
   *<=211K===============================================================+
   Irecv<1   #         |         |         |         |         Isend>0   Isend>0
   X<=211K==='         |         |         |         |         Wait :87  Wait :87
   Isend>1   Finalize  |         |         |         |         |         |
   Waitall   |         |         |         |         |         |         |
   X error   |         |         |         |         |         |         |
   |         X Finali~ X Wait>0  X Wait>0  X Wait>0  X Wait>0  X Wait>0  X Wait>0
   rank 0 match: receive #1488 takes send #1413 from 1, tag 0 on comm 2
   error[truncation]: rank 1 sent 216000 bytes to a receive of 8192 on rank 0
   cause: all ranks made the same calls for 3 rounds; then rank 0 went to
   diffusion.c:76 and ranks 1-7 to diffusion.c:87
   n/p step  m/M match  e other end  d parted  w what if  ? help  q quit

`d` goes to where the ranks parted, and then to the other side of the fork.

  $ screen 120x6 d halo.trace | tail -n 2
   rank 1 call: MPI_Isend 27000 x MPI_DOUBLE to 0, tag 0 on comm 2  grid.c:79 in gather, from diffusion.c:87
   here rank 1 goes to diffusion.c:87, but rank 0 goes to diffusion.c:76
  $ screen 120x6 dd halo.trace | tail -n 2
   rank 0 call: MPI_Irecv 1024 x MPI_DOUBLE from 1, tag 0 on comm 2  grid.c:49 in update_halo, from diffusion.c:76
   here rank 0 goes to diffusion.c:76, but rank 1 goes to diffusion.c:87

The program's text cannot steer the terminal, and a wide character takes two columns.

  $ mpistep run -n 2 --trace rude.trace ./talk rude >/dev/null 2>&1
  $ screen 60x20 G rude.trace | grep -F '"'
   "\x1b[2J\x07\xff ?? 1"    |
  $ LC_ALL=C.UTF-8 screen 60x20 G rude.trace | grep -c '"\\x1b\[2J\\x07\\xff 漢 1"'
  1
  $ LC_ALL=C.UTF-8 screen 60x20 G rude.trace | grep -c '╞═.*▶●'
  1

On a screen of any size the position comes first.

  $ screen 16x3 n
   event 2/105
   Init :25  :
   ? help  q quit
  $ for size in 1x1 2x30 200x2 13x13 79x23 300x90; do
  >     mpistep debug --dump --size $size --keys 'tz2345678?w<Esc>:a<Esc>1' run.trace | wc -l
  > done | xargs
  1 30 2 13 23 90
