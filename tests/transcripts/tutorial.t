The tutorial's screens are those that its keys give. scripts/play-tutorial prints it with fresh ones.

  $ "$TESTDIR/../../scripts/play-tutorial" | diff "$TESTDIR/../../docs/tutorial.md" -
