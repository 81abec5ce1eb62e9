/* What the first bytes of a file say about it. SQLite itself has one error for all that can be wrong there.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool is_trace;
    bool has_log; /* its latest pages are in a write-ahead log, as a draft's are */
    uint32_t version;
    int64_t size; /* that the file should have */
} Header;

Header header_read(int descriptor);
