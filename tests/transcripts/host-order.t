The host-order example is right with host99 last and wrong with it first, with no rule and no finding.

  $ cp "$TESTDIR"/../../scenarios/host-order/advect.c .
  $ record() { mpistep run --platform two-switch --per-host 4 --hosts "$2" --trace $1.trace advect.c; }
  $ record good 'host[01-04],host99'
  mass 3072.000 before, 3072.000 after
  mpistep: no error found in this run of 20 ranks
  $ record bad 'host99,host[01-04]'
  mass 3072.000 before, 1920.000 after
  mpistep: no error found in this run of 20 ranks

`diff` names the wildcard receive that passes over the row from host99.

  $ mpistep diff good.trace bad.trace >report.txt
  [1]
  $ grep -E '^a receive|^  (good|bad) (send|receive) ' report.txt | sed 's/, from advect.*//'
  a receive on rank 4 takes rank 0's message in the good run, but rank 8's message (its 2nd to rank 4) in the bad
    good send     rank 0  MPI_Isend  384 x MPI_DOUBLE to 4, tag 1, eager  advect.c:41 in send_row
    good receive  rank 4  MPI_Recv   384 x MPI_DOUBLE from any, tag 1     advect.c:48 in receive_row
    bad send      rank 8  MPI_Isend    0 x MPI_DOUBLE to 4, tag 1, eager  advect.c:41 in send_row
    bad receive   rank 4  MPI_Recv   384 x MPI_DOUBLE from any, tag 1     advect.c:48 in receive_row
  $ tr -s ' \n' ' ' <report.txt | grep -o 'route there is [^(]*host01'
  route there is host99 > switch2 > switch1 > host01

The message that it names is rank 8's row for the second step, and the first step's second receive takes it. So this
is the fault itself, and not two rows of one step in another order.

  $ event=$(sed -n 's/^  bad route .*(event \([0-9]*\))$/\1/p' report.txt)
  $ mpistep show --rank 8 --kind send --tag 1 bad.trace | awk -v event="$event" '/ to 4,/ && ++n && $1 == event { print n }'
  2
  $ mpistep show --rank 4 --kind match --tag 1 bad.trace | grep ' takes ' | grep -n "send #$event " | cut -d: -f1
  2

Routes name what a message passes in either direction, and between the lanes of one switch.

  $ mpistep show --routes --rank 4 --kind send --tag 1 bad.trace | sed -n 's/^ \{30,\}//p' | sort -u
  host01 > switch1 > host02
  host01 > switch1 > switch2 > host99
  $ mpistep run --platform fat-tree -n 32 --per-host 1 --trace tree.trace advect.c >/dev/null 2>&1
  $ mpistep show --routes --rank 4 --kind send --tag 1 tree.trace | sed -n 's/^ \{30,\}//p' | sort -u
  node5 > leaf1 > node1
  node5 > leaf1 > node9
