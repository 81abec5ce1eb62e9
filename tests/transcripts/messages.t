Faults of single messages and requests.

  $ mpistep cc -g "$TESTDIR/../programs/findings/messages.c" -o messages
  $ run() { mpistep run -n "$1" "${@:3}" ./messages "$2"; }

A truncation stops the run, unless the program has asked for error codes.

  $ run 4 too_long
  error[truncation]: rank 1 sent 40 bytes to a receive of 16 on rank 0
    send     rank 1  MPI_Send  10 x MPI_INT, tag 5  messages.c:11 in transfer, from messages.c:18, messages.c:88
    receive  rank 0  MPI_Recv   4 x MPI_INT, tag 5  messages.c:13 in transfer, from messages.c:18, messages.c:88
    seen     2 times, on ranks 0,2
    step through it: mpistep debug -n 4 ./messages too_long
  [1]
  $ run 2 too_long_with_errors_returned
  truncated: 7 8 0
  error[truncation]: rank 1 sent 12 bytes to a receive of 8 on rank 0
    send     rank 1  MPI_Send  3 x MPI_INT, tag 0  messages.c:26 in too_long_with_errors_returned, from messages.c:88
    receive  rank 0  MPI_Recv  2 x MPI_INT, tag 0  messages.c:28 in too_long_with_errors_returned, from messages.c:88
    then     MPI_Recv returned MPI_ERR_TRUNCATE, as the program's error handler asks
    step through it: mpistep debug -n 2 ./messages too_long_with_errors_returned
  [1]

One fault is one finding, however often it repeats. A name from the program stays text.

  $ run 4 wrong_type_often
  error[type-mismatch]: rank 1 sent MPI_INT where rank 0 receives MPI_FLOAT
    send     rank 1  MPI_Send  2 x MPI_INT, tag 5    messages.c:11 in transfer, from messages.c:36, messages.c:88
    receive  rank 0  MPI_Recv  2 x MPI_FLOAT, tag 5  messages.c:13 in transfer, from messages.c:36, messages.c:88
    seen     100 times, on ranks 0,2
    step through it: mpistep debug -n 4 ./messages wrong_type_often
  [1]
  $ run 2 wider_type
  error[type-mismatch]: rank 1 sent MPI_DOUBLE where rank 0 receives MPI_INT
    send     rank 1  MPI_Send  4 x MPI_DOUBLE, tag 5  messages.c:11 in transfer, from messages.c:41, messages.c:88
    receive  rank 0  MPI_Recv  4 x MPI_INT, tag 5     messages.c:13 in transfer, from messages.c:41, messages.c:88
    effect   the message is truncated from 32 bytes to 16
    step through it: mpistep debug -n 2 ./messages wider_type
  [1]
  $ run 2 wrong_member
  error[type-mismatch]: rank 1 sent MPI_INT where rank 0 receives MPI_FLOAT
    send     rank 1  MPI_Send  2 x particle\x1b[31m, tag 5                   messages.c:11 in transfer, from messages.c:56, messages.c:88
    receive  rank 0  MPI_Recv  2 x struct(3 x MPI_DOUBLE, MPI_FLOAT), tag 5  messages.c:13 in transfer, from messages.c:56, messages.c:88
    differs  at element 3 of the message, counting from 0
    step through it: mpistep debug -n 2 ./messages wrong_member
  [1]

Other layouts, shorter messages and bytes are no mismatch.

  $ run 2 legal_differences
  mpistep: no error found in this run of 2 ranks

What is left over at the end.

  $ run 4 never_received
  error[unmatched-message]: rank 1 sent a message that rank 0 never received
    send  rank 1  MPI_Send  1 x MPI_DOUBLE to rank 0, tag 3  messages.c:77 in never_received, from messages.c:88
    seen  3 times, on ranks 1-3
    step through it: mpistep debug -n 4 ./messages never_received
  [1]
  $ run 2 overwritten_request
  error[request-leak]: rank 1 never completed a request from MPI_Isend
    request      rank 1  MPI_Isend     1 x MPI_DOUBLE to rank 0, tag 0  messages.c:83 in overwritten_request, from messages.c:88
    overwritten  rank 1  MPI_Irecv                                      messages.c:84 in overwritten_request, from messages.c:88
    open at      rank 1  MPI_Finalize                                   messages.c:88 in main
    fix          wait for it before its variable takes another request, or give each its own
    seen         2 times, on ranks 0-1
    step through it: mpistep debug -n 2 ./messages overwritten_request
  [1]

An allowed finding is shown, but does not fail the run.

  $ run 2 overwritten_request --allow deadlock,request-leak
  error[request-leak]: rank 1 never completed a request from MPI_Isend
    request      rank 1  MPI_Isend     1 x MPI_DOUBLE to rank 0, tag 0  messages.c:83 in overwritten_request, from messages.c:88
    overwritten  rank 1  MPI_Irecv                                      messages.c:84 in overwritten_request, from messages.c:88
    open at      rank 1  MPI_Finalize                                   messages.c:88 in main
    fix          wait for it before its variable takes another request, or give each its own
    seen         2 times, on ranks 0-1
    step through it: mpistep debug -n 2 --allow deadlock,request-leak ./messages overwritten_request
  mpistep: 1 finding allowed
  $ run 2 overwritten_request --allow deadlock 2>/dev/null
  [1]

The same findings as JSON.

  $ run 2 too_long --json report.json 2>/dev/null
  [1]
  $ jq -c 'del(.. | .path?) | del(.findings), (.findings[] | del(.sites), .sites[])' report.json
  {"format":1,"schedules":1,"exhaustive":false,"outcome":"stopped","legal":true}
  {"kind":"truncation","severity":"error","message":"rank 1 sent 40 bytes to a receive of 16 on rank 0","notes":[],"occurrences":1,"ranks":"0"}
  {"rank":1,"ranks":"1","role":"send","call":"MPI_Send","detail":"10 x MPI_INT, tag 5","function":"transfer","file":"messages.c","line":11,"stack":[{"function":"too_long","file":"messages.c","line":18},{"function":"main","file":"messages.c","line":88}]}
  {"rank":0,"ranks":"0","role":"receive","call":"MPI_Recv","detail":"4 x MPI_INT, tag 5","function":"transfer","file":"messages.c","line":13,"stack":[{"function":"too_long","file":"messages.c","line":18},{"function":"main","file":"messages.c","line":88}]}
  $ run 2 legal_differences --json /dev/stdout 2>/dev/null | jq -c .
  {"format":1,"schedules":1,"exhaustive":false,"outcome":"completed","legal":true,"findings":[]}
