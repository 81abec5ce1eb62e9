/* The properties by which the outer zone of an exported SimGrid file is known when it is read back. */
#pragma once

#define EXPORT_MARK "mpistep fabric"
#define EXPORT_SWITCH "mpistep switch " /* followed by a number; the value is the switch's name */

/* A host's property: the number of its switch, for collective algorithms that work switch by switch. */
#define EXPORT_HOST_SWITCH "mpistep on switch"
