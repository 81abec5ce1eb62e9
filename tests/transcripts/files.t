MPI-IO: its findings, and what a search makes of files.

  $ mpistep cc -g "$TESTDIR/../programs/files/files.c" -o files
  $ brief() { grep -v '^  \(step through it\|repeat it\|seen\|then\)'; }
  $ run() { mpistep run -n 2 ./files "$1" 2>&1 | brief; }
  $ explore() { mpistep explore -n 2 --runs 12 ./files "$1" 2>&1 | brief; }

A missing file is no finding, but going on without it is.

  $ run unchecked_open
  error[invalid-argument]: MPI_File_close on rank 0: fh is MPI_FILE_NULL; opening "absent" had failed with MPI_ERR_NO_SUCH_FILE, which MPI only returns
    call     rank 0  MPI_File_close  files.c:128 in main
    earlier  rank 0  MPI_File_open   files.c:12 in open_as, from files.c:22, files.c:127

Views and modes.

  $ run bad_view
  error[invalid-argument]: MPI_File_set_view on rank 0: filetype (indexed(2 blocks, MPI_INT)) has displacements that decrease; in a view they must be in order
    call  rank 0  MPI_File_set_view  files.c:37 in bad_view, from files.c:127
  
  error[type-mismatch]: MPI_File_write on rank 1: datatype has MPI_INT where the view's etype has MPI_FLOAT
    call  rank 1  MPI_File_write     files.c:40 in bad_view, from files.c:127
    view  rank 1  MPI_File_set_view  files.c:39 in bad_view, from files.c:127
    fix   use the same basic types in both, or MPI_BYTE as the etype
  $ run read_only
  error[invalid-argument]: MPI_File_write on rank 0: fh was opened with MPI_MODE_RDONLY, which forbids writing
    call     rank 0  MPI_File_write  files.c:28 in read_only, from files.c:127
    earlier  rank 0  MPI_File_open   files.c:12 in open_as, from files.c:27, files.c:127

Accesses that are still under way.

  $ run split
  error[call-order]: MPI_File_write_all_begin on rank 0: the split collective on this file has not been ended
    call     rank 0  MPI_File_write_all_begin  files.c:47 in split, from files.c:127
    earlier  rank 0  MPI_File_write_all_begin  files.c:46 in split, from files.c:127
  
  error[buffer-modified]: rank 0 changed the buffer of a pending MPI_File_write_all_begin
    call    rank 0  MPI_File_write_all_begin  files.c:46 in split, from files.c:127
    change  element 0 of buf was 0 and is now 1
    wait    rank 0  MPI_File_write_all_end    files.c:49 in split, from files.c:127
    fix     wait for the operation before using its buffer
  $ run pending
  error[call-order]: rank 0 called MPI_File_close while its MPI_File_iread on that file was pending
    call     rank 0  MPI_File_close  files.c:56 in pending, from files.c:127
    pending  rank 0  MPI_File_iread  files.c:55 in pending, from files.c:127
    fix      wait for the request first
  $ run left_open
  warning[resource-leak]: rank 0 never freed a file from MPI_File_open
    made  ranks 0-1  MPI_File_open  1 file  files.c:12 in open_as, from files.c:17, files.c:92, files.c:127
    fix   call MPI_File_close once it has served
  mpistep: no error found in this run of 2 ranks

Members that disagree.

  $ run other_size
  error[collective-mismatch]: MPI_File_set_size has size 16 on rank 0, but size 17 on rank 1
    call  rank 0  MPI_File_set_size  size 16  files.c:64 in other_size, from files.c:127
    call  rank 1  MPI_File_set_size  size 17  files.c:64 in other_size, from files.c:127
  $ run other_name
  error[collective-mismatch]: MPI_File_open has the file "data.0" on rank 0, but the file "data.1" on rank 1
    call  rank 0  MPI_File_open  the file "data.0"  files.c:12 in open_as, from files.c:69, files.c:127
    call  rank 1  MPI_File_open  the file "data.1"  files.c:12 in open_as, from files.c:69, files.c:127
  $ run one_writer
  error[collective-mismatch]: rank 0 called MPI_File_write_all where rank 1 called MPI_File_close
    call   rank 0  MPI_File_write_all  files.c:77 in one_writer, from files.c:127
    call   rank 1  MPI_File_close      files.c:128 in main
    which  collective number 2 on the file "data"

A collective access may wait for all members. The debugger shows who has left it.

  $ rm data* && explore crossed
  error[deadlock]: ranks 0-1 wait for each other
    cycle   rank 0 waits for rank 1, which waits for rank 0
    waits   rank 0  MPI_File_write_at_all  on the file "data", without rank 1  files.c:85 in crossed, from files.c:127
    waits   rank 1  MPI_Recv               1 x MPI_INT from rank 0, tag 0      files.c:84 in crossed, from files.c:127
    parted  all ranks came to files.c:82; then rank 0 went to files.c:85 and rank 1 to files.c:84
    choice  rank 0  MPI_File_write_at_all                                      files.c:85 in crossed, from files.c:127
    when    it hangs when the MPI_File_write_at_all at files.c:85 on rank 0 waits for all ranks
  
  mpistep: 1 error found in 4 runs; --all searches on for others
  $ mpistep run --private-files -n 2 --trace crossed.trace ./files crossed
  mpistep: no error found in this run of 2 ranks
  $ mpistep show crossed.trace | grep -o -m 1 'MPI_File_write.*"'
  MPI_File_write_at_all 0 x MPI_INT on the file "data"
  $ mpistep diff crossed.trace crossed.trace | tail -n 1
    files  what MPI-IO read and wrote is not compared
  $ LC_ALL=C mpistep debug --dump --size 100x12 --keys ':search MPI_Send<Enter>4' crossed.trace | sed -n 3,4p
  MPI_File_write_at_all, collective 2 on the file "data"  direct  files.c:85
  not entered: rank 1   inside: none   left: rank 0

The order of a shared log's lines does not count, but that of other data does. The user's folder stays as it was.

  $ explore log_lines
  mpistep: no error found in 12 runs, not exhaustive
    because  the order of accesses to a file by its shared pointer or in atomic mode is only sampled
  $ explore log_numbers
  error[divergence]: the file data differs between two legal schedules
    default   data, byte 0: 00 00 00 00 01 00 00 00
    this run  data, byte 0: 01 00 00 00 00 00 00 00
    fix       if this is meant to vary, hide the text or the file's name with --mask REGEX, or accept
              any difference with --allow divergence
    when      it differs when rank 0 is slow
  
  mpistep: 1 error found in 8 runs; --all searches on for others
  $ ls
  crossed.trace
  files

Many ranks share one descriptor.

  $ (ulimit -n 210 && mpistep run -n 220 ./files log_lines) && sort -u log | wc -l
  mpistep: no error found in this run of 220 ranks
  220
