Bad input gets one line that names the cause.

  $ cp "$TESTDIR/../programs/process/echo.c" . && mpistep cc echo.c -o echo

Commands and options.

  $ mpistep rnu
  mpistep: unknown command 'rnu'; did you mean 'run'?
  [2]
  $ mpistep run
  mpistep: no program given; try: mpistep run -n 4 program.c
  [2]
  $ mpistep run --eager-limt 4k ./echo
  mpistep: unknown option --eager-limt; did you mean --eager-limit?
  [2]
  $ mpistep run --eager-limit 4x ./echo
  mpistep: --eager-limit: '4x' is not a size such as 0, 4096, 64KiB, 1.5M or inf
  [2]
  $ mpistep run --eager-limit
  mpistep: --eager-limit needs a value: --eager-limit SIZE
  [2]
  $ mpistep run -n 0 ./echo
  mpistep: -n: '0' is not a whole number from 1
  [2]
  $ mpistep run --allow dedlock ./echo
  mpistep: --allow: 'dedlock' is no kind of finding; did you mean 'deadlock'?
  [2]
  $ mpistep run --strict=yes ./echo
  mpistep: --strict takes no value
  [2]
  $ mpistep run -n 99999999999 ./echo 2>&1 | cut -d: -f1,2
  mpistep: 99999999999 ranks are too many

Programs.

  $ mpistep run ./missing
  mpistep: cannot read the program ./missing: No such file or directory
  [2]
  $ mpistep run .
  mpistep: . is a folder with no recording, not a program
  [2]
  $ mpistep run $'./new\nline\e[31m'
  mpistep: cannot read the program ./new\x0aline\x1b[31m: No such file or directory
  [2]
  $ echo 'echo hello' >script && mpistep run ./script
  mpistep: ./script is neither a binary from `mpistep cc` or smpicc, nor a source file
  [2]
  $ mpicc.mpich echo.c -o mpich && mpistep run ./mpich
  mpistep: ./mpich is linked to another MPI library; rebuild it with `mpistep cc`, as in `make CC=mpistep-cc`
  [2]
  $ mpistep run true
  mpistep: true was not linked by `mpistep cc` or smpicc, or is damaged; rebuild it with `mpistep cc`, as in `make CC=mpistep-cc`
  [2]
  $ head -c 3000 echo >cut && mpistep run ./cut
  mpistep: ./cut was not linked by `mpistep cc` or smpicc, or is damaged; rebuild it with `mpistep cc`, as in `make CC=mpistep-cc`
  [2]
  $ echo 'int main(void) { return x; }' >broken.c && mpistep run broken.c 2>&1 | tail -n 1
  mpistep: broken.c does not compile

Outputs are checked before the run, and never overwrite its input.

  $ mpistep run --json no/such/folder.json ./echo
  mpistep: cannot write no/such/folder.json: No such file or directory
  [2]
  $ mpistep run --trace echo.c echo.c
  mpistep: --trace echo.c would overwrite an input of the run
  [2]
  $ echo node1 >nodes && mpistep run --hostfile nodes --json nodes ./echo; cat nodes
  mpistep: --json nodes would overwrite an input of the run
  node1
  $ mpistep run --json /dev/full ./echo >/dev/null
  mpistep: no error found in this run of 2 ranks
  mpistep: cannot write /dev/full: No space left on device
  [3]
  $ TMPDIR=/no/such/folder mpistep run ./echo
  mpistep: cannot make a temporary folder in /no/such/folder: No such file or directory
  [3]

What only SimGrid can find wrong with a platform gets one line too.

  $ platform() {
  >     printf '%s\n' '<?xml version="1.0"?>' '<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">' \
  >         "<platform version='4.1'><zone id='z' routing='Full'>$1<host id='b' speed='1Gf'/></zone></platform>" >p.xml
  >     mpistep run --platform p.xml "$TESTDIR/../bench/workloads.c" halo 1 2>&1 | sed "s|$PWD/||"
  > }
  $ platform "<host id='a' speed='fast'/>"
  mpistep: the simulator could not start: Parse error at p.xml:3: cannot parse number:fast
  $ platform "<host id='a' speed='1Gf'/>"
  mpistep: the platform has no route from a to b
