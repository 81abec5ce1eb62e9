#include "sim/trace/header.h"

#include "sim/trace/schema.h"

#include <string.h>
#include <unistd.h>

/* Offsets in the header of an SQLite file. */
enum {
    PAGE_SIZE_AT = 16,
    FORMAT_AT = 18,
    PAGES_AT = 28,
    VERSION_AT = 60,
    APPLICATION_AT = 68,
    HEADER_SIZE = 72
};
enum { FORMAT_WITH_LOG = 2, LARGEST_PAGE = 65536 /* written as 1 */ };

static uint32_t big_endian(const unsigned char *bytes, int count)
{
    uint32_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

Header header_read(int descriptor)
{
    static const char MAGIC[] = "SQLite format 3";
    unsigned char bytes[HEADER_SIZE];
    if (pread(descriptor, bytes, sizeof bytes, 0) != sizeof bytes || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return (Header){0};
    const int64_t page_size = big_endian(bytes + PAGE_SIZE_AT, 2);
    return (Header){
        .is_trace = big_endian(bytes + APPLICATION_AT, 4) == TRACE_APPLICATION_ID,
        .has_log = bytes[FORMAT_AT] == FORMAT_WITH_LOG,
        .version = big_endian(bytes + VERSION_AT, 4),
        .size = (page_size == 1 ? LARGEST_PAGE : page_size) * big_endian(bytes + PAGES_AT, 4),
    };
}
