Windows in a trace, in the debugger and in a comparison.

  $ cp -r "$TESTDIR/../programs/races" "$TESTDIR/../programs/cases.h" . && cd races && mpistep cc -g tickets.c -o tickets
  $ mpistep run -n 3 --trace good.trace ./tickets >/dev/null 2>&1
  $ nth() { mpistep show "${@:2}" good.trace | awk '$1 ~ /^[0-9]+$/ { print $1 }' | sed -n "$1p"; }
  $ screen() { LC_ALL=C mpistep debug --dump --size "$1" --keys "$2" "${3:-good.trace}" | sed -E '1d; /^ (rank [0-9]+ )?[a-z]+: /q; /^$/d; s/^/|/'; }

  $ mpistep show --rank 1 --kind window,epoch,access,effect,contents good.trace | sed '1,/^$/d; s/, from .*//'
  event     time  rank  kind        what                                              where
     65  2.003us     1  window      window 2 created, 32 bytes in units of 4          table.h:15 in open_table
     66  2.003us     1  contents    bytes 0-31 on window 2
    153  6.008us     1  epoch       exclusive lock asked, target 0 on window 2        tickets.c:13 in main
    182  7.414us     1  epoch       exclusive lock #153 granted by 0 on window 2      tickets.c:13 in main
    193  8.415us     1  access      fetch 1 x MPI_INT to 0, bytes 0-3, MPI_SUM on window 2  tickets.c:16 in main
    200  10.42us     1  effect      fetch #193 is complete at the origin              tickets.c:16 in main
    201  10.42us     1  effect      fetch #193 is complete at the target              tickets.c:16 in main
    204  10.42us     1  access      put 1 x MPI_INT to 0, bytes 8-11 on window 2      tickets.c:19 in main
    209  12.42us     1  effect      put #204 is complete at the origin                tickets.c:19 in main
    210  12.42us     1  effect      put #204 is complete at the target                tickets.c:19 in main
    218  14.43us     1  epoch       exclusive lock #153 released, target 0 on window 2  tickets.c:20 in main
    272  21.44us     1  window      window 2 freed                                    tickets.c:21 in main

The view has each rank's epochs, the locks and operations on it, and its memory.

  $ fetch=$(nth 7 --kind effect)
  $ screen 80x24 ":$fetch<Enter>9"
  | 1timeline 2queues 3buffers 4coll 5topology 6source 7findings 8output>9windows
  |window 2  MPI_Win_allocate  table.h:15
  | rank 0: 32 bytes, no epoch
  |  #153   exclusive lock of rank 1         held               tickets.c:13
  |  #159   exclusive lock of rank 2         not yet granted    tickets.c:13
  |> #193   fetch by 1, bytes 0-3, SUM       done, unconfirmed  tickets.c:16
  |       0 |  [2] 100    0    0    0    0    0    0
  | rank 1: 32 bytes
  |  #153   exclusive lock on rank 0         held               tickets.c:13
  |> #193   fetch to 0, bytes 0-3, SUM       done, unconfirmed  tickets.c:16
  |       0 | 0  0  0  0  0  0  0  0
  | rank 2: 32 bytes
  |  #159   exclusive lock on rank 0         not yet granted    tickets.c:13
  |       0 | 0  0  0  0  0  0  0  0
   rank 0 effect: fetch #193 of 1 writes bytes 0-3 on window 2  tickets.c:16 in m~

Going back shows what the memory held then.

  $ screen 80x13 ":$fetch<Enter>e9hx"
  | 1timeline 2queues 3buffers 4coll 5topology 6source 7findings 8output>9windows
  |window 2  MPI_Win_allocate  table.h:15
  | rank 0: 32 bytes, no epoch
  |  #153   exclusive lock of rank 1         held               tickets.c:13
  |  #159   exclusive lock of rank 2         not yet granted    tickets.c:13
  |> #193   fetch by 1, bytes 0-3, SUM       under way          tickets.c:16
  |       0 |[01000000] 64000000  00000000  00000000
  |      16 | 00000000  00000000  00000000  00000000
  | rank 1: 32 bytes
   rank 1 access: fetch 1 x MPI_INT to 0, bytes 0-3, MPI_SUM on window 2

