Each `verify` command on the example's page prints what the page shows, the table too.

  $ cp "$TESTDIR"/../../scenarios/neighbor-order/* .
  $ awk '/^\$ |^```/ { is_shown = /^\$ mpistep verify/ } is_shown' README.md >page.txt
  $ sed -n 's/^\$ //p' page.txt | while read -r command; do echo "\$ $command"; $command; done >computed.txt
  [1]
  $ diff page.txt computed.txt
  $ grep -oE ' (ok|wrong-data)\b' computed.txt | sort | uniq -c
       46  ok
       26  wrong-data
