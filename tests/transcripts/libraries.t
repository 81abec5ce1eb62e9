Each rank has its own copy of the program's libraries, and of those that they need. They are found through $ORIGIN.

  $ programs=$TESTDIR/../programs/process
  $ library() { mpistep cc -g -shared "$programs/counter.c" -Lapp -Wl,-rpath,'$ORIGIN' "$@"; }
  $ run() { mpistep run --tag-output "$@" 2>&1 | grep -v '^mpistep: no error' | sort -s -k 1,1; }
  $ mkdir app && library -DNAME=inner -Wl,--default-symver,-soname,libi.so -o app/libi.so
  $ library -DNAME=outer -DINNER=inner -li -o app/libouter.so
  $ mpistep cc -g "$programs/counting.c" -Lapp -louter -Wl,-rpath,'$ORIGIN' -o app/main
  $ run app/main linked
  [0] inner begins
  [0] outer begins
  [0] outer ends with 2
  [0] inner ends with 20
  [1] inner begins
  [1] outer begins
  [1] outer ends with 4
  [1] inner ends with 40

So it is with a plugin, which shares the rank's libraries.

  $ library -DNAME=plugin -DINDIRECT -DINNER=inner -li -o app/libplugin.so
  $ run app/main plugin | grep '^.1'
  [1] inner begins
  [1] outer begins
  [1] plugin begins
  [1] libabsent.so: cannot open shared object file: No such file or directory
  [1] plugin ends with 2
  [1] outer ends with 0
  [1] inner ends with 20

Findings name the library's lines.

  $ mpistep run app/main crash >/dev/null
  error[crash]: rank 1 died of SIGABRT (aborted)
    at  rank 1  counter.c:38 in inner, from counter.c:35, counting.c:28, counting.c:31
    step through it: mpistep debug app/main crash
  [1]

A library with thread-local data in the static block cannot be copied, and the run says so once it is on a stack.

  $ echo '__thread int slot; int *slot_address(void) { return &slot; }' >slot.c
  $ library -DNAME=outer slot.c -ftls-model=initial-exec -o app/libouter.so
  $ mpistep run app/main crash 2>&1 | grep share
  mpistep: all ranks share the globals of libouter.so; if it keeps state there, link it statically

A library that is missing or damaged is named.

  $ truncate -s 5000 app/libouter.so; mpistep run app/main linked 2>&1 | sed "s|$PWD/||"
  mpistep: a library that the program needs is damaged, as ldd will show
  $ rm app/libouter.so; mpistep run app/main linked
  mpistep: the program needs libouter.so, which was not found; is its folder in LD_LIBRARY_PATH?
  [3]
