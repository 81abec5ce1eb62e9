#include "sim/trace/hash.h"

#include <glib.h>
#include <inttypes.h>
#include <xxhash.h>

char *hash_format(uint64_t hash)
{
    return g_strdup_printf("%016" PRIx64, hash);
}

char *hash_file(const char *path)
{
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    return file ? hash_format(XXH3_64bits(g_mapped_file_get_contents(file), g_mapped_file_get_length(file)))
                : NULL;
}
