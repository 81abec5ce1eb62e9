#include "sim/loader/fusion.h"

#include "sim/base/text.h"
#include "sim/loader/elf_file.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

typedef struct {
    uintptr_t low, high;
} Pages;

static const char *const FUSED[] = {"libsimgrid.so", "libns3-",      "libboost_",      "libgsl",
                                    "libsqlite3.so", "libstdc++.so", "libgfortran.so", "libquadmath.so",
                                    "libdw.so",      "libelf.so",    "libz.so",        "liblzma.so",
                                    "libbz2.so",     "libzstd.so",   "libpcre2-",      NULL};

static GArray *surveyed; /* of Pages */
static uintptr_t lowest = UINTPTR_MAX;

static int survey_module(struct dl_phdr_info *module, G_GNUC_UNUSED size_t size, G_GNUC_UNUSED void *state)
{
    const uintptr_t page = (uintptr_t)getpagesize();
    if (!text_has_any_prefix(basename(module->dlpi_name), FUSED))
        return 0;
    for (int i = 0; i < module->dlpi_phnum; i++) {
        const ElfSegment *segment = &module->dlpi_phdr[i];
        const uintptr_t start = module->dlpi_addr + segment->p_vaddr;
        const Pages pages = {start / page * page, (start + segment->p_memsz + page - 1) / page * page};
        if (segment->p_type == PT_LOAD)
            g_array_append_val(surveyed, pages);
    }
    lowest = MIN(lowest, module->dlpi_addr);
    return 0;
}

void fusion_survey(void)
{
    surveyed = g_array_new(FALSE, FALSE, sizeof(Pages));
    dl_iterate_phdr(survey_module, NULL);
}

/* Mappings merge if they are neighbours in the file too. */
static bool move_into(int file, Pages pages)
{
    const size_t size = pages.high - pages.low;
    const off_t offset = (off_t)(pages.low - lowest);
    return pwrite(file, (void *)pages.low, size, offset) == (ssize_t)size &&
           mmap((void *)pages.low, size, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_FIXED, file,
                offset) != MAP_FAILED;
}

void fusion_carry_out(void)
{
    struct rlimit file_size;
    if (getrlimit(RLIMIT_FSIZE, &file_size) != 0 || file_size.rlim_cur != RLIM_INFINITY) /* it would kill */
        return;
    const int file = memfd_create("libraries", MFD_CLOEXEC);
    for (unsigned i = 0; i < surveyed->len && move_into(file, g_array_index(surveyed, Pages, i)); i++)
        continue;
    close(file);
}
