/* The properties by which the outer zone of an exported SimGrid file is known when it is read back. */
#pragma once

#define EXPORT_MARK "mpistep fabric"
#define EXPORT_SWITCH "mpistep switch " /* followed by a number; the value is the switch's name */
