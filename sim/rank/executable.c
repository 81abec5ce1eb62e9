#include "sim/rank/executable.h"

#include "sim/rank/context.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#if defined(__x86_64__)
enum { COPY_RELOCATION = R_X86_64_COPY };
#elif defined(__aarch64__)
enum { COPY_RELOCATION = R_AARCH64_COPY };
#elif defined(__powerpc64__)
enum { COPY_RELOCATION = R_PPC64_COPY };
#endif

typedef struct {
    const char *name;
    void *address;
    size_t size;
} Variable;

static const Variable MIRRORED[] = {
    {"stdin", &stdin, sizeof(FILE *)},   {"stdout", &stdout, sizeof(FILE *)},
    {"stderr", &stderr, sizeof(FILE *)}, {"optarg", &optarg, sizeof(char *)},
    {"optind", &optind, sizeof(int)},    {"opterr", &opterr, sizeof(int)},
    {"optopt", &optopt, sizeof(int)},
};

PER_RANK static void *mirrors[G_N_ELEMENTS(MIRRORED)];

static bool refuse(const ElfFile *program, const char *trait, const char *name, GError **error)
{
    g_autofree char *file = g_path_get_basename(program->path);
    return fail(
        error, STATUS_UNABLE,
        "%s is an ordinary executable that %s%s, so ranks cannot have copies of it; make our wrappers the "
        "compilers, in a fresh build folder: cmake -DCMAKE_C_COMPILER=mpistep-cc "
        "-DCMAKE_CXX_COMPILER=mpistep-c++ -DCMAKE_Fortran_COMPILER=mpistep-fort",
        file, trait, name);
}

bool executable_admit(ElfFile *program, GError **error)
{
    if (program->header->e_type == ET_EXEC)
        return refuse(program, "has fixed addresses", "", error);
    ElfEntry *flags = (ElfEntry *)elf_file_entry(program, DT_FLAGS_1);
    if (!flags || !(flags->d_un.d_val & DF_1_PIE))
        return true;
    flags->d_un.d_val &= ~(ElfAddress)DF_1_PIE;
    ElfSegment *segments = (ElfSegment *)program->segments;
    for (ElfSegment *segment = segments; segment < segments + program->header->e_phnum; segment++) {
        if (segment->p_type == PT_TLS)
            return refuse(program, "has thread-local variables", "", error);
        if (segment->p_type == PT_GNU_RELRO) /* copies of constants are there, and are filled late */
            segment->p_type = PT_NULL;
    }
    return true;
}

static bool fill_from_libc(void *copy, const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MIRRORED); i++) {
        if (g_str_equal(MIRRORED[i].name, name)) {
            mirrors[i] = copy;
            return true;
        }
    }
    /* For the first, false is always safe; of Fortran's sentinels, only the addresses matter. */
    return g_str_equal(name, "__libc_single_threaded") || g_str_equal(name, "mpisentinels_");
}

/* The dynamic linker has checked these tables, but has copied each variable onto itself. */
bool executable_fill(const ElfFile *program, ElfAddress base, void *(*find)(const char *name), GError **error)
{
    const ElfW(Rela) *relocations = (void *)(base + elf_file_value(program, DT_RELA));
    const ElfW(Sym) *symbols = (void *)(base + elf_file_value(program, DT_SYMTAB));
    for (size_t i = 0; i < elf_file_value(program, DT_RELASZ) / sizeof *relocations; i++) {
        if (ELF64_R_TYPE(relocations[i].r_info) != COPY_RELOCATION)
            continue;
        const ElfW(Sym) *symbol = &symbols[ELF64_R_SYM(relocations[i].r_info)];
        const char *name = elf_file_string(program, symbol->st_name);
        void *copy = (void *)(base + relocations[i].r_offset);
        const void *original = find(name);
        if (original)
            memcpy(copy, original, symbol->st_size);
        else if (!fill_from_libc(copy, name))
            return refuse(program, "uses the variable ", name, error);
    }
    executable_hear_libc();
    return true;
}

void executable_tell_libc(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MIRRORED); i++)
        if (mirrors[i])
            memcpy(MIRRORED[i].address, mirrors[i], MIRRORED[i].size);
}

void executable_hear_libc(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MIRRORED); i++)
        if (mirrors[i])
            memcpy(mirrors[i], MIRRORED[i].address, MIRRORED[i].size);
}
