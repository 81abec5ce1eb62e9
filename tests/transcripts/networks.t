The queue model and SimGrid's flow model. Simulated times repeat exactly, so nothing here is timed.

  $ mpistep cc "$TESTDIR/../bench/lone.c" -o lone
  $ mpistep cc "$TESTDIR/../bench/workloads.c" -o workloads
  $ mpistep cc "$TESTDIR/../programs/networks/sleeper.c" -o sleeper
  $ picoseconds() { sqlite3 "$1.trace" 'SELECT max(time) FROM events'; }
  $ both() {
  >     for model in queue flow; do
  >         timeout 60 mpistep run --network $model --trace $model.trace "$@" >$model.txt 2>errors || cat errors
  >     done
  >     diff queue.txt flow.txt && cat flow.txt
  >     queue=$(picoseconds queue) flow=$(picoseconds flow)
  > }
  $ same() { both "$@" && ((queue == flow)) && echo "$flow ps"; }
  $ near() { both "$@" && ((10 * queue >= 7 * flow && 10 * queue <= 13 * flow)); }

A lone message takes the same time in both, eager or not: inside a host, across one switch and across three.

  $ for bytes in 0 1000000; do
  >     same --per-host 2 ./lone $bytes
  >     same --hosts node1,node2 ./lone $bytes
  >     same --hosts node1,node17 ./lone $bytes
  > done
  200800 ps
  1001280 ps
  1181280 ps
  50602400 ps
  83003840 ps
  83543840 ps

Under contention they give the same results, and times within 30%.

  $ near -n 32 ./workloads alltoall 1
  checksum 872960
  $ near -n 20 --platform two-switch --per-host 4 ./workloads alltoall 2
  checksum 270200
  $ near -n 20 --platform two-switch --per-host 4 ./workloads halo 100
  checksum 1216000

A run on flows repeats event for event.

  $ events() { both -n 20 --platform two-switch --per-host 4 ./workloads halo 3 && mpistep show flow.trace; }
  $ events >first && events | diff first -

After 46 days of sleep, a message still takes its time to the picosecond.

  $ same ./sleeper 4000000
  4000000000001001600 ps

A message may be on its way for days. One that would pass the time limit ends the run.

  $ platform() {
  >     echo "<?xml version='1.0'?><!DOCTYPE platform SYSTEM 'https://simgrid.org/simgrid.dtd'>
  >     <platform version='4.1'><cluster id='c' prefix='node' suffix='' radical='1-2' speed='1Gf' bw='$1' lat='1s'/>
  >     </platform>" >platform.xml
  > }
  $ platform 0.0625Bps && same --platform platform.xml ./lone 8000
  128258000000000000 ps
  $ platform 1e-9Bps && mpistep run --network flow --platform platform.xml ./lone 0
  mpistep: the run passed the limit of 50 days of simulated time
  [3]

A link that the platform switches off is not the program's fault.

  $ echo '0.5 0' >off
  $ echo "<?xml version='1.0'?><!DOCTYPE platform SYSTEM 'https://simgrid.org/simgrid.dtd'>
  > <platform version='4.1'><zone id='z' routing='Full'><host id='a' speed='1Gf'/><host id='b' speed='1Gf'/>
  > <link id='l' bandwidth='1GBps' latency='1s' state_file='off'/>
  > <route src='a' dst='b'><link_ctn id='l'/></route></zone></platform>" >failing.xml
  $ mpistep run --network flow --platform failing.xml ./lone 0 2>errors
  [3]
  $ grep mpistep: errors
  mpistep: SimGrid could not carry a message; does the platform switch a link off?

Flows work under stock smpirun too. SMPI's way of loading rules out the sanitizers.

  $ platform 1kBps
  $ settings=$(grep -oP -- '--cfg=[^"]+' "$TESTDIR/../../sim/smpi/flow_settings.h")
  $ [[ $(ldd "$BUILD/bin/mpistep") == *libasan* ]] || {
  >     MPISTEP_OPTIONS='--network flow --trace stock.trace' timeout 60 smpirun -quiet -np 2 \
  >         -platform platform.xml --log=root.thres:critical $settings ./lone 984 2>errors &&
  >         [[ $(picoseconds stock) == 3000000000000 ]]
  > }
