<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<platform version="4.1">
  <zone id="the fabric" routing="Full">
    <prop id="mpistep fabric" value="1"/>
    <prop id="mpistep switch 1" value="switch1"/>
    <zone id="the cables" routing="None"/>
    <link id="loopback" bandwidth="20GBps" latency="200ns" sharing_policy="FATPIPE"/>
    <link id="crossbar" bandwidth="1EBps" latency="0s" sharing_policy="FATPIPE"/>
    <link id="node1 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node2 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node3 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node4 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node5 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node6 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node7 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node8 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node9 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node10 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node11 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node12 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node13 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node14 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node15 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="node16 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <zone id="switch1 lane 0" routing="Cluster">
      <router id="switch1 gate 0"/>
      <host id="node1" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node1" up="node1 on switch1_UP" down="node1 on switch1_DOWN"/>
      <host id="node2" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node2" up="node2 on switch1_UP" down="node2 on switch1_DOWN"/>
      <host id="node3" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node3" up="node3 on switch1_UP" down="node3 on switch1_DOWN"/>
      <host id="node4" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node4" up="node4 on switch1_UP" down="node4 on switch1_DOWN"/>
      <host id="node5" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node5" up="node5 on switch1_UP" down="node5 on switch1_DOWN"/>
      <host id="node6" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node6" up="node6 on switch1_UP" down="node6 on switch1_DOWN"/>
      <host id="node7" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node7" up="node7 on switch1_UP" down="node7 on switch1_DOWN"/>
      <host id="node8" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node8" up="node8 on switch1_UP" down="node8 on switch1_DOWN"/>
      <host id="node9" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node9" up="node9 on switch1_UP" down="node9 on switch1_DOWN"/>
      <host id="node10" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node10" up="node10 on switch1_UP" down="node10 on switch1_DOWN"/>
      <host id="node11" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node11" up="node11 on switch1_UP" down="node11 on switch1_DOWN"/>
      <host id="node12" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node12" up="node12 on switch1_UP" down="node12 on switch1_DOWN"/>
      <host id="node13" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node13" up="node13 on switch1_UP" down="node13 on switch1_DOWN"/>
      <host id="node14" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node14" up="node14 on switch1_UP" down="node14 on switch1_DOWN"/>
      <host id="node15" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node15" up="node15 on switch1_UP" down="node15 on switch1_DOWN"/>
      <host id="node16" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="node16" up="node16 on switch1_UP" down="node16 on switch1_DOWN"/>
      <route src="node1" dst="node1"><link_ctn id="loopback"/></route>
      <route src="node2" dst="node2"><link_ctn id="loopback"/></route>
      <route src="node3" dst="node3"><link_ctn id="loopback"/></route>
      <route src="node4" dst="node4"><link_ctn id="loopback"/></route>
      <route src="node5" dst="node5"><link_ctn id="loopback"/></route>
      <route src="node6" dst="node6"><link_ctn id="loopback"/></route>
      <route src="node7" dst="node7"><link_ctn id="loopback"/></route>
      <route src="node8" dst="node8"><link_ctn id="loopback"/></route>
      <route src="node9" dst="node9"><link_ctn id="loopback"/></route>
      <route src="node10" dst="node10"><link_ctn id="loopback"/></route>
      <route src="node11" dst="node11"><link_ctn id="loopback"/></route>
      <route src="node12" dst="node12"><link_ctn id="loopback"/></route>
      <route src="node13" dst="node13"><link_ctn id="loopback"/></route>
      <route src="node14" dst="node14"><link_ctn id="loopback"/></route>
      <route src="node15" dst="node15"><link_ctn id="loopback"/></route>
      <route src="node16" dst="node16"><link_ctn id="loopback"/></route>
    </zone>
  </zone>
</platform>
