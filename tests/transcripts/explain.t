mpistep explain.

  $ mpistep explain request-leak
  error[request-leak]: A request was never completed.
  
  Rule
    Each nonblocking operation must be completed by a wait or a successful test,
    or given up with MPI_Request_free, before MPI_Finalize. Storing a second
    request over the first loses it. A receive that is freed must still get its
    message.
  
  Example (- the fault, + its fix)
      int mine = rank, theirs, other = 1 - rank;
      MPI_Request requests[2] = {MPI_REQUEST_NULL, MPI_REQUEST_NULL};
      MPI_Isend(&mine, 1, MPI_INT, other, 0, MPI_COMM_WORLD, &requests[0]);
    - MPI_Irecv(&theirs, 1, MPI_INT, other, 0, MPI_COMM_WORLD, &requests[0]);
    + MPI_Irecv(&theirs, 1, MPI_INT, other, 0, MPI_COMM_WORLD, &requests[1]);
      MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
  
  Usual fix
    Give each operation its own request, and wait for all. Cancel a receive that
    is no longer needed, and then wait for it.
  
  Try it
    mpistep explain --example request-leak >example.c
    mpistep run -n 2 example.c
  $ mpistep explain 'error[deadlock]:' | head -n 1
  error[deadlock]: Ranks wait for each other, and none can go on.
  $ mpistep explain | head -n 2
  deadlock             Ranks wait for each other, and none can go on.
  livelock             The only ranks that can move poll for something that nothing will bring.
  $ mpistep explain dedlock
  mpistep: 'dedlock' is no kind of finding; did you mean 'deadlock'?
  [2]
  $ mpistep explain --example
  mpistep: name one kind of finding; `mpistep explain` lists them
  [2]

Each example gives its own kind of finding and no other, under the command that comes with it, and its fix gives none.

  $ kinds() { eval "$command" 2>&1 | sed -n 's/^\(error\|warning\|note\)\[\([a-z-]*\)\].*/\2/p; s/.*no error found.*/clean/p' | uniq | xargs; }
  $ for kind in $(mpistep explain | cut -d ' ' -f 1); do
  >   command=$(mpistep explain $kind | tail -n 1)
  >   mpistep explain --example $kind >example.c; faulty=$(kinds)
  >   mpistep explain --fixed $kind >example.c
  >   echo "$kind: $faulty; fixed: $(kinds)"
  > done
  deadlock: deadlock; fixed: clean
  livelock: livelock; fixed: clean
  truncation: truncation; fixed: clean
  type-mismatch: type-mismatch; fixed: clean
  collective-mismatch: collective-mismatch; fixed: clean
  buffer-modified: buffer-modified; fixed: clean
  buffer-overlap: buffer-overlap; fixed: clean
  buffer-access: buffer-access; fixed: clean
  buffer-lifetime: buffer-lifetime; fixed: clean
  argument-lifetime: argument-lifetime; fixed: clean
  unmatched-message: unmatched-message; fixed: clean
  request-leak: request-leak; fixed: clean
  invalid-argument: invalid-argument; fixed: clean
  call-order: call-order; fixed: clean
  rma-race: rma-race; fixed: clean
  rma-epoch: rma-epoch; fixed: clean
  wrong-result: wrong-result; fixed: clean
  crash: crash; fixed: clean
  exit-status: exit-status; fixed: clean
  divergence: divergence; fixed: clean
  resource-leak: resource-leak clean; fixed: clean
  portability: portability clean; fixed: clean
  scenario: scenario clean; fixed: clean
