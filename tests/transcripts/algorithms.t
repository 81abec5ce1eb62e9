Every correct algorithm in real runs, at awkward sizes, on hosts that alternate between two switches, without
buffering, and with an operation that does not commute.

  $ mpistep cc -g "$TESTDIR/../programs/algorithms/every.c" -o every
  $ run() {
  >     local sizes=$1 ranks; shift
  >     for ranks in $sizes; do
  >         mpistep run -n "$ranks" --platform two-switch --hosts host01,host99,host02,host03,host04 --per-host 3 \
  >             --eager-limit 0 "${@/#/--algorithm=}" ./every $commuting 2>&1
  >     done | grep -v 'no error found'
  >     true
  > }

  $ run '1 7 13' barrier=linear bcast=linear gather=binomial scatter=binomial allgather=ring alltoall=linear \
  >     reduce=linear allreduce=rabenseifner scan=linear exscan=linear
  $ run '2 6 10' barrier=recursive-doubling bcast=knomial,radix=3,segment=100 allgather=neighbor-exchange \
  >     alltoall=pairwise reduce=knomial,radix=3,segment=100 allreduce=reduce-bcast
  $ run '8' bcast=binary,segment=100 allgather=recursive-doubling alltoall=scattered,window=3 reduce=binary,segment=100
  $ run '3 11' bcast=chain,segment=100 alltoall=bruck reduce=chain,segment=100
  $ run '5' bcast=pipeline,segment=100 reduce=pipeline,segment=100
  $ run '2 6 7' bcast=split-binary,segment=100 reduce=rabenseifner
  $ run '9' bcast=scatter-doubling reduce=binomial,segment=100
  $ run '5' bcast=scatter-ring
  $ for commuting in '' commuting; do
  >     for level in by-host by-switch; do run 11 {barrier,bcast,reduce,allreduce}=$level; done
  > done

Rings need an operation that commutes.

  $ commuting=commuting
  $ run '2 7' allreduce=ring reduce_scatter=ring
  $ run '3' allreduce=ring,segment=24
  $ commuting=
  $ run '3' allreduce=ring
  mpistep: --algorithm: the algorithm ring cannot serve this allreduce of 3 ranks: it needs an operation that commutes (rank 1, every.c:82 in call_the_rest, from every.c:108)

A two-level algorithm takes other routes under another order of the hosts. Only its results are compared then.

  $ mpistep cc -g "$TESTDIR/../../scenarios/host-order/energy.c" -o energy
  $ for hosts in 'host[01-04],host99' 'host99,host[01-04]'; do
  >     mpistep run --platform two-switch --hosts "$hosts" --per-host 4 --algorithm allreduce=by-switch \
  >         --trace "$((++runs)).trace" ./energy 2>/dev/null
  > done
  energy 13527.267498141444
  energy 13527.267498141446
  $ mpistep diff 1.trace 2.trace | grep rounding
    rounding      they differ by rounding only: by 1e-16 of their size at most
    output        1 line of rank 0 differs, by rounding only:
