<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<platform version="4.1">
  <zone id="the fabric" routing="Full">
    <prop id="mpistep fabric" value="1"/>
    <prop id="mpistep switch 1" value="switch1"/>
    <prop id="mpistep switch 2" value="switch2"/>
    <zone id="the cables" routing="None"/>
    <link id="loopback" bandwidth="20GBps" latency="200ns" sharing_policy="FATPIPE"/>
    <link id="crossbar" bandwidth="1EBps" latency="0s" sharing_policy="FATPIPE"/>
    <link id="host01 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="host02 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="host03 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="host04 on switch1" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="host99 on switch2" bandwidth="12.5GBps" latency="500ns" sharing_policy="SPLITDUPLEX"/>
    <link id="switch1 to switch2" bandwidth="3.125GBps" latency="590ns" sharing_policy="SPLITDUPLEX"/>
    <zone id="switch1 lane 0" routing="Cluster">
      <router id="switch1 gate 0"/>
      <host id="host01" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="host01" up="host01 on switch1_UP" down="host01 on switch1_DOWN"/>
      <host id="host02" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="host02" up="host02 on switch1_UP" down="host02 on switch1_DOWN"/>
      <host id="host03" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="host03" up="host03 on switch1_UP" down="host03 on switch1_DOWN"/>
      <host id="host04" speed="1Gf"><prop id="mpistep on switch" value="1"/></host>
      <host_link id="host04" up="host04 on switch1_UP" down="host04 on switch1_DOWN"/>
      <route src="host01" dst="host01"><link_ctn id="loopback"/></route>
      <route src="host02" dst="host02"><link_ctn id="loopback"/></route>
      <route src="host03" dst="host03"><link_ctn id="loopback"/></route>
      <route src="host04" dst="host04"><link_ctn id="loopback"/></route>
    </zone>
    <zone id="switch2 lane 0" routing="Cluster">
      <router id="switch2 gate 0"/>
      <host id="host99" speed="1Gf"><prop id="mpistep on switch" value="2"/></host>
      <host_link id="host99" up="host99 on switch2_UP" down="host99 on switch2_DOWN"/>
      <route src="host99" dst="host99"><link_ctn id="loopback"/></route>
    </zone>
    <zoneRoute src="switch1 lane 0" dst="switch2 lane 0" gw_src="switch1 gate 0" gw_dst="switch2 gate 0"><link_ctn id="switch1 to switch2" direction="UP"/></zoneRoute>
  </zone>
</platform>
