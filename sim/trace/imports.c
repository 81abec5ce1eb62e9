#include "sim/trace/imports.h"

#include <fcntl.h>
#include <gelf.h>
#include <glib.h>
#include <unistd.h>

static bool is_clock(const char *symbol)
{
    static const char *const PATTERNS[] = {
        "*gettimeofday",        "*clock_gettime",          "clock",
        "timespec_get",         "_ZNSt6chrono*3nowEv",     "_gfortran_system_clock_*",
        "_gfortran_cpu_time_*", "_gfortran_date_and_time",
    };
    for (size_t i = 0; symbol && i < G_N_ELEMENTS(PATTERNS); i++)
        if (g_pattern_match_simple(PATTERNS[i], symbol))
            return true;
    return false;
}

static bool lists_clock(Elf *elf, Elf_Scn *section)
{
    GElf_Shdr header;
    if (!gelf_getshdr(section, &header) || header.sh_type != SHT_DYNSYM)
        return false;
    Elf_Data *symbols = elf_getdata(section, NULL);
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(symbols, i, &symbol); i++)
        if (symbol.st_shndx == SHN_UNDEF && is_clock(elf_strptr(elf, header.sh_link, symbol.st_name)))
            return true;
    return false;
}

bool imports_clock(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(descriptor, ELF_C_READ_MMAP, NULL);
    bool found = false;
    for (Elf_Scn *section = NULL; !found && (section = elf_nextscn(elf, section));)
        found = lists_clock(elf, section);
    elf_end(elf);
    close(descriptor);
    return found;
}
