The built-in platforms are listed, and drawn with their ranks.

  $ export LC_ALL=C
  $ cp "$TESTDIR"/../programs/platforms/* .
  $ mpistep platform
  fat-tree       16 hosts to a leaf switch, with 8 uplinks: oversubscribed 2:1 (default)
  single-switch  all hosts on one switch
  two-switch     host[01-04] on one switch, host99 on another, and a slow trunk between
  dragonfly      groups of fully connected switches, with one long cable between any two groups
  
  Add a speed (qdr, fdr10, fdr, edr, hdr, ndr) or a number of hosts, as in fat-tree:hdr:256.
  A platform can also be a file: SimGrid XML, a Slurm topology.conf, ibnetdiscover output or Lua.
  $ LC_ALL=C.UTF-8 mpistep platform two-switch --hosts 'host99,host[01-02]' --per-host 4
  two-switch: 5 hosts, 2 switches; 12 ranks on 3 hosts
  
  switch1
  \xe2\x94\x9c\xe2\x94\x80 host01  (12.5GB/s, 500ns)  ranks 4-7 (esc)
  \xe2\x94\x9c\xe2\x94\x80 host02  (12.5GB/s, 500ns)  ranks 8-11 (esc)
  \xe2\x94\x9c\xe2\x94\x80 host[03-04]  (12.5GB/s, 500ns) (esc)
  \xe2\x94\x94\xe2\x94\x80 switch2  (3.125GB/s, 590ns to switch1) (esc)
     \xe2\x94\x94\xe2\x94\x80 host99  (12.5GB/s, 500ns)  ranks 0-3 (esc)
  $ mpistep platform -n 40
  fat-tree: 64 hosts, 8 switches; 40 ranks on 40 hosts
  
  spine[1-4]
  |- leaf1  (2 x 12.5GB/s, 90ns to spine[1-4])
  |  `- node[1-16]  (12.5GB/s, 500ns)  ranks 0-15
  |- leaf2  (2 x 12.5GB/s, 90ns to spine[1-4])
  |  `- node[17-32]  (12.5GB/s, 500ns)  ranks 16-31
  |- leaf3  (2 x 12.5GB/s, 90ns to spine[1-4])
  |  |- node[33-40]  (12.5GB/s, 500ns)  ranks 32-39
  |  `- node[41-48]  (12.5GB/s, 500ns)
  `- leaf4  (2 x 12.5GB/s, 90ns to spine[1-4])
     `- node[49-64]  (12.5GB/s, 500ns)
  $ mpistep platform fat-tree:ndr:16384 -n 5000
  fat-tree:ndr:16384: 16384 hosts, 1025 switches; 5000 ranks on 5000 hosts
  
  spine1
  `- leaf[1-1024]  (8 x 50GB/s, 220ns to spine1)  16 hosts each
     |- node[1-5000]  (50GB/s, 600ns)  ranks 0-4999
     `- node[5001-16384]  (50GB/s, 600ns)

Files are known by what they hold, and what had to be assumed is said.

  $ cp cluster.lua cluster.txt
  $ mpistep platform cluster.txt
  cluster.txt: 11 hosts, 5 switches
  
  spine[1-2]
  |- leaf1  (2 x 25GB/s, 130ns to spine[1-2])
  |  |- cn[01-04]  (25GB/s, 550ns)
  |  `- login  (4GB/s, 750ns)
  `- leaf2  (2 x 25GB/s, 130ns to spine[1-2])
     |- cn[05-08]  (25GB/s, 550ns)
     `- annex  (1GB/s, 5us to leaf2)
        `- far[1-2]  (12.5GB/s, 500ns)
  $ mpistep platform topology.conf
  mpistep: topology.conf gives no speeds or cables; assumed one EDR cable for each connection
  mpistep: topology.conf has no switch above all hosts; added a root switch, 'root', above east,west
  mpistep: assumed that a host with several cables uses only its first: cn04
  topology.conf: 9 hosts, 5 switches
  
  root
  |- east  (12.5GB/s, 90ns to root)
  |  |- leaf1  (12.5GB/s, 90ns to east)
  |  |  `- cn[01-04]  (12.5GB/s, 500ns)
  |  `- leaf2  (12.5GB/s, 90ns to east)
  |     `- cn[05-06],login  (12.5GB/s, 500ns)
  `- west  (12.5GB/s, 90ns to root)
     `- gpu[1-2]  (12.5GB/s, 500ns)
  $ mpistep platform fabric.ibnetdiscover
  mpistep: assumed that adapters with the same host name are one host: 4 adapters in 3 hosts
  mpistep: assumed that an adapter with no host name of its own is a host, named by its id: 1 adapter
  mpistep: left out the switches' own aggregation nodes: 1
  mpistep: assumed that a host with several cables uses only its first: cn3
  fabric.ibnetdiscover: 4 hosts, 2 switches
  
  Unmanaged-36-port-switch
  |- cn3,H-00b4  (6.82GB/s, 550ns)
  `- leaf1  (2 x 12.5GB/s, 90ns to Unmanaged-36-port-switch)
     |- cn2  (1GB/s, 750ns)
     `- cn10  (6.82GB/s, 550ns)
  $ mpistep platform zones.xml
  zones.xml: 11 hosts, 5 switches
  
  flat
  |- f[1-3,7].lan  (1GB/s, 2us)
  `- wall  (1GB/s, 10us to flat)
     `- desk  (125MB/s, 50us)
  rack
  `- r[1-2]  (1.25GB/s, 1us)
  tree-switch1
  `- t[0-1]
  tree-switch2
  `- t[2-3]

An output goes to a file, or to standard output.

  $ names() { jq -c '[.hosts, .switches]'; }
  $ mpistep platform two-switch --json | names
  [["host01","host02","host03","host04","host99"],["switch1","switch2"]]
  $ mpistep platform --json two-switch | names
  [["host01","host02","host03","host04","host99"],["switch1","switch2"]]
  $ mpistep platform --json -n 2 two-switch | jq -c '.ranks, .cables[-1]'
  ["host01","host02"]
  {"from":"switch1","to":"switch2","bandwidth":3125000000,"latency":5.9e-07}
  $ mpistep platform two-switch --json out.json >/dev/null; names <out.json
  [["host01","host02","host03","host04","host99"],["switch1","switch2"]]
  $ mpistep platform cluster.lua --xml cluster.lua
  mpistep: --xml would overwrite the platform cluster.lua
  [2]
  $ mpistep platform --xml zones.xml
  mpistep: --xml would overwrite zones.xml; if that is meant, name the platform too
  [2]
  $ mpistep platform two-switch --dot /dev/full
  mpistep: cannot write /dev/full: No space left on device
  [3]
  $ mpistep platform --json two-swich
  mpistep: unknown platform 'two-swich'; did you mean two-switch?
  [2]
  $ mpistep platform pingpong.txt
  mpistep: cannot read the platform pingpong.txt: No such file or directory
  [2]
  $ echo 'cn01 slots=4' >hostfile; mpistep platform hostfile
  mpistep: hostfile is not a platform: expected SimGrid XML, a Slurm topology.conf, ibnetdiscover output or Lua
  [2]

Names stay text.

  $ echo 'SwitchName=<s>&amp; Nodes=a"\N' >odd.conf
  $ mpistep platform odd.conf --dot - 2>/dev/null
  graph platform {
    rankdir=BT;
    h0 [label="a\"\\N"];
    s0 [label="<s>&amp;amp;", shape=box];
    h0 -- s0;
  }
  $ mpistep platform odd.conf --xml 2>/dev/null | mpistep platform /dev/stdin --json | names
  [["a\"\\N"],["<s>&amp;"]]
  $ printf 'SwitchName=s\033c Nodes=a\n' >odd.conf; mpistep platform odd.conf
  mpistep: odd.conf:1: the switch name 's\x1bc' has a blank or a control character
  [2]

Messages cost what they should: inside a host, across one switch, and across more.

  $ mpistep cc pingpong.c -o pingpong && mpistep cc shift.c -o shift
  $ run() { timeout 60 mpistep run --platform "$1" --hosts "$2" "./$3" 2>/dev/null; }
  $ run two-switch host01,host01,host02,host99 pingpong
  rank 1: 0.20us, 19.8GB/s
  rank 2: 1.00us, 12.1GB/s
  rank 3: 1.60us, 3.1GB/s
  $ run fat-tree:ndr:1024 node1,node2,node1000 pingpong
  rank 1: 1.20us, 42.7GB/s
  rank 2: 1.64us, 40.5GB/s
  $ run cluster.lua cn01,cn02,cn05,far1 pingpong
  rank 1: 1.10us, 23.2GB/s
  rank 2: 1.36us, 22.8GB/s
  rank 3: 6.33us, 1.0GB/s
  $ run zones.xml f1.lan,f7.lan,desk pingpong
  rank 1: 4.02us, 1.0GB/s
  rank 2: 62.13us, 0.1GB/s

Sixteen hosts spread over their leaf's eight uplinks, under spines and under a director switch.

  $ run fat-tree 'node[1-32]' shift
  6GB/s
  $ run fat-tree:512 'node[1-512]' shift
  6GB/s

The files in platforms/ are current, and stock SimGrid loads them.

  $ smpicc pingpong.c -o stock
  $ for name in single-switch two-switch fat-tree dragonfly; do
  >     file=$TESTDIR/../../platforms/$name.xml
  >     mpistep platform $name --xml | cmp - "$file"
  >     timeout 60 smpirun -quiet --log=root.thres:error -np 2 -platform "$file" ./stock | cut -d: -f1
  > done
  rank 1
  rank 1
  rank 1
  rank 1
