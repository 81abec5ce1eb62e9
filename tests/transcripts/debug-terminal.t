The real program on a real terminal. Each step waits for what the screen, or one row of it, should show.

  $ cp "$TESTDIR/../programs/debugger/talk.c" . && mpistep cc -g talk.c -o talk
  $ mkdir scratch && export TMPDIR=$PWD/scratch LC_ALL=C.UTF-8
  $ terminal() { tmux -u -S socket -f /dev/null "$@"; }
  $ await() {
  >     for ((try = 0; try < 600; try++)); do
  >         terminal capture-pane -p | sed -n "${2-}p" | grep -q -e "$1" && return
  >         sleep 0.05
  >     done
  >     echo "never saw $1 in:"; terminal capture-pane -p
  > }
  $ enter() { terminal send-keys -l "clear; $1"; terminal send-keys Enter; }
  $ start() { enter "$1; echo \"status \$?, modes \$(stty -g | cmp - modes && echo kept)\""; }
  $ ending() {
  >     await 'status [0-9]'
  >     terminal capture-pane -p | grep -o 'status [0-9].*'
  >     terminal display -p 'alternate screen #{alternate_on}, mouse #{mouse_any_flag}, cursor #{cursor_flag}'
  >     enter 'echo $((6 * 7))'; await '^42'
  > }
  $ has_colour() { terminal capture-pane -e -p | grep -c -m 1 -E '\[([0-9]+;)*3[0-8][;m]'; }
  $ trap "terminal kill-server 2>/dev/null" EXIT
  $ terminal new-session -d -x 80 -y 24 'bash --norc'
  $ enter 'stty -g >modes; unset NO_COLOR; export TERM=xterm-256color'

Keys, arrows and the mouse:

  $ start 'mpistep debug -n 3 ./talk </dev/null'
  $ await 'event 1/.*no error'
  $ terminal send-keys n n; await 'event 3/'
  $ terminal send-keys Right; await '▸rank 1'
  $ terminal send-keys -l $'\e[<0;13;2M\e[<0;13;2m'; await '▸2queues'
  $ has_colour
  1

It follows the window's size, down to a tiny one and back.

  $ terminal send-keys 1; terminal resize-window -x 140 -y 45; await '▸1 timeline 2 queues'; await quit 45
  $ terminal capture-pane -p | sed -n '45s/.*  q/q/p'
  q quit
  $ terminal resize-window -x 12 -y 2; await '^ event 3/'
  $ terminal resize-window -x 80 -y 24; await '▸1timeline'

The terminal is restored when the user quits, and at a signal.

  $ terminal send-keys q; ending
  status 0, modes kept
  alternate screen 0, mouse 0, cursor 1
  $ start "NO_COLOR=1 sh -c 'echo \$\$ >pid; exec mpistep debug -n 3 ./talk'"; await 'no error'
  $ has_colour
  0
  [1]
  $ kill -TERM "$(cat pid)"; ending
  status 143, modes kept
  alternate screen 0, mouse 0, cursor 1

An endless run can be looked at while it goes on, and Ctrl-C ends it.

  $ start 'mpistep debug -n 3 ./talk endless'; await 'event [0-9]*/[0-9][0-9].*\(running\|paused\)'
  $ terminal send-keys g n; await 'event 2/'
  $ terminal send-keys -l ':hosts node3,node2,node1'; terminal send-keys Enter; await 'branch 2/2'
  $ terminal send-keys T; await 'branch 1/2  event 2/.*paused'
  $ terminal send-keys C-c; await 'event 2/.*interrupted'
  $ terminal send-keys q; ending
  status 0, modes kept
  alternate screen 0, mouse 0, cursor 1

Nothing is left behind. Even a crash restores the terminal.

  $ ls scratch
  $ mpistep run -n 3 --trace run.trace ./talk >/dev/null 2>&1
  $ start "ulimit -c 0; sh -c 'echo \$\$ >pid; exec mpistep debug run.trace'"; await 'no error'
  $ kill -ABRT "$(cat pid)"; ending
  status 134, modes kept
  alternate screen 0, mouse 0, cursor 1
