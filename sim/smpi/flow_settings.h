/* SimGrid's options for the flow model. Its defaults describe TCP on Ethernet; these leave links with just
 * the latency and bandwidth that the platform gives them, and resolve the engine's picosecond. */
#pragma once

#define FLOW_SETTINGS                                                                            \
    "--cfg=network/model:CM02", "--cfg=network/TCP-gamma:1e30", "--cfg=network/crosstraffic:no", \
        "--cfg=surf/precision:1e-12"
