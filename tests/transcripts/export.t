`export` converts a trace. The program's file, its communicator and its output have names that try each format's
quoting; the function and the host get theirs afterwards.

  $ programs=$TESTDIR/../programs/export
  $ cp "$programs/tour.c" 'to<u>r".c' && mpistep cc -g 'to<u>r".c' -o tour
  $ record() { mpistep run -n 3 --platform two-switch --hosts host01,host99 --per-host 2 --trace "$@" >/dev/null 2>&1; }
  $ record run.trace ./tour
  $ cp run.trace plain.trace
  $ sqlite3 run.trace "UPDATE ranks SET host = CAST(x'3c2f3e0a22c0' AS TEXT) WHERE rank = 2;
  >     UPDATE frames SET function = 'f<&>' || char(7) WHERE function = 'exchange'"
  $ for ending in json otf2 svg; do mpistep export -o run.$ending run.trace; done
  $ ls -d run*
  run
  run.def
  run.json
  run.marker
  run.otf2
  run.svg
  run.trace

In JSON, each arrow runs forwards, between slices of its own inside the calls.

  $ jq -rf "$programs/arrows.jq" run.json
  collective: rank 0 MPI_Comm_split > to 1  ==>  rank 1 MPI_Comm_split > from 0
  collective: rank 1 MPI_Comm_split > to 2  ==>  rank 2 MPI_Comm_split > from 1
  collective: rank 2 MPI_Comm_split > to 0  ==>  rank 0 MPI_Comm_split > from 2
  collective: rank 1 MPI_Comm_split > to 0  ==>  rank 0 MPI_Comm_split > from 1
  collective: rank 2 MPI_Comm_split > to 1  ==>  rank 1 MPI_Comm_split > from 2
  collective: rank 0 MPI_Comm_split > to 2  ==>  rank 2 MPI_Comm_split > from 0
  message: rank 2 MPI_Send > to 0  ==>  rank 0 MPI_Recv > from 2
  message: rank 2 MPI_Isend > to 0  ==>  rank 0 MPI_Wait > from 2
  collective: rank 2 MPI_Ibcast > to 0  ==>  rank 0 MPI_Wait > from 2
  collective: rank 2 MPI_Ibcast > to 1  ==>  rank 1 MPI_Wait > from 2
  $ jq -r '.traceEvents[] | select(.name == "process_name" or .name == "output" or .name == "MPI_Send")
  >     | .args | .name // .what, .where // empty' run.json
  host01
  </>\x0a"\xc0
  MPI_Send 1 x MPI_INT to 0, tag 1 on a"b'c<d>&]]>\\ \\x1b[1m\\xff\\xef\\xbf\\xbf \xc3\xa9 (esc)
  to<u>r".c:16 in f<&>\x07, from to<u>r".c:50
  stdout: a"b'c<d>&]]>\\ \\x1b[1m\\xff\\xef\\xbf\\xbf \xc3\xa9 (esc)

