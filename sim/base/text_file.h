/* Text files as people save them. */
#pragma once

#include "sim/base/status.h"

/* A new string: the file in UTF-8, without a byte-order mark, and with "\n" after every line. `what` names it
 * in an error, as in "cannot read the hostfile nodes.txt: ...". Binary and absurdly large files are refused.
 */
char *text_file_read(const char *path, const char *what, GError **error);
