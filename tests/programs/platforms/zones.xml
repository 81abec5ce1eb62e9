<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<platform version="4.1">
  <zone id="campus" routing="Full">
    <cluster id="flat" prefix="f" suffix=".lan" radical="1-3,7" speed="1Gf" bw="1GBps" lat="2us" router_id="gate"/>
    <zone id="room" routing="Cluster">
      <cabinet id="rack" prefix="r" suffix="" radical="1-2" speed="1Gf" bw="10Gbps" lat="1us"/>
    </zone>
    <zone id="office" routing="Floyd">
      <host id="desk" speed="1Gf"/>
      <router id="wall"/>
      <link id="wire" bandwidth="125MBps" latency="50us"/>
      <route src="desk" dst="wall"><link_ctn id="wire"/></route>
    </zone>
    <cluster id="tree" prefix="t" suffix="" radical="0-3" speed="1Gf" bw="1GBps" lat="1us"
             topology="FAT_TREE" topo_parameters="2;2,2;1,1;1,1"/>
    <link id="fibre" bandwidth="1GBps" latency="10us"/>
    <zoneRoute src="flat" dst="office" gw_src="gate" gw_dst="wall"><link_ctn id="fibre"/></zoneRoute>
  </zone>
</platform>