In OTF2, peers and roots are counted within the communicator.

  $ definitions() { otf2-print -Werror -G "$1" | grep -E "^($2) " | sed -E 's/ <[0-9]+>//g; s/ +/ /g'; }
  $ definitions run.otf2 'SYSTEM_TREE_NODE|LOCATION_GROUP|GROUP|COMM'
  SYSTEM_TREE_NODE 0 Name: "two-switch", Class: "machine", Parent: UNDEFINED
  SYSTEM_TREE_NODE 1 Name: "host01", Class: "node", Parent: "machine::two-switch"
  SYSTEM_TREE_NODE 2 Name: "</>\x0a"\xc0", Class: "node", Parent: "machine::two-switch"
  LOCATION_GROUP 0 Name: "rank 0", Type: PROCESS, Parent: "node::host01", Creator: UNDEFINED
  LOCATION_GROUP 1 Name: "rank 1", Type: PROCESS, Parent: "node::host01", Creator: UNDEFINED
  LOCATION_GROUP 2 Name: "rank 2", Type: PROCESS, Parent: "node::</>\x0a"\xc0", Creator: UNDEFINED
  GROUP 0 Name: "", Type: COMM_LOCATIONS, Paradigm: "MPI", Flags: NONE, 3 Members: "rank 0", "rank 1", "rank 2"
  GROUP 1 Name: "MPI_COMM_WORLD", Type: COMM_GROUP, Paradigm: "MPI", Flags: NONE, 3 Members: 0 ("rank 0"), 1 ("rank 1"), 2 ("rank 2")
  COMM 0 Name: "MPI_COMM_WORLD", Group: "MPI_COMM_WORLD", Parent: UNDEFINED, Flags: NONE
  GROUP 2 Name: "a"b'c<d>&]]>\\ \\x1b[1m\\xff\\xef\\xbf\\xbf \xc3\xa9", Type: COMM_GROUP, Paradigm: "MPI", Flags: NONE, 3 Members: 2 ("rank 2"), 1 ("rank 1"), 0 ("rank 0") (esc)
  COMM 1 Name: "a"b'c<d>&]]>\\ \\x1b[1m\\xff\\xef\\xbf\\xbf \xc3\xa9", Group: "a"b'c<d>&]]>\\ \\x1b[1m\\xff\\xef\\xbf\\xbf \xc3\xa9", Parent: "MPI_COMM_WORLD", Flags: NONE (esc)
  $ definitions run.otf2 REGION | grep MPI_Send | sed "s|$PWD/||"
  REGION 12 Name: "MPI_Send" (Aka. "MPI_Send"), Descr.: "to<u>r".c:16 in f<&>\x07, from to<u>r".c:50", Role: POINT2POINT, Paradigm: "MPI", Flags: NONE, File: "to<u>r".c", Begin: 16, End: 16
  $ otf2-print -Werror run.otf2 | grep -E '^(MPI|NON)' | sort -sbk2,2 |
  >     sed -E 's/ <[0-9]+>//g; s/ +([0-9]) +[0-9]+ */ \1 /; s/ Communicator: "a.*",//; s/,? ?Request: [0-9]+//; s/ $//'
  MPI_COLLECTIVE_BEGIN 0
  MPI_COLLECTIVE_END 0 Operation: CREATE_HANDLE, Communicator: "MPI_COMM_WORLD", Root: NONE, Sent: 0, Received: 0
  MPI_RECV 0 Sender: 0 ("rank 2"), Tag: 1, Length: 4
  MPI_IRECV_REQUEST 0
  MPI_IRECV 0 Sender: 0 ("rank 2"), Tag: 2, Length: 16384
  NON_BLOCKING_COLLECTIVE_REQUEST 0
  NON_BLOCKING_COLLECTIVE_COMPLETE 0 Operation: BCAST, Root: 0 ("rank 2"), Sent: 0, Received: 8
  MPI_COLLECTIVE_BEGIN 1
  MPI_COLLECTIVE_END 1 Operation: CREATE_HANDLE, Communicator: "MPI_COMM_WORLD", Root: NONE, Sent: 0, Received: 0
  MPI_IRECV_REQUEST 1
  MPI_REQUEST_CANCELLED 1
  NON_BLOCKING_COLLECTIVE_REQUEST 1
  NON_BLOCKING_COLLECTIVE_COMPLETE 1 Operation: BCAST, Root: 0 ("rank 2"), Sent: 0, Received: 8
  MPI_COLLECTIVE_BEGIN 2
  MPI_COLLECTIVE_END 2 Operation: CREATE_HANDLE, Communicator: "MPI_COMM_WORLD", Root: NONE, Sent: 0, Received: 0
  MPI_SEND 2 Receiver: 2 ("rank 0"), Tag: 1, Length: 4
  MPI_ISEND 2 Receiver: 2 ("rank 0"), Tag: 2, Length: 16384
  MPI_ISEND_COMPLETE 2
  NON_BLOCKING_COLLECTIVE_REQUEST 2
  NON_BLOCKING_COLLECTIVE_COMPLETE 2 Operation: BCAST, Root: 0 ("rank 2"), Sent: 16, Received: 0
  $ otf2-marker run.otf2 | grep -o 'Text.*'
  Text: "stdout: a"b'c<d>&]]>\\ \\x1b[1m\\xff\\xef\\xbf\\xbf \xc3\xa9" (esc)

The picture is well-formed, and holds nothing but shapes and text.

  $ grep -oP '<\K\w+' run.svg | sort -u | xargs
  circle line marker path rect style svg text title
  $ texts() { xmllint --xpath "//*[local-name() = '$1' and contains(@class, '$2')]//text()" "$3" | grep '[^ ]'; }
  $ texts circle dim run.svg | sed 's/^#[0-9]* at [^ ]* //; s/ #[0-9]*//'
  receive
  to&lt;u&gt;r".c:22 in f&lt;&amp;&gt;\x07, from to&lt;u&gt;r".c:50
  stdout: a"b'c&lt;d&gt;&amp;]]&gt;\\ \\x1b[1m\\xff\\xef\\xbf\\xbf \xc3\xa9 (esc)
  $ texts text 'right dim' run.svg
  host01
  host01
  &lt;/&gt;\x0a"\xc0

It words the finding, and marks the call at fault, though the rank has passed that line again since.

  $ marked() { texts rect site "$1" | sed -n 's/^#[0-9]* at [^ ]* //p'; }
  $ record truncation.trace ./tour truncation; mpistep export -o truncation.svg truncation.trace
  $ texts text report truncation.svg | sed -n 1,3p
  error[truncation]: rank 0 sent 8 bytes to a receive of 4 on rank 1
    send     rank 0  MPI_Send  2 x MPI_INT, tag 0  to&lt;u&gt;r".c:36 in go_wrong, from to&lt;u&gt;r".c:54
    receive  rank 1  MPI_Recv  1 x MPI_INT, tag 0  to&lt;u&gt;r".c:38 in go_wrong, from to&lt;u&gt;r".c:54
  $ marked truncation.svg
  MPI_Send 2 x MPI_INT to 1, tag 0
  MPI_Recv 1 x MPI_INT from 0, tag 0
  $ texts line named truncation.svg | sed -n 's/^#[0-9]* at [^ ]* //p'
  2 x MPI_INT to 1, tag 0, eager
  $ record unmatched.trace ./tour unmatched; mpistep export -o unmatched.svg --calls 1 unmatched.trace
  $ marked unmatched.svg; grep -c 'class="named loose"' unmatched.svg
  MPI_Send 2 x MPI_INT to 1, tag 0
  1
  $ record mismatch.trace ./tour mismatch; mpistep export -o mismatch.svg --finding 2 mismatch.trace
  $ texts rect site mismatch.svg | grep -o '^#[0-9]*' >marked
  $ sqlite3 mismatch.trace "SELECT '#' || min(event) FROM calls JOIN names ON id = call
  >     WHERE name = 'MPI_Bcast' GROUP BY rank ORDER BY 1" | diff - <(sort marked)
  > #127

Traces of each released version export, with their findings.

  $ for sample in "$TESTDIR"/../samples/version-[12].trace; do
  >     for ending in json otf2 svg; do mpistep export --force -o old.$ending "$sample"; done
  >     jq -rf "$programs/arrows.jq" old.json | wc -l
  >     jq -r '.traceEvents[] | select(.cat == "finding") | .name' old.json
  >     otf2-print -Werror -A old.otf2 >/dev/null && otf2-marker old.otf2 | grep -c 'Text: "error'
  >     marked old.svg
  > done
  8
  error[invalid-argument]
  error[request-leak]
  error[deadlock]
  3
  MPI_Send on reversed
  2
  error[deadlock]
  1
  MPI_Recv 2 x MPI_INT from 1, tag 1
  MPI_Finalize

Of many ranks, a few have roomy lanes: the finding's, and their neighbours.

  $ mpistep run -n 40 --trace many.trace ./tour truncation >/dev/null 2>&1; mpistep export -o many.svg many.trace
  $ texts text 'right bold' many.svg | xargs; grep -c 'class="right dim".*>rank' many.svg
  rank 0 rank 1 rank 2 rank 3 rank 4 rank 5
  34

A picture can be of some ranks and events.

  $ mpistep export -o part.svg --rank 1 --events 35-43 "$TESTDIR/../samples/version-2.trace"
  $ texts text report part.svg | tail -n 1; texts rect edged part.svg | grep '^#'
  events 35-43, from 1.605us to 1.605us; left to right is order, not time
  #30 at 0ns: MPI_Bcast 2 x MPI_INT, root 0
  #39 at 1.605us: MPI_Recv 2 x MPI_INT from 0, tag 1

An unfinished trace exports what it has, and a call from a later release is a plain slice.

  $ cp plain.trace cut.trace
  $ sqlite3 cut.trace "SELECT 'DELETE FROM ' || name || ' WHERE event > 60;' FROM sqlite_schema
  >     WHERE type = 'table' AND sql LIKE '%time INTEGER NOT NULL%'" >cut.sql
  $ sqlite3 cut.trace '.read cut.sql' "UPDATE run SET events = 60, finished = 0;
  >     UPDATE names SET name = 'MPI_Novelty' WHERE name = 'MPI_Comm_split'"
  $ for ending in json otf2 svg; do mpistep export -o cut.$ending cut.trace; done 2>&1 | uniq -c
        3 mpistep: cut.trace is unfinished, so the export lacks the last events and all findings
  $ jq -rf "$programs/arrows.jq" cut.json >/dev/null && xmllint --noout cut.svg
  $ grep -c '"name":"MPI_Novelty"' cut.json; otf2-print -Werror cut.otf2 | grep -c 'LEAVE.*MPI_Novelty'
  3
  3

Nothing is overwritten unasked, and never the input or a stranger's files.

  $ cp run.trace trace.json; mkdir mine; touch mine/notes lone.def; ln -s run.trace link.svg
  $ cp run.trace damaged.trace; sqlite3 damaged.trace 'DELETE FROM calls WHERE event = 1'
  $ state() { find . -type f | sort | xargs -d '\n' cksum; find . -type d | sort; }
  $ before=$(state)
  $ refuse() { mpistep export "$@" 2>&1; echo "[$?]"; }
  $ { refuse -o run.json run.trace
  >   refuse -o run.otf2 run.trace
  >   refuse -o lone.otf2 run.trace
  >   refuse --force -o tour.otf2 run.trace
  >   refuse --force -o mine.otf2 run.trace
  >   refuse --force -o trace.json ./trace.json
  >   refuse --force -o link.svg run.trace
  >   refuse -o nowhere/run.svg run.trace
  >   refuse -o run.png run.trace
  >   refuse -o .otf2 run.trace
  >   refuse run.trace
  >   refuse -o new.json tour
  >   refuse -o new.json --rank 0 run.trace
  >   refuse -o new.svg --rank 3 run.trace
  >   refuse -o new.svg --finding 2 truncation.trace
  >   for ending in json otf2 svg; do refuse --force -o run.$ending damaged.trace; done
  >   export LSAN_OPTIONS=print_suppressions=0:suppressions=$TESTDIR/../programs/export/libotf2.supp
  >   for ending in json otf2 svg; do (ulimit -f 1; refuse --force -o run.$ending run.trace); done
  > } | paste -d ' ' - -
  mpistep: run.json exists; choose another name, or replace it with --force [2]
  mpistep: run.otf2 exists; choose another name, or replace it with --force [2]
  mpistep: lone.def exists; choose another name, or replace it with --force [2]
  mpistep: tour.otf2 needs the name tour for its folder of events, and that is taken; choose another name [2]
  mpistep: mine.otf2 needs the name mine for its folder of events, and that is taken; choose another name [2]
  mpistep: the export would overwrite its own input, ./trace.json [2]
  mpistep: the export would overwrite its own input, run.trace [2]
  mpistep: cannot write nowhere/run.svg: No such file or directory [2]
  mpistep: cannot tell a format from 'run.png'; -o takes NAME.json, NAME.otf2, NAME.svg, NAME.lua [2]
  mpistep: cannot tell a format from '.otf2'; -o takes NAME.json, NAME.otf2, NAME.svg, NAME.lua [2]
  mpistep: export takes a file to write and one trace: mpistep export [options] -o FILE TRACE [2]
  mpistep: tour is not an mpistep trace; mpistep run --trace FILE writes one [2]
  mpistep: a .json file holds the whole run; --rank, --events, --finding and --calls are for .svg [2]
  mpistep: --rank: the run has only 3 ranks, counted from 0 [2]
  mpistep: --finding: the trace has only 1 finding [2]
  mpistep: damaged.trace is damaged: event 1 is missing [2]
  mpistep: damaged.trace is damaged: event 1 is missing [2]
  mpistep: damaged.trace is damaged: event 1 is missing [2]
  mpistep: cannot write run.json: File too large [3]
  mpistep: cannot write run.otf2: File is too large [3]
  mpistep: cannot write run.svg: File too large [3]
  $ test "$before" = "$(state)"

The manual's queries give these answers.

  $ queries() { sed -n '/^```sql/,/^```$/{ s/^```sql/SELECT "--";/; /^```/d; p }' "$TESTDIR/../../docs/$1"; }
  $ queries queries.md | sqlite3 -bail unmatched.trace | sed -E 's/[0-9]+\.[0-9]$/TIME/; s/(^|\|)[0-9]{3}\|/\1EVENT|/'
  --
  MPI_Wait|to<u>r".c:25 in exchange, from to<u>r".c:50|3|TIME
  MPI_Wait|to<u>r".c:27 in exchange, from to<u>r".c:50|3|TIME
  MPI_Comm_split|to<u>r".c:47 in main|3|TIME
  MPI_Recv|to<u>r".c:19 in exchange, from to<u>r".c:50|1|TIME
  MPI_Finalize|to<u>r".c:56 in main|3|TIME
  MPI_Recv|to<u>r".c:38 in go_wrong, from to<u>r".c:54|2|TIME
  --
  0|1|3|16
  2|0|2|16388
  --
  to<u>r".c:36 in go_wrong, from to<u>r".c:54|1|4
  --
  EVENT|0|1|0|8|to<u>r".c:36 in go_wrong, from to<u>r".c:54
  --
  2|1|MPI_Ibcast|2|TIME
  --
  0|EVENT|MPI_Finalize|to<u>r".c:56 in main
  1|EVENT|MPI_Finalize|to<u>r".c:56 in main
  2|EVENT|MPI_Finalize|to<u>r".c:56 in main
  --
  to<u>r".c:17 in exchange, from to<u>r".c:50|1|16384
  to<u>r".c:36 in go_wrong, from to<u>r".c:54|3|16
  to<u>r".c:26 in exchange, from to<u>r".c:50|2|16
  to<u>r".c:16 in exchange, from to<u>r".c:50|1|4
  to<u>r".c:47 in main|6|0
  --
  --
