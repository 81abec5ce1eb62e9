<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<platform version="4.1">
  <zone id="the fabric" routing="Full">
    <prop id="mpistep fabric" value="1"/>
    <prop id="mpistep switch 1" value="leaf1"/>
    <prop id="mpistep switch 2" value="leaf2"/>
    <prop id="mpistep switch 3" value="leaf3"/>
    <prop id="mpistep switch 4" value="leaf4"/>
    <prop id="mpistep switch 5" value="spine1"/>
    <prop id="mpistep switch 6" value="spine2"/>
    <prop id="mpistep switch 7" value="spine3"/>
    <prop id="mpistep switch 8" value="spine4"/>
    <zone id="the cables" routing="None"/>
    <link id="loopback" bandwidth="20GBps" latency="200ns" sharing_policy="FATPIPE"/>
    <link id="crossbar" bandwidth="1EBps" latency="0s" sharing_policy="FATPIPE"/>
    <link id="node1 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node2 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node3 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node4 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node5 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node6 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node7 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node8 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node9 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node10 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node11 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node12 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node13 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node14 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node15 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node16 on leaf1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node17 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node18 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node19 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node20 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node21 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node22 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node23 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node24 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node25 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node26 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node27 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node28 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node29 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node30 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node31 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node32 on leaf2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node33 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node34 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node35 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node36 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node37 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node38 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node39 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node40 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node41 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node42 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node43 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node44 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node45 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node46 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node47 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node48 on leaf3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node49 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node50 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node51 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node52 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node53 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node54 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node55 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node56 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node57 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node58 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node59 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node60 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node61 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node62 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node63 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node64 on leaf4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf1 to spine1" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf1 to spine1 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf1 to spine2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf1 to spine2 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf1 to spine3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf1 to spine3 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf1 to spine4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf1 to spine4 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf2 to spine1" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf2 to spine1 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf2 to spine2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf2 to spine2 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf2 to spine3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf2 to spine3 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf2 to spine4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf2 to spine4 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf3 to spine1" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf3 to spine1 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf3 to spine2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf3 to spine2 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf3 to spine3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf3 to spine3 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf3 to spine4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf3 to spine4 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf4 to spine1" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf4 to spine1 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf4 to spine2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf4 to spine2 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf4 to spine3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf4 to spine3 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf4 to spine4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="leaf4 to spine4 #2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <zone id="leaf1 lane 0" routing="Cluster">
      <router id="leaf1 gate 0"/>
      <host id="node1" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node1" up="node1 on leaf1_UP" down="node1 on leaf1_DOWN"/>
      <host id="node2" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node2" up="node2 on leaf1_UP" down="node2 on leaf1_DOWN"/>
      <route src="node1" dst="node1"><link_ctn id="loopback"/></route>
      <route src="node2" dst="node2"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf1 lane 1" routing="Cluster">
      <router id="leaf1 gate 1"/>
      <host id="node3" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node3" up="node3 on leaf1_UP" down="node3 on leaf1_DOWN"/>
      <host id="node4" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node4" up="node4 on leaf1_UP" down="node4 on leaf1_DOWN"/>
      <route src="node3" dst="node3"><link_ctn id="loopback"/></route>
      <route src="node4" dst="node4"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf1 lane 2" routing="Cluster">
      <router id="leaf1 gate 2"/>
      <host id="node5" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node5" up="node5 on leaf1_UP" down="node5 on leaf1_DOWN"/>
      <host id="node6" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node6" up="node6 on leaf1_UP" down="node6 on leaf1_DOWN"/>
      <route src="node5" dst="node5"><link_ctn id="loopback"/></route>
      <route src="node6" dst="node6"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf1 lane 3" routing="Cluster">
      <router id="leaf1 gate 3"/>
      <host id="node7" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node7" up="node7 on leaf1_UP" down="node7 on leaf1_DOWN"/>
      <host id="node8" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node8" up="node8 on leaf1_UP" down="node8 on leaf1_DOWN"/>
      <route src="node7" dst="node7"><link_ctn id="loopback"/></route>
      <route src="node8" dst="node8"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf1 lane 4" routing="Cluster">
      <router id="leaf1 gate 4"/>
      <host id="node9" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node9" up="node9 on leaf1_UP" down="node9 on leaf1_DOWN"/>
      <host id="node10" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node10" up="node10 on leaf1_UP" down="node10 on leaf1_DOWN"/>
      <route src="node9" dst="node9"><link_ctn id="loopback"/></route>
      <route src="node10" dst="node10"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf1 lane 5" routing="Cluster">
      <router id="leaf1 gate 5"/>
      <host id="node11" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node11" up="node11 on leaf1_UP" down="node11 on leaf1_DOWN"/>
      <host id="node12" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node12" up="node12 on leaf1_UP" down="node12 on leaf1_DOWN"/>
      <route src="node11" dst="node11"><link_ctn id="loopback"/></route>
      <route src="node12" dst="node12"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf1 lane 6" routing="Cluster">
      <router id="leaf1 gate 6"/>
      <host id="node13" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node13" up="node13 on leaf1_UP" down="node13 on leaf1_DOWN"/>
      <host id="node14" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node14" up="node14 on leaf1_UP" down="node14 on leaf1_DOWN"/>
      <route src="node13" dst="node13"><link_ctn id="loopback"/></route>
      <route src="node14" dst="node14"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf1 lane 7" routing="Cluster">
      <router id="leaf1 gate 7"/>
      <host id="node15" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node15" up="node15 on leaf1_UP" down="node15 on leaf1_DOWN"/>
      <host id="node16" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node16" up="node16 on leaf1_UP" down="node16 on leaf1_DOWN"/>
      <route src="node15" dst="node15"><link_ctn id="loopback"/></route>
      <route src="node16" dst="node16"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf2 lane 0" routing="Cluster">
      <router id="leaf2 gate 0"/>
      <host id="node17" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node17" up="node17 on leaf2_UP" down="node17 on leaf2_DOWN"/>
      <host id="node18" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node18" up="node18 on leaf2_UP" down="node18 on leaf2_DOWN"/>
      <route src="node17" dst="node17"><link_ctn id="loopback"/></route>
      <route src="node18" dst="node18"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf2 lane 1" routing="Cluster">
      <router id="leaf2 gate 1"/>
      <host id="node19" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node19" up="node19 on leaf2_UP" down="node19 on leaf2_DOWN"/>
      <host id="node20" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node20" up="node20 on leaf2_UP" down="node20 on leaf2_DOWN"/>
      <route src="node19" dst="node19"><link_ctn id="loopback"/></route>
      <route src="node20" dst="node20"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf2 lane 2" routing="Cluster">
      <router id="leaf2 gate 2"/>
      <host id="node21" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node21" up="node21 on leaf2_UP" down="node21 on leaf2_DOWN"/>
      <host id="node22" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node22" up="node22 on leaf2_UP" down="node22 on leaf2_DOWN"/>
      <route src="node21" dst="node21"><link_ctn id="loopback"/></route>
      <route src="node22" dst="node22"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf2 lane 3" routing="Cluster">
      <router id="leaf2 gate 3"/>
      <host id="node23" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node23" up="node23 on leaf2_UP" down="node23 on leaf2_DOWN"/>
      <host id="node24" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node24" up="node24 on leaf2_UP" down="node24 on leaf2_DOWN"/>
      <route src="node23" dst="node23"><link_ctn id="loopback"/></route>
      <route src="node24" dst="node24"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf2 lane 4" routing="Cluster">
      <router id="leaf2 gate 4"/>
      <host id="node25" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node25" up="node25 on leaf2_UP" down="node25 on leaf2_DOWN"/>
      <host id="node26" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node26" up="node26 on leaf2_UP" down="node26 on leaf2_DOWN"/>
      <route src="node25" dst="node25"><link_ctn id="loopback"/></route>
      <route src="node26" dst="node26"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf2 lane 5" routing="Cluster">
      <router id="leaf2 gate 5"/>
      <host id="node27" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node27" up="node27 on leaf2_UP" down="node27 on leaf2_DOWN"/>
      <host id="node28" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node28" up="node28 on leaf2_UP" down="node28 on leaf2_DOWN"/>
      <route src="node27" dst="node27"><link_ctn id="loopback"/></route>
      <route src="node28" dst="node28"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf2 lane 6" routing="Cluster">
      <router id="leaf2 gate 6"/>
      <host id="node29" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node29" up="node29 on leaf2_UP" down="node29 on leaf2_DOWN"/>
      <host id="node30" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node30" up="node30 on leaf2_UP" down="node30 on leaf2_DOWN"/>
      <route src="node29" dst="node29"><link_ctn id="loopback"/></route>
      <route src="node30" dst="node30"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf2 lane 7" routing="Cluster">
      <router id="leaf2 gate 7"/>
      <host id="node31" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node31" up="node31 on leaf2_UP" down="node31 on leaf2_DOWN"/>
      <host id="node32" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node32" up="node32 on leaf2_UP" down="node32 on leaf2_DOWN"/>
      <route src="node31" dst="node31"><link_ctn id="loopback"/></route>
      <route src="node32" dst="node32"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf3 lane 0" routing="Cluster">
      <router id="leaf3 gate 0"/>
      <host id="node33" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node33" up="node33 on leaf3_UP" down="node33 on leaf3_DOWN"/>
      <host id="node34" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node34" up="node34 on leaf3_UP" down="node34 on leaf3_DOWN"/>
      <route src="node33" dst="node33"><link_ctn id="loopback"/></route>
      <route src="node34" dst="node34"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf3 lane 1" routing="Cluster">
      <router id="leaf3 gate 1"/>
      <host id="node35" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node35" up="node35 on leaf3_UP" down="node35 on leaf3_DOWN"/>
      <host id="node36" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node36" up="node36 on leaf3_UP" down="node36 on leaf3_DOWN"/>
      <route src="node35" dst="node35"><link_ctn id="loopback"/></route>
      <route src="node36" dst="node36"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf3 lane 2" routing="Cluster">
      <router id="leaf3 gate 2"/>
      <host id="node37" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node37" up="node37 on leaf3_UP" down="node37 on leaf3_DOWN"/>
      <host id="node38" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node38" up="node38 on leaf3_UP" down="node38 on leaf3_DOWN"/>
      <route src="node37" dst="node37"><link_ctn id="loopback"/></route>
      <route src="node38" dst="node38"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf3 lane 3" routing="Cluster">
      <router id="leaf3 gate 3"/>
      <host id="node39" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node39" up="node39 on leaf3_UP" down="node39 on leaf3_DOWN"/>
      <host id="node40" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node40" up="node40 on leaf3_UP" down="node40 on leaf3_DOWN"/>
      <route src="node39" dst="node39"><link_ctn id="loopback"/></route>
      <route src="node40" dst="node40"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf3 lane 4" routing="Cluster">
      <router id="leaf3 gate 4"/>
      <host id="node41" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node41" up="node41 on leaf3_UP" down="node41 on leaf3_DOWN"/>
      <host id="node42" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node42" up="node42 on leaf3_UP" down="node42 on leaf3_DOWN"/>
      <route src="node41" dst="node41"><link_ctn id="loopback"/></route>
      <route src="node42" dst="node42"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf3 lane 5" routing="Cluster">
      <router id="leaf3 gate 5"/>
      <host id="node43" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node43" up="node43 on leaf3_UP" down="node43 on leaf3_DOWN"/>
      <host id="node44" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node44" up="node44 on leaf3_UP" down="node44 on leaf3_DOWN"/>
      <route src="node43" dst="node43"><link_ctn id="loopback"/></route>
      <route src="node44" dst="node44"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf3 lane 6" routing="Cluster">
      <router id="leaf3 gate 6"/>
      <host id="node45" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node45" up="node45 on leaf3_UP" down="node45 on leaf3_DOWN"/>
      <host id="node46" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node46" up="node46 on leaf3_UP" down="node46 on leaf3_DOWN"/>
      <route src="node45" dst="node45"><link_ctn id="loopback"/></route>
      <route src="node46" dst="node46"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf3 lane 7" routing="Cluster">
      <router id="leaf3 gate 7"/>
      <host id="node47" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node47" up="node47 on leaf3_UP" down="node47 on leaf3_DOWN"/>
      <host id="node48" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node48" up="node48 on leaf3_UP" down="node48 on leaf3_DOWN"/>
      <route src="node47" dst="node47"><link_ctn id="loopback"/></route>
      <route src="node48" dst="node48"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf4 lane 0" routing="Cluster">
      <router id="leaf4 gate 0"/>
      <host id="node49" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node49" up="node49 on leaf4_UP" down="node49 on leaf4_DOWN"/>
      <host id="node50" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node50" up="node50 on leaf4_UP" down="node50 on leaf4_DOWN"/>
      <route src="node49" dst="node49"><link_ctn id="loopback"/></route>
      <route src="node50" dst="node50"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf4 lane 1" routing="Cluster">
      <router id="leaf4 gate 1"/>
      <host id="node51" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node51" up="node51 on leaf4_UP" down="node51 on leaf4_DOWN"/>
      <host id="node52" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node52" up="node52 on leaf4_UP" down="node52 on leaf4_DOWN"/>
      <route src="node51" dst="node51"><link_ctn id="loopback"/></route>
      <route src="node52" dst="node52"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf4 lane 2" routing="Cluster">
      <router id="leaf4 gate 2"/>
      <host id="node53" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node53" up="node53 on leaf4_UP" down="node53 on leaf4_DOWN"/>
      <host id="node54" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node54" up="node54 on leaf4_UP" down="node54 on leaf4_DOWN"/>
      <route src="node53" dst="node53"><link_ctn id="loopback"/></route>
      <route src="node54" dst="node54"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf4 lane 3" routing="Cluster">
      <router id="leaf4 gate 3"/>
      <host id="node55" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node55" up="node55 on leaf4_UP" down="node55 on leaf4_DOWN"/>
      <host id="node56" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node56" up="node56 on leaf4_UP" down="node56 on leaf4_DOWN"/>
      <route src="node55" dst="node55"><link_ctn id="loopback"/></route>
      <route src="node56" dst="node56"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf4 lane 4" routing="Cluster">
      <router id="leaf4 gate 4"/>
      <host id="node57" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node57" up="node57 on leaf4_UP" down="node57 on leaf4_DOWN"/>
      <host id="node58" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node58" up="node58 on leaf4_UP" down="node58 on leaf4_DOWN"/>
      <route src="node57" dst="node57"><link_ctn id="loopback"/></route>
      <route src="node58" dst="node58"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf4 lane 5" routing="Cluster">
      <router id="leaf4 gate 5"/>
      <host id="node59" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node59" up="node59 on leaf4_UP" down="node59 on leaf4_DOWN"/>
      <host id="node60" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node60" up="node60 on leaf4_UP" down="node60 on leaf4_DOWN"/>
      <route src="node59" dst="node59"><link_ctn id="loopback"/></route>
      <route src="node60" dst="node60"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf4 lane 6" routing="Cluster">
      <router id="leaf4 gate 6"/>
      <host id="node61" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node61" up="node61 on leaf4_UP" down="node61 on leaf4_DOWN"/>
      <host id="node62" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node62" up="node62 on leaf4_UP" down="node62 on leaf4_DOWN"/>
      <route src="node61" dst="node61"><link_ctn id="loopback"/></route>
      <route src="node62" dst="node62"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="leaf4 lane 7" routing="Cluster">
      <router id="leaf4 gate 7"/>
      <host id="node63" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node63" up="node63 on leaf4_UP" down="node63 on leaf4_DOWN"/>
      <host id="node64" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node64" up="node64 on leaf4_UP" down="node64 on leaf4_DOWN"/>
      <route src="node63" dst="node63"><link_ctn id="loopback"/></route>
      <route src="node64" dst="node64"><link_ctn id="loopback"/></route>
    </zone>
    <zoneRoute src="leaf1 lane 0" dst="leaf1 lane 1" gw_src="leaf1 gate 0" gw_dst="leaf1 gate 1"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf1 lane 2" gw_src="leaf1 gate 0" gw_dst="leaf1 gate 2"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf1 lane 2" gw_src="leaf1 gate 1" gw_dst="leaf1 gate 2"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf1 lane 3" gw_src="leaf1 gate 0" gw_dst="leaf1 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf1 lane 3" gw_src="leaf1 gate 1" gw_dst="leaf1 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf1 lane 3" gw_src="leaf1 gate 2" gw_dst="leaf1 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf1 lane 4" gw_src="leaf1 gate 0" gw_dst="leaf1 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf1 lane 4" gw_src="leaf1 gate 1" gw_dst="leaf1 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf1 lane 4" gw_src="leaf1 gate 2" gw_dst="leaf1 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf1 lane 4" gw_src="leaf1 gate 3" gw_dst="leaf1 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf1 lane 5" gw_src="leaf1 gate 0" gw_dst="leaf1 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf1 lane 5" gw_src="leaf1 gate 1" gw_dst="leaf1 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf1 lane 5" gw_src="leaf1 gate 2" gw_dst="leaf1 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf1 lane 5" gw_src="leaf1 gate 3" gw_dst="leaf1 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf1 lane 5" gw_src="leaf1 gate 4" gw_dst="leaf1 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf1 lane 6" gw_src="leaf1 gate 0" gw_dst="leaf1 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf1 lane 6" gw_src="leaf1 gate 1" gw_dst="leaf1 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf1 lane 6" gw_src="leaf1 gate 2" gw_dst="leaf1 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf1 lane 6" gw_src="leaf1 gate 3" gw_dst="leaf1 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf1 lane 6" gw_src="leaf1 gate 4" gw_dst="leaf1 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf1 lane 6" gw_src="leaf1 gate 5" gw_dst="leaf1 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf1 lane 7" gw_src="leaf1 gate 0" gw_dst="leaf1 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf1 lane 7" gw_src="leaf1 gate 1" gw_dst="leaf1 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf1 lane 7" gw_src="leaf1 gate 2" gw_dst="leaf1 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf1 lane 7" gw_src="leaf1 gate 3" gw_dst="leaf1 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf1 lane 7" gw_src="leaf1 gate 4" gw_dst="leaf1 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf1 lane 7" gw_src="leaf1 gate 5" gw_dst="leaf1 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf1 lane 7" gw_src="leaf1 gate 6" gw_dst="leaf1 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf2 lane 0" gw_src="leaf1 gate 0" gw_dst="leaf2 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf2 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf2 lane 0" gw_src="leaf1 gate 1" gw_dst="leaf2 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf2 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf2 lane 0" gw_src="leaf1 gate 2" gw_dst="leaf2 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf2 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf2 lane 0" gw_src="leaf1 gate 3" gw_dst="leaf2 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf2 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf2 lane 0" gw_src="leaf1 gate 4" gw_dst="leaf2 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf2 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf2 lane 0" gw_src="leaf1 gate 5" gw_dst="leaf2 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf2 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf2 lane 0" gw_src="leaf1 gate 6" gw_dst="leaf2 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf2 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf2 lane 0" gw_src="leaf1 gate 7" gw_dst="leaf2 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf2 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf2 lane 1" gw_src="leaf1 gate 0" gw_dst="leaf2 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf2 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf2 lane 1" gw_src="leaf1 gate 1" gw_dst="leaf2 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf2 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf2 lane 1" gw_src="leaf1 gate 2" gw_dst="leaf2 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf2 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf2 lane 1" gw_src="leaf1 gate 3" gw_dst="leaf2 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf2 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf2 lane 1" gw_src="leaf1 gate 4" gw_dst="leaf2 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf2 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf2 lane 1" gw_src="leaf1 gate 5" gw_dst="leaf2 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf2 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf2 lane 1" gw_src="leaf1 gate 6" gw_dst="leaf2 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf2 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf2 lane 1" gw_src="leaf1 gate 7" gw_dst="leaf2 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf2 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf2 lane 1" gw_src="leaf2 gate 0" gw_dst="leaf2 gate 1"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf2 lane 2" gw_src="leaf1 gate 0" gw_dst="leaf2 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf2 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf2 lane 2" gw_src="leaf1 gate 1" gw_dst="leaf2 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf2 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf2 lane 2" gw_src="leaf1 gate 2" gw_dst="leaf2 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf2 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf2 lane 2" gw_src="leaf1 gate 3" gw_dst="leaf2 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf2 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf2 lane 2" gw_src="leaf1 gate 4" gw_dst="leaf2 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf2 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf2 lane 2" gw_src="leaf1 gate 5" gw_dst="leaf2 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf2 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf2 lane 2" gw_src="leaf1 gate 6" gw_dst="leaf2 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf2 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf2 lane 2" gw_src="leaf1 gate 7" gw_dst="leaf2 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf2 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf2 lane 2" gw_src="leaf2 gate 0" gw_dst="leaf2 gate 2"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf2 lane 2" gw_src="leaf2 gate 1" gw_dst="leaf2 gate 2"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf2 lane 3" gw_src="leaf1 gate 0" gw_dst="leaf2 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf2 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf2 lane 3" gw_src="leaf1 gate 1" gw_dst="leaf2 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf2 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf2 lane 3" gw_src="leaf1 gate 2" gw_dst="leaf2 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf2 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf2 lane 3" gw_src="leaf1 gate 3" gw_dst="leaf2 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf2 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf2 lane 3" gw_src="leaf1 gate 4" gw_dst="leaf2 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf2 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf2 lane 3" gw_src="leaf1 gate 5" gw_dst="leaf2 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf2 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf2 lane 3" gw_src="leaf1 gate 6" gw_dst="leaf2 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf2 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf2 lane 3" gw_src="leaf1 gate 7" gw_dst="leaf2 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf2 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf2 lane 3" gw_src="leaf2 gate 0" gw_dst="leaf2 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf2 lane 3" gw_src="leaf2 gate 1" gw_dst="leaf2 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf2 lane 3" gw_src="leaf2 gate 2" gw_dst="leaf2 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf2 lane 4" gw_src="leaf1 gate 0" gw_dst="leaf2 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf2 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf2 lane 4" gw_src="leaf1 gate 1" gw_dst="leaf2 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf2 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf2 lane 4" gw_src="leaf1 gate 2" gw_dst="leaf2 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf2 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf2 lane 4" gw_src="leaf1 gate 3" gw_dst="leaf2 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf2 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf2 lane 4" gw_src="leaf1 gate 4" gw_dst="leaf2 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf2 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf2 lane 4" gw_src="leaf1 gate 5" gw_dst="leaf2 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf2 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf2 lane 4" gw_src="leaf1 gate 6" gw_dst="leaf2 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf2 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf2 lane 4" gw_src="leaf1 gate 7" gw_dst="leaf2 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf2 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf2 lane 4" gw_src="leaf2 gate 0" gw_dst="leaf2 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf2 lane 4" gw_src="leaf2 gate 1" gw_dst="leaf2 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf2 lane 4" gw_src="leaf2 gate 2" gw_dst="leaf2 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf2 lane 4" gw_src="leaf2 gate 3" gw_dst="leaf2 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf2 lane 5" gw_src="leaf1 gate 0" gw_dst="leaf2 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf2 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf2 lane 5" gw_src="leaf1 gate 1" gw_dst="leaf2 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf2 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf2 lane 5" gw_src="leaf1 gate 2" gw_dst="leaf2 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf2 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf2 lane 5" gw_src="leaf1 gate 3" gw_dst="leaf2 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf2 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf2 lane 5" gw_src="leaf1 gate 4" gw_dst="leaf2 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf2 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf2 lane 5" gw_src="leaf1 gate 5" gw_dst="leaf2 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf2 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf2 lane 5" gw_src="leaf1 gate 6" gw_dst="leaf2 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf2 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf2 lane 5" gw_src="leaf1 gate 7" gw_dst="leaf2 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf2 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf2 lane 5" gw_src="leaf2 gate 0" gw_dst="leaf2 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf2 lane 5" gw_src="leaf2 gate 1" gw_dst="leaf2 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf2 lane 5" gw_src="leaf2 gate 2" gw_dst="leaf2 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf2 lane 5" gw_src="leaf2 gate 3" gw_dst="leaf2 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf2 lane 5" gw_src="leaf2 gate 4" gw_dst="leaf2 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf2 lane 6" gw_src="leaf1 gate 0" gw_dst="leaf2 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf2 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf2 lane 6" gw_src="leaf1 gate 1" gw_dst="leaf2 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf2 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf2 lane 6" gw_src="leaf1 gate 2" gw_dst="leaf2 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf2 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf2 lane 6" gw_src="leaf1 gate 3" gw_dst="leaf2 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf2 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf2 lane 6" gw_src="leaf1 gate 4" gw_dst="leaf2 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf2 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf2 lane 6" gw_src="leaf1 gate 5" gw_dst="leaf2 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf2 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf2 lane 6" gw_src="leaf1 gate 6" gw_dst="leaf2 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf2 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf2 lane 6" gw_src="leaf1 gate 7" gw_dst="leaf2 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf2 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf2 lane 6" gw_src="leaf2 gate 0" gw_dst="leaf2 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf2 lane 6" gw_src="leaf2 gate 1" gw_dst="leaf2 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf2 lane 6" gw_src="leaf2 gate 2" gw_dst="leaf2 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf2 lane 6" gw_src="leaf2 gate 3" gw_dst="leaf2 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf2 lane 6" gw_src="leaf2 gate 4" gw_dst="leaf2 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf2 lane 6" gw_src="leaf2 gate 5" gw_dst="leaf2 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf2 lane 7" gw_src="leaf1 gate 0" gw_dst="leaf2 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf2 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf2 lane 7" gw_src="leaf1 gate 1" gw_dst="leaf2 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf2 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf2 lane 7" gw_src="leaf1 gate 2" gw_dst="leaf2 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf2 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf2 lane 7" gw_src="leaf1 gate 3" gw_dst="leaf2 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf2 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf2 lane 7" gw_src="leaf1 gate 4" gw_dst="leaf2 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf2 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf2 lane 7" gw_src="leaf1 gate 5" gw_dst="leaf2 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf2 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf2 lane 7" gw_src="leaf1 gate 6" gw_dst="leaf2 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf2 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf2 lane 7" gw_src="leaf1 gate 7" gw_dst="leaf2 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf2 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf2 lane 7" gw_src="leaf2 gate 0" gw_dst="leaf2 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf2 lane 7" gw_src="leaf2 gate 1" gw_dst="leaf2 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf2 lane 7" gw_src="leaf2 gate 2" gw_dst="leaf2 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf2 lane 7" gw_src="leaf2 gate 3" gw_dst="leaf2 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf2 lane 7" gw_src="leaf2 gate 4" gw_dst="leaf2 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf2 lane 7" gw_src="leaf2 gate 5" gw_dst="leaf2 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf2 lane 7" gw_src="leaf2 gate 6" gw_dst="leaf2 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf3 lane 0" gw_src="leaf1 gate 0" gw_dst="leaf3 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf3 lane 0" gw_src="leaf1 gate 1" gw_dst="leaf3 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf3 lane 0" gw_src="leaf1 gate 2" gw_dst="leaf3 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf3 lane 0" gw_src="leaf1 gate 3" gw_dst="leaf3 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf3 lane 0" gw_src="leaf1 gate 4" gw_dst="leaf3 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf3 lane 0" gw_src="leaf1 gate 5" gw_dst="leaf3 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf3 lane 0" gw_src="leaf1 gate 6" gw_dst="leaf3 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf3 lane 0" gw_src="leaf1 gate 7" gw_dst="leaf3 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf3 lane 0" gw_src="leaf2 gate 0" gw_dst="leaf3 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf3 lane 0" gw_src="leaf2 gate 1" gw_dst="leaf3 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf3 lane 0" gw_src="leaf2 gate 2" gw_dst="leaf3 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf3 lane 0" gw_src="leaf2 gate 3" gw_dst="leaf3 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf3 lane 0" gw_src="leaf2 gate 4" gw_dst="leaf3 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf3 lane 0" gw_src="leaf2 gate 5" gw_dst="leaf3 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf3 lane 0" gw_src="leaf2 gate 6" gw_dst="leaf3 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf3 lane 0" gw_src="leaf2 gate 7" gw_dst="leaf3 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf3 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf3 lane 1" gw_src="leaf1 gate 0" gw_dst="leaf3 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf3 lane 1" gw_src="leaf1 gate 1" gw_dst="leaf3 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf3 lane 1" gw_src="leaf1 gate 2" gw_dst="leaf3 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf3 lane 1" gw_src="leaf1 gate 3" gw_dst="leaf3 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf3 lane 1" gw_src="leaf1 gate 4" gw_dst="leaf3 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf3 lane 1" gw_src="leaf1 gate 5" gw_dst="leaf3 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf3 lane 1" gw_src="leaf1 gate 6" gw_dst="leaf3 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf3 lane 1" gw_src="leaf1 gate 7" gw_dst="leaf3 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf3 lane 1" gw_src="leaf2 gate 0" gw_dst="leaf3 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf3 lane 1" gw_src="leaf2 gate 1" gw_dst="leaf3 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf3 lane 1" gw_src="leaf2 gate 2" gw_dst="leaf3 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf3 lane 1" gw_src="leaf2 gate 3" gw_dst="leaf3 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf3 lane 1" gw_src="leaf2 gate 4" gw_dst="leaf3 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf3 lane 1" gw_src="leaf2 gate 5" gw_dst="leaf3 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf3 lane 1" gw_src="leaf2 gate 6" gw_dst="leaf3 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf3 lane 1" gw_src="leaf2 gate 7" gw_dst="leaf3 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf3 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf3 lane 1" gw_src="leaf3 gate 0" gw_dst="leaf3 gate 1"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf3 lane 2" gw_src="leaf1 gate 0" gw_dst="leaf3 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf3 lane 2" gw_src="leaf1 gate 1" gw_dst="leaf3 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf3 lane 2" gw_src="leaf1 gate 2" gw_dst="leaf3 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf3 lane 2" gw_src="leaf1 gate 3" gw_dst="leaf3 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf3 lane 2" gw_src="leaf1 gate 4" gw_dst="leaf3 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf3 lane 2" gw_src="leaf1 gate 5" gw_dst="leaf3 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf3 lane 2" gw_src="leaf1 gate 6" gw_dst="leaf3 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf3 lane 2" gw_src="leaf1 gate 7" gw_dst="leaf3 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf3 lane 2" gw_src="leaf2 gate 0" gw_dst="leaf3 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf3 lane 2" gw_src="leaf2 gate 1" gw_dst="leaf3 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf3 lane 2" gw_src="leaf2 gate 2" gw_dst="leaf3 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf3 lane 2" gw_src="leaf2 gate 3" gw_dst="leaf3 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf3 lane 2" gw_src="leaf2 gate 4" gw_dst="leaf3 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf3 lane 2" gw_src="leaf2 gate 5" gw_dst="leaf3 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf3 lane 2" gw_src="leaf2 gate 6" gw_dst="leaf3 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf3 lane 2" gw_src="leaf2 gate 7" gw_dst="leaf3 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf3 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf3 lane 2" gw_src="leaf3 gate 0" gw_dst="leaf3 gate 2"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf3 lane 2" gw_src="leaf3 gate 1" gw_dst="leaf3 gate 2"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf3 lane 3" gw_src="leaf1 gate 0" gw_dst="leaf3 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf3 lane 3" gw_src="leaf1 gate 1" gw_dst="leaf3 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf3 lane 3" gw_src="leaf1 gate 2" gw_dst="leaf3 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf3 lane 3" gw_src="leaf1 gate 3" gw_dst="leaf3 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf3 lane 3" gw_src="leaf1 gate 4" gw_dst="leaf3 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf3 lane 3" gw_src="leaf1 gate 5" gw_dst="leaf3 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf3 lane 3" gw_src="leaf1 gate 6" gw_dst="leaf3 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf3 lane 3" gw_src="leaf1 gate 7" gw_dst="leaf3 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf3 lane 3" gw_src="leaf2 gate 0" gw_dst="leaf3 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf3 lane 3" gw_src="leaf2 gate 1" gw_dst="leaf3 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf3 lane 3" gw_src="leaf2 gate 2" gw_dst="leaf3 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf3 lane 3" gw_src="leaf2 gate 3" gw_dst="leaf3 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf3 lane 3" gw_src="leaf2 gate 4" gw_dst="leaf3 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf3 lane 3" gw_src="leaf2 gate 5" gw_dst="leaf3 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf3 lane 3" gw_src="leaf2 gate 6" gw_dst="leaf3 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf3 lane 3" gw_src="leaf2 gate 7" gw_dst="leaf3 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf3 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf3 lane 3" gw_src="leaf3 gate 0" gw_dst="leaf3 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf3 lane 3" gw_src="leaf3 gate 1" gw_dst="leaf3 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf3 lane 3" gw_src="leaf3 gate 2" gw_dst="leaf3 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf3 lane 4" gw_src="leaf1 gate 0" gw_dst="leaf3 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf3 lane 4" gw_src="leaf1 gate 1" gw_dst="leaf3 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf3 lane 4" gw_src="leaf1 gate 2" gw_dst="leaf3 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf3 lane 4" gw_src="leaf1 gate 3" gw_dst="leaf3 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf3 lane 4" gw_src="leaf1 gate 4" gw_dst="leaf3 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf3 lane 4" gw_src="leaf1 gate 5" gw_dst="leaf3 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf3 lane 4" gw_src="leaf1 gate 6" gw_dst="leaf3 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf3 lane 4" gw_src="leaf1 gate 7" gw_dst="leaf3 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf3 lane 4" gw_src="leaf2 gate 0" gw_dst="leaf3 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf3 lane 4" gw_src="leaf2 gate 1" gw_dst="leaf3 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf3 lane 4" gw_src="leaf2 gate 2" gw_dst="leaf3 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf3 lane 4" gw_src="leaf2 gate 3" gw_dst="leaf3 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf3 lane 4" gw_src="leaf2 gate 4" gw_dst="leaf3 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf3 lane 4" gw_src="leaf2 gate 5" gw_dst="leaf3 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf3 lane 4" gw_src="leaf2 gate 6" gw_dst="leaf3 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf3 lane 4" gw_src="leaf2 gate 7" gw_dst="leaf3 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf3 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf3 lane 4" gw_src="leaf3 gate 0" gw_dst="leaf3 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf3 lane 4" gw_src="leaf3 gate 1" gw_dst="leaf3 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf3 lane 4" gw_src="leaf3 gate 2" gw_dst="leaf3 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf3 lane 4" gw_src="leaf3 gate 3" gw_dst="leaf3 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf3 lane 5" gw_src="leaf1 gate 0" gw_dst="leaf3 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf3 lane 5" gw_src="leaf1 gate 1" gw_dst="leaf3 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf3 lane 5" gw_src="leaf1 gate 2" gw_dst="leaf3 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf3 lane 5" gw_src="leaf1 gate 3" gw_dst="leaf3 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf3 lane 5" gw_src="leaf1 gate 4" gw_dst="leaf3 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf3 lane 5" gw_src="leaf1 gate 5" gw_dst="leaf3 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf3 lane 5" gw_src="leaf1 gate 6" gw_dst="leaf3 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf3 lane 5" gw_src="leaf1 gate 7" gw_dst="leaf3 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf3 lane 5" gw_src="leaf2 gate 0" gw_dst="leaf3 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf3 lane 5" gw_src="leaf2 gate 1" gw_dst="leaf3 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf3 lane 5" gw_src="leaf2 gate 2" gw_dst="leaf3 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf3 lane 5" gw_src="leaf2 gate 3" gw_dst="leaf3 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf3 lane 5" gw_src="leaf2 gate 4" gw_dst="leaf3 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf3 lane 5" gw_src="leaf2 gate 5" gw_dst="leaf3 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf3 lane 5" gw_src="leaf2 gate 6" gw_dst="leaf3 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf3 lane 5" gw_src="leaf2 gate 7" gw_dst="leaf3 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf3 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf3 lane 5" gw_src="leaf3 gate 0" gw_dst="leaf3 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf3 lane 5" gw_src="leaf3 gate 1" gw_dst="leaf3 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf3 lane 5" gw_src="leaf3 gate 2" gw_dst="leaf3 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf3 lane 5" gw_src="leaf3 gate 3" gw_dst="leaf3 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 4" dst="leaf3 lane 5" gw_src="leaf3 gate 4" gw_dst="leaf3 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf3 lane 6" gw_src="leaf1 gate 0" gw_dst="leaf3 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf3 lane 6" gw_src="leaf1 gate 1" gw_dst="leaf3 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf3 lane 6" gw_src="leaf1 gate 2" gw_dst="leaf3 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf3 lane 6" gw_src="leaf1 gate 3" gw_dst="leaf3 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf3 lane 6" gw_src="leaf1 gate 4" gw_dst="leaf3 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf3 lane 6" gw_src="leaf1 gate 5" gw_dst="leaf3 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf3 lane 6" gw_src="leaf1 gate 6" gw_dst="leaf3 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf3 lane 6" gw_src="leaf1 gate 7" gw_dst="leaf3 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf3 lane 6" gw_src="leaf2 gate 0" gw_dst="leaf3 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf3 lane 6" gw_src="leaf2 gate 1" gw_dst="leaf3 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf3 lane 6" gw_src="leaf2 gate 2" gw_dst="leaf3 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf3 lane 6" gw_src="leaf2 gate 3" gw_dst="leaf3 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf3 lane 6" gw_src="leaf2 gate 4" gw_dst="leaf3 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf3 lane 6" gw_src="leaf2 gate 5" gw_dst="leaf3 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf3 lane 6" gw_src="leaf2 gate 6" gw_dst="leaf3 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf3 lane 6" gw_src="leaf2 gate 7" gw_dst="leaf3 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf3 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf3 lane 6" gw_src="leaf3 gate 0" gw_dst="leaf3 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf3 lane 6" gw_src="leaf3 gate 1" gw_dst="leaf3 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf3 lane 6" gw_src="leaf3 gate 2" gw_dst="leaf3 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf3 lane 6" gw_src="leaf3 gate 3" gw_dst="leaf3 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 4" dst="leaf3 lane 6" gw_src="leaf3 gate 4" gw_dst="leaf3 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 5" dst="leaf3 lane 6" gw_src="leaf3 gate 5" gw_dst="leaf3 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf3 lane 7" gw_src="leaf1 gate 0" gw_dst="leaf3 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf3 lane 7" gw_src="leaf1 gate 1" gw_dst="leaf3 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf3 lane 7" gw_src="leaf1 gate 2" gw_dst="leaf3 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf3 lane 7" gw_src="leaf1 gate 3" gw_dst="leaf3 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf3 lane 7" gw_src="leaf1 gate 4" gw_dst="leaf3 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf3 lane 7" gw_src="leaf1 gate 5" gw_dst="leaf3 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf3 lane 7" gw_src="leaf1 gate 6" gw_dst="leaf3 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf3 lane 7" gw_src="leaf1 gate 7" gw_dst="leaf3 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf3 lane 7" gw_src="leaf2 gate 0" gw_dst="leaf3 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf3 lane 7" gw_src="leaf2 gate 1" gw_dst="leaf3 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf3 lane 7" gw_src="leaf2 gate 2" gw_dst="leaf3 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf3 lane 7" gw_src="leaf2 gate 3" gw_dst="leaf3 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf3 lane 7" gw_src="leaf2 gate 4" gw_dst="leaf3 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf3 lane 7" gw_src="leaf2 gate 5" gw_dst="leaf3 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf3 lane 7" gw_src="leaf2 gate 6" gw_dst="leaf3 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf3 lane 7" gw_src="leaf2 gate 7" gw_dst="leaf3 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf3 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf3 lane 7" gw_src="leaf3 gate 0" gw_dst="leaf3 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf3 lane 7" gw_src="leaf3 gate 1" gw_dst="leaf3 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf3 lane 7" gw_src="leaf3 gate 2" gw_dst="leaf3 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf3 lane 7" gw_src="leaf3 gate 3" gw_dst="leaf3 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 4" dst="leaf3 lane 7" gw_src="leaf3 gate 4" gw_dst="leaf3 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 5" dst="leaf3 lane 7" gw_src="leaf3 gate 5" gw_dst="leaf3 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf3 lane 6" dst="leaf3 lane 7" gw_src="leaf3 gate 6" gw_dst="leaf3 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf4 lane 0" gw_src="leaf1 gate 0" gw_dst="leaf4 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf4 lane 0" gw_src="leaf1 gate 1" gw_dst="leaf4 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf4 lane 0" gw_src="leaf1 gate 2" gw_dst="leaf4 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf4 lane 0" gw_src="leaf1 gate 3" gw_dst="leaf4 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf4 lane 0" gw_src="leaf1 gate 4" gw_dst="leaf4 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf4 lane 0" gw_src="leaf1 gate 5" gw_dst="leaf4 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf4 lane 0" gw_src="leaf1 gate 6" gw_dst="leaf4 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf4 lane 0" gw_src="leaf1 gate 7" gw_dst="leaf4 gate 0"><link_ctn id="leaf1 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf4 lane 0" gw_src="leaf2 gate 0" gw_dst="leaf4 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf4 lane 0" gw_src="leaf2 gate 1" gw_dst="leaf4 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf4 lane 0" gw_src="leaf2 gate 2" gw_dst="leaf4 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf4 lane 0" gw_src="leaf2 gate 3" gw_dst="leaf4 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf4 lane 0" gw_src="leaf2 gate 4" gw_dst="leaf4 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf4 lane 0" gw_src="leaf2 gate 5" gw_dst="leaf4 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf4 lane 0" gw_src="leaf2 gate 6" gw_dst="leaf4 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf4 lane 0" gw_src="leaf2 gate 7" gw_dst="leaf4 gate 0"><link_ctn id="leaf2 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf4 lane 0" gw_src="leaf3 gate 0" gw_dst="leaf4 gate 0"><link_ctn id="leaf3 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf4 lane 0" gw_src="leaf3 gate 1" gw_dst="leaf4 gate 0"><link_ctn id="leaf3 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf4 lane 0" gw_src="leaf3 gate 2" gw_dst="leaf4 gate 0"><link_ctn id="leaf3 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf4 lane 0" gw_src="leaf3 gate 3" gw_dst="leaf4 gate 0"><link_ctn id="leaf3 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 4" dst="leaf4 lane 0" gw_src="leaf3 gate 4" gw_dst="leaf4 gate 0"><link_ctn id="leaf3 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 5" dst="leaf4 lane 0" gw_src="leaf3 gate 5" gw_dst="leaf4 gate 0"><link_ctn id="leaf3 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 6" dst="leaf4 lane 0" gw_src="leaf3 gate 6" gw_dst="leaf4 gate 0"><link_ctn id="leaf3 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 7" dst="leaf4 lane 0" gw_src="leaf3 gate 7" gw_dst="leaf4 gate 0"><link_ctn id="leaf3 to spine1" direction="UP"/><link_ctn id="leaf4 to spine1" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf4 lane 1" gw_src="leaf1 gate 0" gw_dst="leaf4 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf4 lane 1" gw_src="leaf1 gate 1" gw_dst="leaf4 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf4 lane 1" gw_src="leaf1 gate 2" gw_dst="leaf4 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf4 lane 1" gw_src="leaf1 gate 3" gw_dst="leaf4 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf4 lane 1" gw_src="leaf1 gate 4" gw_dst="leaf4 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf4 lane 1" gw_src="leaf1 gate 5" gw_dst="leaf4 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf4 lane 1" gw_src="leaf1 gate 6" gw_dst="leaf4 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf4 lane 1" gw_src="leaf1 gate 7" gw_dst="leaf4 gate 1"><link_ctn id="leaf1 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf4 lane 1" gw_src="leaf2 gate 0" gw_dst="leaf4 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf4 lane 1" gw_src="leaf2 gate 1" gw_dst="leaf4 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf4 lane 1" gw_src="leaf2 gate 2" gw_dst="leaf4 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf4 lane 1" gw_src="leaf2 gate 3" gw_dst="leaf4 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf4 lane 1" gw_src="leaf2 gate 4" gw_dst="leaf4 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf4 lane 1" gw_src="leaf2 gate 5" gw_dst="leaf4 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf4 lane 1" gw_src="leaf2 gate 6" gw_dst="leaf4 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf4 lane 1" gw_src="leaf2 gate 7" gw_dst="leaf4 gate 1"><link_ctn id="leaf2 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf4 lane 1" gw_src="leaf3 gate 0" gw_dst="leaf4 gate 1"><link_ctn id="leaf3 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf4 lane 1" gw_src="leaf3 gate 1" gw_dst="leaf4 gate 1"><link_ctn id="leaf3 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf4 lane 1" gw_src="leaf3 gate 2" gw_dst="leaf4 gate 1"><link_ctn id="leaf3 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf4 lane 1" gw_src="leaf3 gate 3" gw_dst="leaf4 gate 1"><link_ctn id="leaf3 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 4" dst="leaf4 lane 1" gw_src="leaf3 gate 4" gw_dst="leaf4 gate 1"><link_ctn id="leaf3 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 5" dst="leaf4 lane 1" gw_src="leaf3 gate 5" gw_dst="leaf4 gate 1"><link_ctn id="leaf3 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 6" dst="leaf4 lane 1" gw_src="leaf3 gate 6" gw_dst="leaf4 gate 1"><link_ctn id="leaf3 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 7" dst="leaf4 lane 1" gw_src="leaf3 gate 7" gw_dst="leaf4 gate 1"><link_ctn id="leaf3 to spine2" direction="UP"/><link_ctn id="leaf4 to spine2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf4 lane 0" dst="leaf4 lane 1" gw_src="leaf4 gate 0" gw_dst="leaf4 gate 1"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf4 lane 2" gw_src="leaf1 gate 0" gw_dst="leaf4 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf4 lane 2" gw_src="leaf1 gate 1" gw_dst="leaf4 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf4 lane 2" gw_src="leaf1 gate 2" gw_dst="leaf4 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf4 lane 2" gw_src="leaf1 gate 3" gw_dst="leaf4 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf4 lane 2" gw_src="leaf1 gate 4" gw_dst="leaf4 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf4 lane 2" gw_src="leaf1 gate 5" gw_dst="leaf4 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf4 lane 2" gw_src="leaf1 gate 6" gw_dst="leaf4 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf4 lane 2" gw_src="leaf1 gate 7" gw_dst="leaf4 gate 2"><link_ctn id="leaf1 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf4 lane 2" gw_src="leaf2 gate 0" gw_dst="leaf4 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf4 lane 2" gw_src="leaf2 gate 1" gw_dst="leaf4 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf4 lane 2" gw_src="leaf2 gate 2" gw_dst="leaf4 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf4 lane 2" gw_src="leaf2 gate 3" gw_dst="leaf4 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf4 lane 2" gw_src="leaf2 gate 4" gw_dst="leaf4 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf4 lane 2" gw_src="leaf2 gate 5" gw_dst="leaf4 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf4 lane 2" gw_src="leaf2 gate 6" gw_dst="leaf4 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf4 lane 2" gw_src="leaf2 gate 7" gw_dst="leaf4 gate 2"><link_ctn id="leaf2 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf4 lane 2" gw_src="leaf3 gate 0" gw_dst="leaf4 gate 2"><link_ctn id="leaf3 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf4 lane 2" gw_src="leaf3 gate 1" gw_dst="leaf4 gate 2"><link_ctn id="leaf3 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf4 lane 2" gw_src="leaf3 gate 2" gw_dst="leaf4 gate 2"><link_ctn id="leaf3 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf4 lane 2" gw_src="leaf3 gate 3" gw_dst="leaf4 gate 2"><link_ctn id="leaf3 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 4" dst="leaf4 lane 2" gw_src="leaf3 gate 4" gw_dst="leaf4 gate 2"><link_ctn id="leaf3 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 5" dst="leaf4 lane 2" gw_src="leaf3 gate 5" gw_dst="leaf4 gate 2"><link_ctn id="leaf3 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 6" dst="leaf4 lane 2" gw_src="leaf3 gate 6" gw_dst="leaf4 gate 2"><link_ctn id="leaf3 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 7" dst="leaf4 lane 2" gw_src="leaf3 gate 7" gw_dst="leaf4 gate 2"><link_ctn id="leaf3 to spine3" direction="UP"/><link_ctn id="leaf4 to spine3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf4 lane 0" dst="leaf4 lane 2" gw_src="leaf4 gate 0" gw_dst="leaf4 gate 2"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 1" dst="leaf4 lane 2" gw_src="leaf4 gate 1" gw_dst="leaf4 gate 2"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf4 lane 3" gw_src="leaf1 gate 0" gw_dst="leaf4 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf4 lane 3" gw_src="leaf1 gate 1" gw_dst="leaf4 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf4 lane 3" gw_src="leaf1 gate 2" gw_dst="leaf4 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf4 lane 3" gw_src="leaf1 gate 3" gw_dst="leaf4 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf4 lane 3" gw_src="leaf1 gate 4" gw_dst="leaf4 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf4 lane 3" gw_src="leaf1 gate 5" gw_dst="leaf4 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf4 lane 3" gw_src="leaf1 gate 6" gw_dst="leaf4 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf4 lane 3" gw_src="leaf1 gate 7" gw_dst="leaf4 gate 3"><link_ctn id="leaf1 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf4 lane 3" gw_src="leaf2 gate 0" gw_dst="leaf4 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf4 lane 3" gw_src="leaf2 gate 1" gw_dst="leaf4 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf4 lane 3" gw_src="leaf2 gate 2" gw_dst="leaf4 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf4 lane 3" gw_src="leaf2 gate 3" gw_dst="leaf4 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf4 lane 3" gw_src="leaf2 gate 4" gw_dst="leaf4 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf4 lane 3" gw_src="leaf2 gate 5" gw_dst="leaf4 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf4 lane 3" gw_src="leaf2 gate 6" gw_dst="leaf4 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf4 lane 3" gw_src="leaf2 gate 7" gw_dst="leaf4 gate 3"><link_ctn id="leaf2 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf4 lane 3" gw_src="leaf3 gate 0" gw_dst="leaf4 gate 3"><link_ctn id="leaf3 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf4 lane 3" gw_src="leaf3 gate 1" gw_dst="leaf4 gate 3"><link_ctn id="leaf3 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf4 lane 3" gw_src="leaf3 gate 2" gw_dst="leaf4 gate 3"><link_ctn id="leaf3 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf4 lane 3" gw_src="leaf3 gate 3" gw_dst="leaf4 gate 3"><link_ctn id="leaf3 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 4" dst="leaf4 lane 3" gw_src="leaf3 gate 4" gw_dst="leaf4 gate 3"><link_ctn id="leaf3 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 5" dst="leaf4 lane 3" gw_src="leaf3 gate 5" gw_dst="leaf4 gate 3"><link_ctn id="leaf3 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 6" dst="leaf4 lane 3" gw_src="leaf3 gate 6" gw_dst="leaf4 gate 3"><link_ctn id="leaf3 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 7" dst="leaf4 lane 3" gw_src="leaf3 gate 7" gw_dst="leaf4 gate 3"><link_ctn id="leaf3 to spine4" direction="UP"/><link_ctn id="leaf4 to spine4" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf4 lane 0" dst="leaf4 lane 3" gw_src="leaf4 gate 0" gw_dst="leaf4 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 1" dst="leaf4 lane 3" gw_src="leaf4 gate 1" gw_dst="leaf4 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 2" dst="leaf4 lane 3" gw_src="leaf4 gate 2" gw_dst="leaf4 gate 3"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf4 lane 4" gw_src="leaf1 gate 0" gw_dst="leaf4 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf4 lane 4" gw_src="leaf1 gate 1" gw_dst="leaf4 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf4 lane 4" gw_src="leaf1 gate 2" gw_dst="leaf4 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf4 lane 4" gw_src="leaf1 gate 3" gw_dst="leaf4 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf4 lane 4" gw_src="leaf1 gate 4" gw_dst="leaf4 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf4 lane 4" gw_src="leaf1 gate 5" gw_dst="leaf4 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf4 lane 4" gw_src="leaf1 gate 6" gw_dst="leaf4 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf4 lane 4" gw_src="leaf1 gate 7" gw_dst="leaf4 gate 4"><link_ctn id="leaf1 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf4 lane 4" gw_src="leaf2 gate 0" gw_dst="leaf4 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf4 lane 4" gw_src="leaf2 gate 1" gw_dst="leaf4 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf4 lane 4" gw_src="leaf2 gate 2" gw_dst="leaf4 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf4 lane 4" gw_src="leaf2 gate 3" gw_dst="leaf4 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf4 lane 4" gw_src="leaf2 gate 4" gw_dst="leaf4 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf4 lane 4" gw_src="leaf2 gate 5" gw_dst="leaf4 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf4 lane 4" gw_src="leaf2 gate 6" gw_dst="leaf4 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf4 lane 4" gw_src="leaf2 gate 7" gw_dst="leaf4 gate 4"><link_ctn id="leaf2 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf4 lane 4" gw_src="leaf3 gate 0" gw_dst="leaf4 gate 4"><link_ctn id="leaf3 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf4 lane 4" gw_src="leaf3 gate 1" gw_dst="leaf4 gate 4"><link_ctn id="leaf3 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf4 lane 4" gw_src="leaf3 gate 2" gw_dst="leaf4 gate 4"><link_ctn id="leaf3 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf4 lane 4" gw_src="leaf3 gate 3" gw_dst="leaf4 gate 4"><link_ctn id="leaf3 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 4" dst="leaf4 lane 4" gw_src="leaf3 gate 4" gw_dst="leaf4 gate 4"><link_ctn id="leaf3 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 5" dst="leaf4 lane 4" gw_src="leaf3 gate 5" gw_dst="leaf4 gate 4"><link_ctn id="leaf3 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 6" dst="leaf4 lane 4" gw_src="leaf3 gate 6" gw_dst="leaf4 gate 4"><link_ctn id="leaf3 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 7" dst="leaf4 lane 4" gw_src="leaf3 gate 7" gw_dst="leaf4 gate 4"><link_ctn id="leaf3 to spine1 #2" direction="UP"/><link_ctn id="leaf4 to spine1 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf4 lane 0" dst="leaf4 lane 4" gw_src="leaf4 gate 0" gw_dst="leaf4 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 1" dst="leaf4 lane 4" gw_src="leaf4 gate 1" gw_dst="leaf4 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 2" dst="leaf4 lane 4" gw_src="leaf4 gate 2" gw_dst="leaf4 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 3" dst="leaf4 lane 4" gw_src="leaf4 gate 3" gw_dst="leaf4 gate 4"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf4 lane 5" gw_src="leaf1 gate 0" gw_dst="leaf4 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf4 lane 5" gw_src="leaf1 gate 1" gw_dst="leaf4 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf4 lane 5" gw_src="leaf1 gate 2" gw_dst="leaf4 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf4 lane 5" gw_src="leaf1 gate 3" gw_dst="leaf4 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf4 lane 5" gw_src="leaf1 gate 4" gw_dst="leaf4 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf4 lane 5" gw_src="leaf1 gate 5" gw_dst="leaf4 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf4 lane 5" gw_src="leaf1 gate 6" gw_dst="leaf4 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf4 lane 5" gw_src="leaf1 gate 7" gw_dst="leaf4 gate 5"><link_ctn id="leaf1 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf4 lane 5" gw_src="leaf2 gate 0" gw_dst="leaf4 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf4 lane 5" gw_src="leaf2 gate 1" gw_dst="leaf4 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf4 lane 5" gw_src="leaf2 gate 2" gw_dst="leaf4 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf4 lane 5" gw_src="leaf2 gate 3" gw_dst="leaf4 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf4 lane 5" gw_src="leaf2 gate 4" gw_dst="leaf4 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf4 lane 5" gw_src="leaf2 gate 5" gw_dst="leaf4 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf4 lane 5" gw_src="leaf2 gate 6" gw_dst="leaf4 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf4 lane 5" gw_src="leaf2 gate 7" gw_dst="leaf4 gate 5"><link_ctn id="leaf2 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf4 lane 5" gw_src="leaf3 gate 0" gw_dst="leaf4 gate 5"><link_ctn id="leaf3 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf4 lane 5" gw_src="leaf3 gate 1" gw_dst="leaf4 gate 5"><link_ctn id="leaf3 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf4 lane 5" gw_src="leaf3 gate 2" gw_dst="leaf4 gate 5"><link_ctn id="leaf3 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf4 lane 5" gw_src="leaf3 gate 3" gw_dst="leaf4 gate 5"><link_ctn id="leaf3 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 4" dst="leaf4 lane 5" gw_src="leaf3 gate 4" gw_dst="leaf4 gate 5"><link_ctn id="leaf3 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 5" dst="leaf4 lane 5" gw_src="leaf3 gate 5" gw_dst="leaf4 gate 5"><link_ctn id="leaf3 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 6" dst="leaf4 lane 5" gw_src="leaf3 gate 6" gw_dst="leaf4 gate 5"><link_ctn id="leaf3 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 7" dst="leaf4 lane 5" gw_src="leaf3 gate 7" gw_dst="leaf4 gate 5"><link_ctn id="leaf3 to spine2 #2" direction="UP"/><link_ctn id="leaf4 to spine2 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf4 lane 0" dst="leaf4 lane 5" gw_src="leaf4 gate 0" gw_dst="leaf4 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 1" dst="leaf4 lane 5" gw_src="leaf4 gate 1" gw_dst="leaf4 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 2" dst="leaf4 lane 5" gw_src="leaf4 gate 2" gw_dst="leaf4 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 3" dst="leaf4 lane 5" gw_src="leaf4 gate 3" gw_dst="leaf4 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 4" dst="leaf4 lane 5" gw_src="leaf4 gate 4" gw_dst="leaf4 gate 5"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf4 lane 6" gw_src="leaf1 gate 0" gw_dst="leaf4 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf4 lane 6" gw_src="leaf1 gate 1" gw_dst="leaf4 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf4 lane 6" gw_src="leaf1 gate 2" gw_dst="leaf4 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf4 lane 6" gw_src="leaf1 gate 3" gw_dst="leaf4 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf4 lane 6" gw_src="leaf1 gate 4" gw_dst="leaf4 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf4 lane 6" gw_src="leaf1 gate 5" gw_dst="leaf4 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf4 lane 6" gw_src="leaf1 gate 6" gw_dst="leaf4 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf4 lane 6" gw_src="leaf1 gate 7" gw_dst="leaf4 gate 6"><link_ctn id="leaf1 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf4 lane 6" gw_src="leaf2 gate 0" gw_dst="leaf4 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf4 lane 6" gw_src="leaf2 gate 1" gw_dst="leaf4 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf4 lane 6" gw_src="leaf2 gate 2" gw_dst="leaf4 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf4 lane 6" gw_src="leaf2 gate 3" gw_dst="leaf4 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf4 lane 6" gw_src="leaf2 gate 4" gw_dst="leaf4 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf4 lane 6" gw_src="leaf2 gate 5" gw_dst="leaf4 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf4 lane 6" gw_src="leaf2 gate 6" gw_dst="leaf4 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf4 lane 6" gw_src="leaf2 gate 7" gw_dst="leaf4 gate 6"><link_ctn id="leaf2 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf4 lane 6" gw_src="leaf3 gate 0" gw_dst="leaf4 gate 6"><link_ctn id="leaf3 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf4 lane 6" gw_src="leaf3 gate 1" gw_dst="leaf4 gate 6"><link_ctn id="leaf3 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf4 lane 6" gw_src="leaf3 gate 2" gw_dst="leaf4 gate 6"><link_ctn id="leaf3 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf4 lane 6" gw_src="leaf3 gate 3" gw_dst="leaf4 gate 6"><link_ctn id="leaf3 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 4" dst="leaf4 lane 6" gw_src="leaf3 gate 4" gw_dst="leaf4 gate 6"><link_ctn id="leaf3 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 5" dst="leaf4 lane 6" gw_src="leaf3 gate 5" gw_dst="leaf4 gate 6"><link_ctn id="leaf3 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 6" dst="leaf4 lane 6" gw_src="leaf3 gate 6" gw_dst="leaf4 gate 6"><link_ctn id="leaf3 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 7" dst="leaf4 lane 6" gw_src="leaf3 gate 7" gw_dst="leaf4 gate 6"><link_ctn id="leaf3 to spine3 #2" direction="UP"/><link_ctn id="leaf4 to spine3 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf4 lane 0" dst="leaf4 lane 6" gw_src="leaf4 gate 0" gw_dst="leaf4 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 1" dst="leaf4 lane 6" gw_src="leaf4 gate 1" gw_dst="leaf4 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 2" dst="leaf4 lane 6" gw_src="leaf4 gate 2" gw_dst="leaf4 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 3" dst="leaf4 lane 6" gw_src="leaf4 gate 3" gw_dst="leaf4 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 4" dst="leaf4 lane 6" gw_src="leaf4 gate 4" gw_dst="leaf4 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 5" dst="leaf4 lane 6" gw_src="leaf4 gate 5" gw_dst="leaf4 gate 6"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf1 lane 0" dst="leaf4 lane 7" gw_src="leaf1 gate 0" gw_dst="leaf4 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 1" dst="leaf4 lane 7" gw_src="leaf1 gate 1" gw_dst="leaf4 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 2" dst="leaf4 lane 7" gw_src="leaf1 gate 2" gw_dst="leaf4 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 3" dst="leaf4 lane 7" gw_src="leaf1 gate 3" gw_dst="leaf4 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 4" dst="leaf4 lane 7" gw_src="leaf1 gate 4" gw_dst="leaf4 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 5" dst="leaf4 lane 7" gw_src="leaf1 gate 5" gw_dst="leaf4 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 6" dst="leaf4 lane 7" gw_src="leaf1 gate 6" gw_dst="leaf4 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf1 lane 7" dst="leaf4 lane 7" gw_src="leaf1 gate 7" gw_dst="leaf4 gate 7"><link_ctn id="leaf1 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 0" dst="leaf4 lane 7" gw_src="leaf2 gate 0" gw_dst="leaf4 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 1" dst="leaf4 lane 7" gw_src="leaf2 gate 1" gw_dst="leaf4 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 2" dst="leaf4 lane 7" gw_src="leaf2 gate 2" gw_dst="leaf4 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 3" dst="leaf4 lane 7" gw_src="leaf2 gate 3" gw_dst="leaf4 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 4" dst="leaf4 lane 7" gw_src="leaf2 gate 4" gw_dst="leaf4 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 5" dst="leaf4 lane 7" gw_src="leaf2 gate 5" gw_dst="leaf4 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 6" dst="leaf4 lane 7" gw_src="leaf2 gate 6" gw_dst="leaf4 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf2 lane 7" dst="leaf4 lane 7" gw_src="leaf2 gate 7" gw_dst="leaf4 gate 7"><link_ctn id="leaf2 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 0" dst="leaf4 lane 7" gw_src="leaf3 gate 0" gw_dst="leaf4 gate 7"><link_ctn id="leaf3 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 1" dst="leaf4 lane 7" gw_src="leaf3 gate 1" gw_dst="leaf4 gate 7"><link_ctn id="leaf3 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 2" dst="leaf4 lane 7" gw_src="leaf3 gate 2" gw_dst="leaf4 gate 7"><link_ctn id="leaf3 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 3" dst="leaf4 lane 7" gw_src="leaf3 gate 3" gw_dst="leaf4 gate 7"><link_ctn id="leaf3 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 4" dst="leaf4 lane 7" gw_src="leaf3 gate 4" gw_dst="leaf4 gate 7"><link_ctn id="leaf3 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 5" dst="leaf4 lane 7" gw_src="leaf3 gate 5" gw_dst="leaf4 gate 7"><link_ctn id="leaf3 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 6" dst="leaf4 lane 7" gw_src="leaf3 gate 6" gw_dst="leaf4 gate 7"><link_ctn id="leaf3 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf3 lane 7" dst="leaf4 lane 7" gw_src="leaf3 gate 7" gw_dst="leaf4 gate 7"><link_ctn id="leaf3 to spine4 #2" direction="UP"/><link_ctn id="leaf4 to spine4 #2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="leaf4 lane 0" dst="leaf4 lane 7" gw_src="leaf4 gate 0" gw_dst="leaf4 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 1" dst="leaf4 lane 7" gw_src="leaf4 gate 1" gw_dst="leaf4 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 2" dst="leaf4 lane 7" gw_src="leaf4 gate 2" gw_dst="leaf4 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 3" dst="leaf4 lane 7" gw_src="leaf4 gate 3" gw_dst="leaf4 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 4" dst="leaf4 lane 7" gw_src="leaf4 gate 4" gw_dst="leaf4 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 5" dst="leaf4 lane 7" gw_src="leaf4 gate 5" gw_dst="leaf4 gate 7"><link_ctn id="crossbar"/></zoneRoute>
    <zoneRoute src="leaf4 lane 6" dst="leaf4 lane 7" gw_src="leaf4 gate 6" gw_dst="leaf4 gate 7"><link_ctn id="crossbar"/></zoneRoute>
  </zone>
</platform>
