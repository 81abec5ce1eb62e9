-- Two racks under two spines, and an older login node.
switch { "leaf[1-2]", hosts = "cn[01-08]", speed = "HDR" }
switch { "spine[1-2]", switches = "leaf[1-2]", cables = 2 }
host { "login", switch = "leaf1", speed = "QDR" }
switch { "annex", hosts = "far[1-2]" }
link { "annex", "leaf2", bandwidth = "8Gb/s", latency = "5us" }
