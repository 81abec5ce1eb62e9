<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<platform version="4.1">
  <zone id="the fabric" routing="Full">
    <prop id="mpistep fabric" value="1"/>
    <prop id="mpistep switch 1" value="group1-switch1"/>
    <prop id="mpistep switch 2" value="group1-switch2"/>
    <prop id="mpistep switch 3" value="group1-switch3"/>
    <prop id="mpistep switch 4" value="group1-switch4"/>
    <prop id="mpistep switch 5" value="group2-switch1"/>
    <prop id="mpistep switch 6" value="group2-switch2"/>
    <prop id="mpistep switch 7" value="group2-switch3"/>
    <prop id="mpistep switch 8" value="group2-switch4"/>
    <prop id="mpistep switch 9" value="group3-switch1"/>
    <prop id="mpistep switch 10" value="group3-switch2"/>
    <prop id="mpistep switch 11" value="group3-switch3"/>
    <prop id="mpistep switch 12" value="group3-switch4"/>
    <prop id="mpistep switch 13" value="group4-switch1"/>
    <prop id="mpistep switch 14" value="group4-switch2"/>
    <prop id="mpistep switch 15" value="group4-switch3"/>
    <prop id="mpistep switch 16" value="group4-switch4"/>
    <zone id="the cables" routing="None"/>
    <link id="loopback" bandwidth="20GBps" latency="200ns" sharing_policy="FATPIPE"/>
    <link id="crossbar" bandwidth="1EBps" latency="0s" sharing_policy="FATPIPE"/>
    <link id="node1 on group1-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node2 on group1-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node3 on group1-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node4 on group1-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node5 on group1-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node6 on group1-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node7 on group1-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node8 on group1-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node9 on group1-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node10 on group1-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node11 on group1-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node12 on group1-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node13 on group1-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node14 on group1-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node15 on group1-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node16 on group1-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node17 on group2-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node18 on group2-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node19 on group2-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node20 on group2-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node21 on group2-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node22 on group2-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node23 on group2-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node24 on group2-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node25 on group2-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node26 on group2-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node27 on group2-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node28 on group2-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node29 on group2-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node30 on group2-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node31 on group2-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node32 on group2-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node33 on group3-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node34 on group3-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node35 on group3-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node36 on group3-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node37 on group3-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node38 on group3-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node39 on group3-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node40 on group3-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node41 on group3-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node42 on group3-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node43 on group3-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node44 on group3-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node45 on group3-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node46 on group3-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node47 on group3-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node48 on group3-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node49 on group4-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node50 on group4-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node51 on group4-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node52 on group4-switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node53 on group4-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node54 on group4-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node55 on group4-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node56 on group4-switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node57 on group4-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node58 on group4-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node59 on group4-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node60 on group4-switch3" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node61 on group4-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node62 on group4-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node63 on group4-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node64 on group4-switch4" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group1-switch1 to group1-switch2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group1-switch1 to group1-switch3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group1-switch1 to group1-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group1-switch2 to group1-switch3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group1-switch2 to group1-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group1-switch2 to group2-switch1" bandwidth="12.5GBps" latency="590ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group1-switch3 to group1-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group1-switch3 to group3-switch1" bandwidth="12.5GBps" latency="590ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group1-switch4 to group4-switch1" bandwidth="12.5GBps" latency="590ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group2-switch1 to group2-switch2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group2-switch1 to group2-switch3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group2-switch1 to group2-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group2-switch2 to group2-switch3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group2-switch2 to group2-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group2-switch3 to group2-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group2-switch3 to group3-switch2" bandwidth="12.5GBps" latency="590ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group2-switch4 to group4-switch2" bandwidth="12.5GBps" latency="590ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group3-switch1 to group3-switch2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group3-switch1 to group3-switch3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group3-switch1 to group3-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group3-switch2 to group3-switch3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group3-switch2 to group3-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group3-switch3 to group3-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group3-switch4 to group4-switch3" bandwidth="12.5GBps" latency="590ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group4-switch1 to group4-switch2" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group4-switch1 to group4-switch3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group4-switch1 to group4-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group4-switch2 to group4-switch3" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group4-switch2 to group4-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <link id="group4-switch3 to group4-switch4" bandwidth="12.5GBps" latency="90ns" sharing_policy="SPLITDUPLEX"/>
    <zone id="group1-switch1 lane 0" routing="Cluster">
      <router id="group1-switch1 gate 0"/>
      <host id="node1" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node1" up="node1 on group1-switch1_UP" down="node1 on group1-switch1_DOWN"/>
      <host id="node2" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node2" up="node2 on group1-switch1_UP" down="node2 on group1-switch1_DOWN"/>
      <host id="node3" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node3" up="node3 on group1-switch1_UP" down="node3 on group1-switch1_DOWN"/>
      <host id="node4" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node4" up="node4 on group1-switch1_UP" down="node4 on group1-switch1_DOWN"/>
      <route src="node1" dst="node1"><link_ctn id="loopback"/></route>
      <route src="node2" dst="node2"><link_ctn id="loopback"/></route>
      <route src="node3" dst="node3"><link_ctn id="loopback"/></route>
      <route src="node4" dst="node4"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group1-switch2 lane 0" routing="Cluster">
      <router id="group1-switch2 gate 0"/>
      <host id="node5" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node5" up="node5 on group1-switch2_UP" down="node5 on group1-switch2_DOWN"/>
      <host id="node6" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node6" up="node6 on group1-switch2_UP" down="node6 on group1-switch2_DOWN"/>
      <host id="node7" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node7" up="node7 on group1-switch2_UP" down="node7 on group1-switch2_DOWN"/>
      <host id="node8" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="node8" up="node8 on group1-switch2_UP" down="node8 on group1-switch2_DOWN"/>
      <route src="node5" dst="node5"><link_ctn id="loopback"/></route>
      <route src="node6" dst="node6"><link_ctn id="loopback"/></route>
      <route src="node7" dst="node7"><link_ctn id="loopback"/></route>
      <route src="node8" dst="node8"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group1-switch3 lane 0" routing="Cluster">
      <router id="group1-switch3 gate 0"/>
      <host id="node9" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node9" up="node9 on group1-switch3_UP" down="node9 on group1-switch3_DOWN"/>
      <host id="node10" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node10" up="node10 on group1-switch3_UP" down="node10 on group1-switch3_DOWN"/>
      <host id="node11" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node11" up="node11 on group1-switch3_UP" down="node11 on group1-switch3_DOWN"/>
      <host id="node12" speed="1Gf"><prop id="mpistep on switch" value="3"/></host>
      <host_link id="node12" up="node12 on group1-switch3_UP" down="node12 on group1-switch3_DOWN"/>
      <route src="node9" dst="node9"><link_ctn id="loopback"/></route>
      <route src="node10" dst="node10"><link_ctn id="loopback"/></route>
      <route src="node11" dst="node11"><link_ctn id="loopback"/></route>
      <route src="node12" dst="node12"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group1-switch4 lane 0" routing="Cluster">
      <router id="group1-switch4 gate 0"/>
      <host id="node13" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node13" up="node13 on group1-switch4_UP" down="node13 on group1-switch4_DOWN"/>
      <host id="node14" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node14" up="node14 on group1-switch4_UP" down="node14 on group1-switch4_DOWN"/>
      <host id="node15" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node15" up="node15 on group1-switch4_UP" down="node15 on group1-switch4_DOWN"/>
      <host id="node16" speed="1Gf"><prop id="mpistep on switch" value="4"/></host>
      <host_link id="node16" up="node16 on group1-switch4_UP" down="node16 on group1-switch4_DOWN"/>
      <route src="node13" dst="node13"><link_ctn id="loopback"/></route>
      <route src="node14" dst="node14"><link_ctn id="loopback"/></route>
      <route src="node15" dst="node15"><link_ctn id="loopback"/></route>
      <route src="node16" dst="node16"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group2-switch1 lane 0" routing="Cluster">
      <router id="group2-switch1 gate 0"/>
      <host id="node17" speed="1Gf"><prop id="mpistep on switch" value="5"/></host>
      <host_link id="node17" up="node17 on group2-switch1_UP" down="node17 on group2-switch1_DOWN"/>
      <host id="node18" speed="1Gf"><prop id="mpistep on switch" value="5"/></host>
      <host_link id="node18" up="node18 on group2-switch1_UP" down="node18 on group2-switch1_DOWN"/>
      <host id="node19" speed="1Gf"><prop id="mpistep on switch" value="5"/></host>
      <host_link id="node19" up="node19 on group2-switch1_UP" down="node19 on group2-switch1_DOWN"/>
      <host id="node20" speed="1Gf"><prop id="mpistep on switch" value="5"/></host>
      <host_link id="node20" up="node20 on group2-switch1_UP" down="node20 on group2-switch1_DOWN"/>
      <route src="node17" dst="node17"><link_ctn id="loopback"/></route>
      <route src="node18" dst="node18"><link_ctn id="loopback"/></route>
      <route src="node19" dst="node19"><link_ctn id="loopback"/></route>
      <route src="node20" dst="node20"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group2-switch2 lane 0" routing="Cluster">
      <router id="group2-switch2 gate 0"/>
      <host id="node21" speed="1Gf"><prop id="mpistep on switch" value="6"/></host>
      <host_link id="node21" up="node21 on group2-switch2_UP" down="node21 on group2-switch2_DOWN"/>
      <host id="node22" speed="1Gf"><prop id="mpistep on switch" value="6"/></host>
      <host_link id="node22" up="node22 on group2-switch2_UP" down="node22 on group2-switch2_DOWN"/>
      <host id="node23" speed="1Gf"><prop id="mpistep on switch" value="6"/></host>
      <host_link id="node23" up="node23 on group2-switch2_UP" down="node23 on group2-switch2_DOWN"/>
      <host id="node24" speed="1Gf"><prop id="mpistep on switch" value="6"/></host>
      <host_link id="node24" up="node24 on group2-switch2_UP" down="node24 on group2-switch2_DOWN"/>
      <route src="node21" dst="node21"><link_ctn id="loopback"/></route>
      <route src="node22" dst="node22"><link_ctn id="loopback"/></route>
      <route src="node23" dst="node23"><link_ctn id="loopback"/></route>
      <route src="node24" dst="node24"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group2-switch3 lane 0" routing="Cluster">
      <router id="group2-switch3 gate 0"/>
      <host id="node25" speed="1Gf"><prop id="mpistep on switch" value="7"/></host>
      <host_link id="node25" up="node25 on group2-switch3_UP" down="node25 on group2-switch3_DOWN"/>
      <host id="node26" speed="1Gf"><prop id="mpistep on switch" value="7"/></host>
      <host_link id="node26" up="node26 on group2-switch3_UP" down="node26 on group2-switch3_DOWN"/>
      <host id="node27" speed="1Gf"><prop id="mpistep on switch" value="7"/></host>
      <host_link id="node27" up="node27 on group2-switch3_UP" down="node27 on group2-switch3_DOWN"/>
      <host id="node28" speed="1Gf"><prop id="mpistep on switch" value="7"/></host>
      <host_link id="node28" up="node28 on group2-switch3_UP" down="node28 on group2-switch3_DOWN"/>
      <route src="node25" dst="node25"><link_ctn id="loopback"/></route>
      <route src="node26" dst="node26"><link_ctn id="loopback"/></route>
      <route src="node27" dst="node27"><link_ctn id="loopback"/></route>
      <route src="node28" dst="node28"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group2-switch4 lane 0" routing="Cluster">
      <router id="group2-switch4 gate 0"/>
      <host id="node29" speed="1Gf"><prop id="mpistep on switch" value="8"/></host>
      <host_link id="node29" up="node29 on group2-switch4_UP" down="node29 on group2-switch4_DOWN"/>
      <host id="node30" speed="1Gf"><prop id="mpistep on switch" value="8"/></host>
      <host_link id="node30" up="node30 on group2-switch4_UP" down="node30 on group2-switch4_DOWN"/>
      <host id="node31" speed="1Gf"><prop id="mpistep on switch" value="8"/></host>
      <host_link id="node31" up="node31 on group2-switch4_UP" down="node31 on group2-switch4_DOWN"/>
      <host id="node32" speed="1Gf"><prop id="mpistep on switch" value="8"/></host>
      <host_link id="node32" up="node32 on group2-switch4_UP" down="node32 on group2-switch4_DOWN"/>
      <route src="node29" dst="node29"><link_ctn id="loopback"/></route>
      <route src="node30" dst="node30"><link_ctn id="loopback"/></route>
      <route src="node31" dst="node31"><link_ctn id="loopback"/></route>
      <route src="node32" dst="node32"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group3-switch1 lane 0" routing="Cluster">
      <router id="group3-switch1 gate 0"/>
      <host id="node33" speed="1Gf"><prop id="mpistep on switch" value="9"/></host>
      <host_link id="node33" up="node33 on group3-switch1_UP" down="node33 on group3-switch1_DOWN"/>
      <host id="node34" speed="1Gf"><prop id="mpistep on switch" value="9"/></host>
      <host_link id="node34" up="node34 on group3-switch1_UP" down="node34 on group3-switch1_DOWN"/>
      <host id="node35" speed="1Gf"><prop id="mpistep on switch" value="9"/></host>
      <host_link id="node35" up="node35 on group3-switch1_UP" down="node35 on group3-switch1_DOWN"/>
      <host id="node36" speed="1Gf"><prop id="mpistep on switch" value="9"/></host>
      <host_link id="node36" up="node36 on group3-switch1_UP" down="node36 on group3-switch1_DOWN"/>
      <route src="node33" dst="node33"><link_ctn id="loopback"/></route>
      <route src="node34" dst="node34"><link_ctn id="loopback"/></route>
      <route src="node35" dst="node35"><link_ctn id="loopback"/></route>
      <route src="node36" dst="node36"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group3-switch2 lane 0" routing="Cluster">
      <router id="group3-switch2 gate 0"/>
      <host id="node37" speed="1Gf"><prop id="mpistep on switch" value="10"/></host>
      <host_link id="node37" up="node37 on group3-switch2_UP" down="node37 on group3-switch2_DOWN"/>
      <host id="node38" speed="1Gf"><prop id="mpistep on switch" value="10"/></host>
      <host_link id="node38" up="node38 on group3-switch2_UP" down="node38 on group3-switch2_DOWN"/>
      <host id="node39" speed="1Gf"><prop id="mpistep on switch" value="10"/></host>
      <host_link id="node39" up="node39 on group3-switch2_UP" down="node39 on group3-switch2_DOWN"/>
      <host id="node40" speed="1Gf"><prop id="mpistep on switch" value="10"/></host>
      <host_link id="node40" up="node40 on group3-switch2_UP" down="node40 on group3-switch2_DOWN"/>
      <route src="node37" dst="node37"><link_ctn id="loopback"/></route>
      <route src="node38" dst="node38"><link_ctn id="loopback"/></route>
      <route src="node39" dst="node39"><link_ctn id="loopback"/></route>
      <route src="node40" dst="node40"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group3-switch3 lane 0" routing="Cluster">
      <router id="group3-switch3 gate 0"/>
      <host id="node41" speed="1Gf"><prop id="mpistep on switch" value="11"/></host>
      <host_link id="node41" up="node41 on group3-switch3_UP" down="node41 on group3-switch3_DOWN"/>
      <host id="node42" speed="1Gf"><prop id="mpistep on switch" value="11"/></host>
      <host_link id="node42" up="node42 on group3-switch3_UP" down="node42 on group3-switch3_DOWN"/>
      <host id="node43" speed="1Gf"><prop id="mpistep on switch" value="11"/></host>
      <host_link id="node43" up="node43 on group3-switch3_UP" down="node43 on group3-switch3_DOWN"/>
      <host id="node44" speed="1Gf"><prop id="mpistep on switch" value="11"/></host>
      <host_link id="node44" up="node44 on group3-switch3_UP" down="node44 on group3-switch3_DOWN"/>
      <route src="node41" dst="node41"><link_ctn id="loopback"/></route>
      <route src="node42" dst="node42"><link_ctn id="loopback"/></route>
      <route src="node43" dst="node43"><link_ctn id="loopback"/></route>
      <route src="node44" dst="node44"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group3-switch4 lane 0" routing="Cluster">
      <router id="group3-switch4 gate 0"/>
      <host id="node45" speed="1Gf"><prop id="mpistep on switch" value="12"/></host>
      <host_link id="node45" up="node45 on group3-switch4_UP" down="node45 on group3-switch4_DOWN"/>
      <host id="node46" speed="1Gf"><prop id="mpistep on switch" value="12"/></host>
      <host_link id="node46" up="node46 on group3-switch4_UP" down="node46 on group3-switch4_DOWN"/>
      <host id="node47" speed="1Gf"><prop id="mpistep on switch" value="12"/></host>
      <host_link id="node47" up="node47 on group3-switch4_UP" down="node47 on group3-switch4_DOWN"/>
      <host id="node48" speed="1Gf"><prop id="mpistep on switch" value="12"/></host>
      <host_link id="node48" up="node48 on group3-switch4_UP" down="node48 on group3-switch4_DOWN"/>
      <route src="node45" dst="node45"><link_ctn id="loopback"/></route>
      <route src="node46" dst="node46"><link_ctn id="loopback"/></route>
      <route src="node47" dst="node47"><link_ctn id="loopback"/></route>
      <route src="node48" dst="node48"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group4-switch1 lane 0" routing="Cluster">
      <router id="group4-switch1 gate 0"/>
      <host id="node49" speed="1Gf"><prop id="mpistep on switch" value="13"/></host>
      <host_link id="node49" up="node49 on group4-switch1_UP" down="node49 on group4-switch1_DOWN"/>
      <host id="node50" speed="1Gf"><prop id="mpistep on switch" value="13"/></host>
      <host_link id="node50" up="node50 on group4-switch1_UP" down="node50 on group4-switch1_DOWN"/>
      <host id="node51" speed="1Gf"><prop id="mpistep on switch" value="13"/></host>
      <host_link id="node51" up="node51 on group4-switch1_UP" down="node51 on group4-switch1_DOWN"/>
      <host id="node52" speed="1Gf"><prop id="mpistep on switch" value="13"/></host>
      <host_link id="node52" up="node52 on group4-switch1_UP" down="node52 on group4-switch1_DOWN"/>
      <route src="node49" dst="node49"><link_ctn id="loopback"/></route>
      <route src="node50" dst="node50"><link_ctn id="loopback"/></route>
      <route src="node51" dst="node51"><link_ctn id="loopback"/></route>
      <route src="node52" dst="node52"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group4-switch2 lane 0" routing="Cluster">
      <router id="group4-switch2 gate 0"/>
      <host id="node53" speed="1Gf"><prop id="mpistep on switch" value="14"/></host>
      <host_link id="node53" up="node53 on group4-switch2_UP" down="node53 on group4-switch2_DOWN"/>
      <host id="node54" speed="1Gf"><prop id="mpistep on switch" value="14"/></host>
      <host_link id="node54" up="node54 on group4-switch2_UP" down="node54 on group4-switch2_DOWN"/>
      <host id="node55" speed="1Gf"><prop id="mpistep on switch" value="14"/></host>
      <host_link id="node55" up="node55 on group4-switch2_UP" down="node55 on group4-switch2_DOWN"/>
      <host id="node56" speed="1Gf"><prop id="mpistep on switch" value="14"/></host>
      <host_link id="node56" up="node56 on group4-switch2_UP" down="node56 on group4-switch2_DOWN"/>
      <route src="node53" dst="node53"><link_ctn id="loopback"/></route>
      <route src="node54" dst="node54"><link_ctn id="loopback"/></route>
      <route src="node55" dst="node55"><link_ctn id="loopback"/></route>
      <route src="node56" dst="node56"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group4-switch3 lane 0" routing="Cluster">
      <router id="group4-switch3 gate 0"/>
      <host id="node57" speed="1Gf"><prop id="mpistep on switch" value="15"/></host>
      <host_link id="node57" up="node57 on group4-switch3_UP" down="node57 on group4-switch3_DOWN"/>
      <host id="node58" speed="1Gf"><prop id="mpistep on switch" value="15"/></host>
      <host_link id="node58" up="node58 on group4-switch3_UP" down="node58 on group4-switch3_DOWN"/>
      <host id="node59" speed="1Gf"><prop id="mpistep on switch" value="15"/></host>
      <host_link id="node59" up="node59 on group4-switch3_UP" down="node59 on group4-switch3_DOWN"/>
      <host id="node60" speed="1Gf"><prop id="mpistep on switch" value="15"/></host>
      <host_link id="node60" up="node60 on group4-switch3_UP" down="node60 on group4-switch3_DOWN"/>
      <route src="node57" dst="node57"><link_ctn id="loopback"/></route>
      <route src="node58" dst="node58"><link_ctn id="loopback"/></route>
      <route src="node59" dst="node59"><link_ctn id="loopback"/></route>
      <route src="node60" dst="node60"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="group4-switch4 lane 0" routing="Cluster">
      <router id="group4-switch4 gate 0"/>
      <host id="node61" speed="1Gf"><prop id="mpistep on switch" value="16"/></host>
      <host_link id="node61" up="node61 on group4-switch4_UP" down="node61 on group4-switch4_DOWN"/>
      <host id="node62" speed="1Gf"><prop id="mpistep on switch" value="16"/></host>
      <host_link id="node62" up="node62 on group4-switch4_UP" down="node62 on group4-switch4_DOWN"/>
      <host id="node63" speed="1Gf"><prop id="mpistep on switch" value="16"/></host>
      <host_link id="node63" up="node63 on group4-switch4_UP" down="node63 on group4-switch4_DOWN"/>
      <host id="node64" speed="1Gf"><prop id="mpistep on switch" value="16"/></host>
      <host_link id="node64" up="node64 on group4-switch4_UP" down="node64 on group4-switch4_DOWN"/>
      <route src="node61" dst="node61"><link_ctn id="loopback"/></route>
      <route src="node62" dst="node62"><link_ctn id="loopback"/></route>
      <route src="node63" dst="node63"><link_ctn id="loopback"/></route>
      <route src="node64" dst="node64"><link_ctn id="loopback"/></route>
    </zone>
    <zoneRoute src="group1-switch1 lane 0" dst="group1-switch2 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group1-switch2 gate 0"><link_ctn id="group1-switch1 to group1-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group1-switch3 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group1-switch3 gate 0"><link_ctn id="group1-switch1 to group1-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group1-switch3 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group1-switch3 gate 0"><link_ctn id="group1-switch2 to group1-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group1-switch4 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group1-switch4 gate 0"><link_ctn id="group1-switch1 to group1-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group1-switch4 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group1-switch4 gate 0"><link_ctn id="group1-switch2 to group1-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group1-switch4 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group1-switch4 gate 0"><link_ctn id="group1-switch3 to group1-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group2-switch1 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group2-switch1 gate 0"><link_ctn id="group1-switch1 to group1-switch2" direction="UP"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group2-switch1 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group2-switch1 gate 0"><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group2-switch1 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group2-switch1 gate 0"><link_ctn id="group1-switch2 to group1-switch3" direction="DOWN"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group2-switch1 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group2-switch1 gate 0"><link_ctn id="group1-switch2 to group1-switch4" direction="DOWN"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group2-switch2 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group2-switch2 gate 0"><link_ctn id="group1-switch1 to group1-switch2" direction="UP"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group2-switch2 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group2-switch2 gate 0"><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group2-switch2 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group2-switch2 gate 0"><link_ctn id="group1-switch2 to group1-switch3" direction="DOWN"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group2-switch2 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group2-switch2 gate 0"><link_ctn id="group1-switch2 to group1-switch4" direction="DOWN"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch1 lane 0" dst="group2-switch2 lane 0" gw_src="group2-switch1 gate 0" gw_dst="group2-switch2 gate 0"><link_ctn id="group2-switch1 to group2-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group2-switch3 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group2-switch3 gate 0"><link_ctn id="group1-switch1 to group1-switch2" direction="UP"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group2-switch3 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group2-switch3 gate 0"><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group2-switch3 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group2-switch3 gate 0"><link_ctn id="group1-switch2 to group1-switch3" direction="DOWN"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group2-switch3 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group2-switch3 gate 0"><link_ctn id="group1-switch2 to group1-switch4" direction="DOWN"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch1 lane 0" dst="group2-switch3 lane 0" gw_src="group2-switch1 gate 0" gw_dst="group2-switch3 gate 0"><link_ctn id="group2-switch1 to group2-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch2 lane 0" dst="group2-switch3 lane 0" gw_src="group2-switch2 gate 0" gw_dst="group2-switch3 gate 0"><link_ctn id="group2-switch2 to group2-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group2-switch4 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group2-switch4 gate 0"><link_ctn id="group1-switch1 to group1-switch2" direction="UP"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group2-switch4 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group2-switch4 gate 0"><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group2-switch4 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group2-switch4 gate 0"><link_ctn id="group1-switch2 to group1-switch3" direction="DOWN"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group2-switch4 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group2-switch4 gate 0"><link_ctn id="group1-switch2 to group1-switch4" direction="DOWN"/><link_ctn id="group1-switch2 to group2-switch1" direction="UP"/><link_ctn id="group2-switch1 to group2-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch1 lane 0" dst="group2-switch4 lane 0" gw_src="group2-switch1 gate 0" gw_dst="group2-switch4 gate 0"><link_ctn id="group2-switch1 to group2-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch2 lane 0" dst="group2-switch4 lane 0" gw_src="group2-switch2 gate 0" gw_dst="group2-switch4 gate 0"><link_ctn id="group2-switch2 to group2-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch3 lane 0" dst="group2-switch4 lane 0" gw_src="group2-switch3 gate 0" gw_dst="group2-switch4 gate 0"><link_ctn id="group2-switch3 to group2-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group3-switch1 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group3-switch1 gate 0"><link_ctn id="group1-switch1 to group1-switch3" direction="UP"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group3-switch1 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group3-switch1 gate 0"><link_ctn id="group1-switch2 to group1-switch3" direction="UP"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group3-switch1 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group3-switch1 gate 0"><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group3-switch1 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group3-switch1 gate 0"><link_ctn id="group1-switch3 to group1-switch4" direction="DOWN"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch1 lane 0" dst="group3-switch1 lane 0" gw_src="group2-switch1 gate 0" gw_dst="group3-switch1 gate 0"><link_ctn id="group1-switch2 to group2-switch1" direction="DOWN"/><link_ctn id="group1-switch2 to group1-switch3" direction="UP"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch2 lane 0" dst="group3-switch1 lane 0" gw_src="group2-switch2 gate 0" gw_dst="group3-switch1 gate 0"><link_ctn id="group2-switch2 to group2-switch3" direction="UP"/><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/><link_ctn id="group3-switch1 to group3-switch2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group2-switch3 lane 0" dst="group3-switch1 lane 0" gw_src="group2-switch3 gate 0" gw_dst="group3-switch1 gate 0"><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/><link_ctn id="group3-switch1 to group3-switch2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group2-switch4 lane 0" dst="group3-switch1 lane 0" gw_src="group2-switch4 gate 0" gw_dst="group3-switch1 gate 0"><link_ctn id="group2-switch3 to group2-switch4" direction="DOWN"/><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/><link_ctn id="group3-switch1 to group3-switch2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group3-switch2 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group3-switch2 gate 0"><link_ctn id="group1-switch1 to group1-switch3" direction="UP"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group3-switch2 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group3-switch2 gate 0"><link_ctn id="group1-switch2 to group1-switch3" direction="UP"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group3-switch2 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group3-switch2 gate 0"><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group3-switch2 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group3-switch2 gate 0"><link_ctn id="group1-switch3 to group1-switch4" direction="DOWN"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch1 lane 0" dst="group3-switch2 lane 0" gw_src="group2-switch1 gate 0" gw_dst="group3-switch2 gate 0"><link_ctn id="group2-switch1 to group2-switch3" direction="UP"/><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch2 lane 0" dst="group3-switch2 lane 0" gw_src="group2-switch2 gate 0" gw_dst="group3-switch2 gate 0"><link_ctn id="group2-switch2 to group2-switch3" direction="UP"/><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch3 lane 0" dst="group3-switch2 lane 0" gw_src="group2-switch3 gate 0" gw_dst="group3-switch2 gate 0"><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch4 lane 0" dst="group3-switch2 lane 0" gw_src="group2-switch4 gate 0" gw_dst="group3-switch2 gate 0"><link_ctn id="group2-switch3 to group2-switch4" direction="DOWN"/><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch1 lane 0" dst="group3-switch2 lane 0" gw_src="group3-switch1 gate 0" gw_dst="group3-switch2 gate 0"><link_ctn id="group3-switch1 to group3-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group3-switch3 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group3-switch3 gate 0"><link_ctn id="group1-switch1 to group1-switch3" direction="UP"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group3-switch3 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group3-switch3 gate 0"><link_ctn id="group1-switch2 to group1-switch3" direction="UP"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group3-switch3 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group3-switch3 gate 0"><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group3-switch3 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group3-switch3 gate 0"><link_ctn id="group1-switch3 to group1-switch4" direction="DOWN"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch1 lane 0" dst="group3-switch3 lane 0" gw_src="group2-switch1 gate 0" gw_dst="group3-switch3 gate 0"><link_ctn id="group2-switch1 to group2-switch3" direction="UP"/><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/><link_ctn id="group3-switch2 to group3-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch2 lane 0" dst="group3-switch3 lane 0" gw_src="group2-switch2 gate 0" gw_dst="group3-switch3 gate 0"><link_ctn id="group2-switch2 to group2-switch3" direction="UP"/><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/><link_ctn id="group3-switch2 to group3-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch3 lane 0" dst="group3-switch3 lane 0" gw_src="group2-switch3 gate 0" gw_dst="group3-switch3 gate 0"><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/><link_ctn id="group3-switch2 to group3-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch4 lane 0" dst="group3-switch3 lane 0" gw_src="group2-switch4 gate 0" gw_dst="group3-switch3 gate 0"><link_ctn id="group2-switch3 to group2-switch4" direction="DOWN"/><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/><link_ctn id="group3-switch2 to group3-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch1 lane 0" dst="group3-switch3 lane 0" gw_src="group3-switch1 gate 0" gw_dst="group3-switch3 gate 0"><link_ctn id="group3-switch1 to group3-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch2 lane 0" dst="group3-switch3 lane 0" gw_src="group3-switch2 gate 0" gw_dst="group3-switch3 gate 0"><link_ctn id="group3-switch2 to group3-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group3-switch4 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group3-switch4 gate 0"><link_ctn id="group1-switch1 to group1-switch3" direction="UP"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group3-switch4 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group3-switch4 gate 0"><link_ctn id="group1-switch2 to group1-switch3" direction="UP"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group3-switch4 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group3-switch4 gate 0"><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group3-switch4 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group3-switch4 gate 0"><link_ctn id="group1-switch3 to group1-switch4" direction="DOWN"/><link_ctn id="group1-switch3 to group3-switch1" direction="UP"/><link_ctn id="group3-switch1 to group3-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch1 lane 0" dst="group3-switch4 lane 0" gw_src="group2-switch1 gate 0" gw_dst="group3-switch4 gate 0"><link_ctn id="group2-switch1 to group2-switch3" direction="UP"/><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/><link_ctn id="group3-switch2 to group3-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch2 lane 0" dst="group3-switch4 lane 0" gw_src="group2-switch2 gate 0" gw_dst="group3-switch4 gate 0"><link_ctn id="group2-switch2 to group2-switch3" direction="UP"/><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/><link_ctn id="group3-switch2 to group3-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch3 lane 0" dst="group3-switch4 lane 0" gw_src="group2-switch3 gate 0" gw_dst="group3-switch4 gate 0"><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/><link_ctn id="group3-switch2 to group3-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch4 lane 0" dst="group3-switch4 lane 0" gw_src="group2-switch4 gate 0" gw_dst="group3-switch4 gate 0"><link_ctn id="group2-switch3 to group2-switch4" direction="DOWN"/><link_ctn id="group2-switch3 to group3-switch2" direction="UP"/><link_ctn id="group3-switch2 to group3-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch1 lane 0" dst="group3-switch4 lane 0" gw_src="group3-switch1 gate 0" gw_dst="group3-switch4 gate 0"><link_ctn id="group3-switch1 to group3-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch2 lane 0" dst="group3-switch4 lane 0" gw_src="group3-switch2 gate 0" gw_dst="group3-switch4 gate 0"><link_ctn id="group3-switch2 to group3-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch3 lane 0" dst="group3-switch4 lane 0" gw_src="group3-switch3 gate 0" gw_dst="group3-switch4 gate 0"><link_ctn id="group3-switch3 to group3-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group4-switch1 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group1-switch1 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group4-switch1 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group1-switch2 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group4-switch1 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group1-switch3 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group4-switch1 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch1 lane 0" dst="group4-switch1 lane 0" gw_src="group2-switch1 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group1-switch2 to group2-switch1" direction="DOWN"/><link_ctn id="group1-switch2 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch2 lane 0" dst="group4-switch1 lane 0" gw_src="group2-switch2 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group2-switch2 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/><link_ctn id="group4-switch1 to group4-switch2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group2-switch3 lane 0" dst="group4-switch1 lane 0" gw_src="group2-switch3 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group2-switch3 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/><link_ctn id="group4-switch1 to group4-switch2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group2-switch4 lane 0" dst="group4-switch1 lane 0" gw_src="group2-switch4 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/><link_ctn id="group4-switch1 to group4-switch2" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group3-switch1 lane 0" dst="group4-switch1 lane 0" gw_src="group3-switch1 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group1-switch3 to group3-switch1" direction="DOWN"/><link_ctn id="group1-switch3 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch2 lane 0" dst="group4-switch1 lane 0" gw_src="group3-switch2 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group3-switch2 to group3-switch4" direction="UP"/><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/><link_ctn id="group4-switch1 to group4-switch3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group3-switch3 lane 0" dst="group4-switch1 lane 0" gw_src="group3-switch3 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group3-switch3 to group3-switch4" direction="UP"/><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/><link_ctn id="group4-switch1 to group4-switch3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group3-switch4 lane 0" dst="group4-switch1 lane 0" gw_src="group3-switch4 gate 0" gw_dst="group4-switch1 gate 0"><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/><link_ctn id="group4-switch1 to group4-switch3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group4-switch2 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group1-switch1 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group4-switch2 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group1-switch2 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group4-switch2 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group1-switch3 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group4-switch2 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch1 lane 0" dst="group4-switch2 lane 0" gw_src="group2-switch1 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group2-switch1 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch2 lane 0" dst="group4-switch2 lane 0" gw_src="group2-switch2 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group2-switch2 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch3 lane 0" dst="group4-switch2 lane 0" gw_src="group2-switch3 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group2-switch3 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch4 lane 0" dst="group4-switch2 lane 0" gw_src="group2-switch4 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch1 lane 0" dst="group4-switch2 lane 0" gw_src="group3-switch1 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group3-switch1 to group3-switch4" direction="UP"/><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/><link_ctn id="group4-switch2 to group4-switch3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group3-switch2 lane 0" dst="group4-switch2 lane 0" gw_src="group3-switch2 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group2-switch3 to group3-switch2" direction="DOWN"/><link_ctn id="group2-switch3 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch3 lane 0" dst="group4-switch2 lane 0" gw_src="group3-switch3 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group3-switch3 to group3-switch4" direction="UP"/><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/><link_ctn id="group4-switch2 to group4-switch3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group3-switch4 lane 0" dst="group4-switch2 lane 0" gw_src="group3-switch4 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/><link_ctn id="group4-switch2 to group4-switch3" direction="DOWN"/></zoneRoute>
    <zoneRoute src="group4-switch1 lane 0" dst="group4-switch2 lane 0" gw_src="group4-switch1 gate 0" gw_dst="group4-switch2 gate 0"><link_ctn id="group4-switch1 to group4-switch2" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group4-switch3 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group1-switch1 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group4-switch3 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group1-switch2 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group4-switch3 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group1-switch3 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group4-switch3 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch1 lane 0" dst="group4-switch3 lane 0" gw_src="group2-switch1 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group2-switch1 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/><link_ctn id="group4-switch2 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch2 lane 0" dst="group4-switch3 lane 0" gw_src="group2-switch2 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group2-switch2 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/><link_ctn id="group4-switch2 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch3 lane 0" dst="group4-switch3 lane 0" gw_src="group2-switch3 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group2-switch3 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/><link_ctn id="group4-switch2 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch4 lane 0" dst="group4-switch3 lane 0" gw_src="group2-switch4 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/><link_ctn id="group4-switch2 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch1 lane 0" dst="group4-switch3 lane 0" gw_src="group3-switch1 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group3-switch1 to group3-switch4" direction="UP"/><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch2 lane 0" dst="group4-switch3 lane 0" gw_src="group3-switch2 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group3-switch2 to group3-switch4" direction="UP"/><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch3 lane 0" dst="group4-switch3 lane 0" gw_src="group3-switch3 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group3-switch3 to group3-switch4" direction="UP"/><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch4 lane 0" dst="group4-switch3 lane 0" gw_src="group3-switch4 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group4-switch1 lane 0" dst="group4-switch3 lane 0" gw_src="group4-switch1 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group4-switch1 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group4-switch2 lane 0" dst="group4-switch3 lane 0" gw_src="group4-switch2 gate 0" gw_dst="group4-switch3 gate 0"><link_ctn id="group4-switch2 to group4-switch3" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch1 lane 0" dst="group4-switch4 lane 0" gw_src="group1-switch1 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group1-switch1 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch2 lane 0" dst="group4-switch4 lane 0" gw_src="group1-switch2 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group1-switch2 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch3 lane 0" dst="group4-switch4 lane 0" gw_src="group1-switch3 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group1-switch3 to group1-switch4" direction="UP"/><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group1-switch4 lane 0" dst="group4-switch4 lane 0" gw_src="group1-switch4 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group1-switch4 to group4-switch1" direction="UP"/><link_ctn id="group4-switch1 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch1 lane 0" dst="group4-switch4 lane 0" gw_src="group2-switch1 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group2-switch1 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/><link_ctn id="group4-switch2 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch2 lane 0" dst="group4-switch4 lane 0" gw_src="group2-switch2 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group2-switch2 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/><link_ctn id="group4-switch2 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch3 lane 0" dst="group4-switch4 lane 0" gw_src="group2-switch3 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group2-switch3 to group2-switch4" direction="UP"/><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/><link_ctn id="group4-switch2 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group2-switch4 lane 0" dst="group4-switch4 lane 0" gw_src="group2-switch4 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group2-switch4 to group4-switch2" direction="UP"/><link_ctn id="group4-switch2 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch1 lane 0" dst="group4-switch4 lane 0" gw_src="group3-switch1 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group3-switch1 to group3-switch4" direction="UP"/><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/><link_ctn id="group4-switch3 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch2 lane 0" dst="group4-switch4 lane 0" gw_src="group3-switch2 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group3-switch2 to group3-switch4" direction="UP"/><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/><link_ctn id="group4-switch3 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch3 lane 0" dst="group4-switch4 lane 0" gw_src="group3-switch3 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group3-switch3 to group3-switch4" direction="UP"/><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/><link_ctn id="group4-switch3 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group3-switch4 lane 0" dst="group4-switch4 lane 0" gw_src="group3-switch4 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group3-switch4 to group4-switch3" direction="UP"/><link_ctn id="group4-switch3 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group4-switch1 lane 0" dst="group4-switch4 lane 0" gw_src="group4-switch1 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group4-switch1 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group4-switch2 lane 0" dst="group4-switch4 lane 0" gw_src="group4-switch2 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group4-switch2 to group4-switch4" direction="UP"/></zoneRoute>
    <zoneRoute src="group4-switch3 lane 0" dst="group4-switch4 lane 0" gw_src="group4-switch3 gate 0" gw_dst="group4-switch4 gate 0"><link_ctn id="group4-switch3 to group4-switch4" direction="UP"/></zoneRoute>
  </zone>
</platform>