Before the first window, the view says where to go.

  $ screen 80x12 g9
  | 1timeline 2queues 3buffers 4coll 5topology 6source 7findings 8output>9windows
  |no window exists now
  |the next comes at event 55
   rank 0 call: MPI_Init  tickets.c:9 in main

In the timeline a lock is granted below the unlock that frees it, and the window takes the place of the queues.

  $ screen 100x22 ":$fetch<Enter>"
  |>1 timeline 2 queues 3 buffers 4 collectives 5 topology 6 source 7 findings 8 output 9 windows
  | >rank 0              rank 1               rank 2              |window 2
  | node1                node2                node3               | rank 0: 32 bytes, no epoch
  | Put>0 :19            Win_lock>0 :13       Win_lock>0 :13      |  exclusive lock of rank 1  held
  | Win_unlock>0 :20     |                    |                   |  exclusive lock of rank 2  not yet~
  | *<-#174 4B---------- |                    |                   |> fetch by 1, bytes 0-3, SUM  done,~
  | Win_free :21         .locked 0            |                   |       0 |  [2] 100    0    0
  | |                    Fetch_and_op>0 :16   |                   |      16 |   0    0    0    0
  | |                    Win_flush>0 :17      |                   | rank 1: 32 bytes
  | *<-#193 4B-----------'                    |                   |  exclusive lock on rank 0  held
  | |                    Put>0 :19            |                   |> fetch to 0, bytes 0-3, SUM  done,~
  | |                    Win_unlock>0 :20     |                   |       0 | 0  0  0  0  0  0  0  0
  |----------------------------------------------------------------------------------------------------
  |tickets.c:16  rank 1 MPI_Fetch_and_op
  |15      MPI_Win_lock(MPI_LOCK_EXCLUSIVE, (rank + 1) % size, 0, window);
  |16> MPI_Fetch_and_op(&one, &ticket, MPI_INT, 0, 0, MPI_SUM, window);
  |17  MPI_Win_flush(0, window);
  |18  const int signature = 100 + rank;
   rank 0 effect: fetch #193 of 1 writes bytes 0-3 on window 2  tickets.c:16 in main

A deadlock of locks has its cycle.

  $ mpistep run -n 3 --trace stuck.trace ./tickets cross >/dev/null 2>&1
  [1]
  $ screen 80x24 7 stuck.trace | grep -A 3 'who waits'
  |who waits for whom at event 175: a cycle
  |.-> rank 0         MPI_Win_lock  tickets.c:15   > rank 1
  || v rank 1         MPI_Win_lock  tickets.c:15   > rank 2
  |'-< rank 2         MPI_Win_lock  tickets.c:15   > rank 0

Runs differ where an operation first meets other values.

  $ mpistep run -n 3 --platform two-switch --hosts host01,host99,host02 --trace bad.trace ./tickets >/dev/null 2>&1
  $ mpistep diff good.trace bad.trace
  the runs first differ in what an operation of rank 2 leaves in rank 0's window
    good call     rank 2  MPI_Fetch_and_op  fetch #215 of 2 writes bytes 0-3 on window 2  tickets.c:16 in main
    bad call      rank 2  MPI_Fetch_and_op  fetch #164 of 2 writes bytes 0-3 on window 2  tickets.c:16 in main
    values        element 0 (MPI_INT) is 3 in the good run and 1 in the bad; 1 of 1 differs
    good earlier  rank 1  MPI_Fetch_and_op  fetch #193 of 1 writes bytes 0-3 on window 2  tickets.c:16 in main
    cause         operations took effect in another order in rank 0's window
    after it      2 messages or operations have other values and 3 calls are not in the other run;
                  this reaches ranks 0-2
    output        3 lines of ranks 0-2 differ; the first:
    good line     "ticket 0"
    bad line      "ticket 1"
  [1]
  $ mpistep diff good.trace good.trace
  the runs agree, in 24 messages, 6 one-sided operations and 3 lines of output
