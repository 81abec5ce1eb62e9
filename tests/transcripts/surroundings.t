What libc and the kernel keep for a process, each rank has for itself.

  $ mpistep cc -g "$TESTDIR/../programs/process/surroundings.c" -o ours
  $ run() { mpistep run --tag-output "$@" 2>&1 | grep -v '^mpistep: no error' | sort -s -k 1,1; }

Its place in strtok(), and in getopt(), even within a word and among operands.

  $ run ./ours tokens
  [0] <0><10><20>
  [1] <1><11><21>
  $ run ./ours grouped_options
  [0] a b s3 file
  [1] b a s4 other

The rounding mode, the floating-point flags and errno.

  $ run ./ours arithmetic
  [0] 0x1.5555555555556p-2, division by zero 1, errno 1
  [1] 0x1.5555555555555p-2, division by zero 0, errno 33

The environment, the working directory and the file mode mask.

  $ GIVEN=given run -n 3 ./ours environment
  [0] even unset
  [1] odd changed
  [2] odd given
  $ run -n 3 ./ours directories; stat -c '%n %a' mark work*/mark
  mark 644
  work1/mark 600
  work2/mark 644

The standard descriptors. Only rank 0 reads the real input.

  $ run -n 4 ./ours descriptors; cat duplicated reopened
  [0] rank 0 at last
  [1] rank 1 at last
  [2] rank 2 at last
  [3] rank 3 at first
  [3] rank 3 at last
  rank 0 at first
  rank 2 at first
  $ echo file >given; echo typed | run -n 3 ./ours raw_input
  [0] read 'typed'
  [1] read ''
  [2] read 'file'

The host and the time that it has used are simulated.

  $ run ./ours machine
  [0] node1 node1, 300 s, 300 s
  [1] node2 node2, 300 s, 300 s

Aligned memory is as fresh as any other.

  $ run ./ours aligned_memory
  [0] 0 stale bytes
  [1] 0 stale bytes

Exit handlers run in the reverse order of their registration.

  $ run ./ours handlers
  [0] registered last, status 0
  [0] registered first
  [1] registered last, status 0
  [1] registered first

One automatic array can overflow the stack, which can be made larger.

  $ mpistep run ./ours huge_array
  error[crash]: rank 0 had a stack overflow
    at   rank 0  surroundings.c:160 in huge_array, from surroundings.c:168
    fix  end the recursion, move large arrays to the heap, or raise --stack-size
    step through it: mpistep debug ./ours huge_array
  [1]
  $ smpicc -g "$TESTDIR/../programs/process/surroundings.c" -o stock -lm 2>/dev/null
  $ mpistep run -n 8 ./stock huge_array 2>&1 | head -n 1
  error[crash]: rank 0 had a stack overflow
  $ run --stack-size 40M ./ours huge_array
  [0] 0
  [1] 1

A tag starts every line, also one that was never finished.

  $ echo 'int puts(const char *), printf(const char *, ...); int main(void) { puts("a\n"); return !printf("b"); }' >open.c
  $ mpistep run --tag-output open.c 2>&1
  [0] a
  [0] 
  [1] a
  [1] 
  [0] b
  [1] b
  mpistep: no error found in this run of 2 ranks
