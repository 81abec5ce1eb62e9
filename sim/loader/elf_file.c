#include "sim/loader/elf_file.h"

#include "sim/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#if defined(__x86_64__)
enum { INDIRECT_RELOCATION = R_X86_64_IRELATIVE };
#elif defined(__aarch64__)
enum { INDIRECT_RELOCATION = R_AARCH64_IRELATIVE };
#elif defined(__powerpc64__)
enum { INDIRECT_RELOCATION = R_PPC64_IRELATIVE };
#endif

/* NULL unless all of the range is in the file. */
static void *part(const ElfFile *file, size_t offset, size_t size)
{
    return offset <= file->size && size <= file->size - offset ? file->content + offset : NULL;
}

const ElfEntry *elf_file_entry(const ElfFile *file, int64_t tag)
{
    for (const ElfEntry *entry = file->entries; entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == tag)
            return entry;
    return NULL;
}

ElfAddress elf_file_value(const ElfFile *file, int64_t tag)
{
    const ElfEntry *entry = elf_file_entry(file, tag);
    return entry ? entry->d_un.d_val : 0;
}

const char *elf_file_string(const ElfFile *file, size_t offset)
{
    return offset < file->strings_size ? file->strings + offset : "";
}

static void read_symbols(ElfFile *file, ElfSymbol *symbols, size_t count)
{
    file->symbols = symbols;
    file->symbol_count = count;
    for (ElfSymbol *symbol = symbols; symbol < symbols + count; symbol++) {
        const unsigned type = ELF64_ST_TYPE(symbol->st_info);
        file->runs_code_while_loading |= type == STT_GNU_IFUNC && symbol->st_shndx != SHN_UNDEF;
        if (ELF64_ST_BIND(symbol->st_info) == STB_GNU_UNIQUE)
            symbol->st_info = ELF64_ST_INFO(STB_GLOBAL, type);
    }
}

static void read_relocations(ElfFile *file, const ElfW(Rela) * relocations, size_t count)
{
    for (size_t i = 0; i < count; i++)
        file->runs_code_while_loading |= ELF64_R_TYPE(relocations[i].r_info) == INDIRECT_RELOCATION;
}

static void read_version_needs(ElfFile *file, size_t offset)
{
    for (ElfW(Verneed) * record; (record = part(file, offset, sizeof *record)); offset += record->vn_next) {
        const VersionNeed need = {elf_file_string(file, record->vn_file), record};
        g_array_append_val(file->version_needs, need);
        if (!record->vn_next)
            break;
    }
}

static bool read_dynamic_section(ElfFile *file, const ElfSection *sections, const ElfSection *dynamic)
{
    const size_t count = dynamic->sh_size / sizeof *file->entries;
    if (dynamic->sh_link >= file->header->e_shnum || !count)
        return false;
    const ElfSection *strings = &sections[dynamic->sh_link];
    file->entries = part(file, dynamic->sh_offset, dynamic->sh_size);
    file->strings = part(file, strings->sh_offset, strings->sh_size);
    file->strings_size = strings->sh_size;
    return file->entries && file->entries[count - 1].d_tag == DT_NULL && file->strings &&
           file->strings_size && !file->strings[file->strings_size - 1];
}

static bool read_sections(ElfFile *file)
{
    const ElfSection *sections = part(file, file->header->e_shoff, file->header->e_shnum * sizeof *sections);
    if (!(file->sections = sections))
        return false;
    const ElfSection *end = sections + file->header->e_shnum, *dynamic = sections;
    while (dynamic < end && dynamic->sh_type != SHT_DYNAMIC)
        dynamic++;
    if (dynamic == end || !read_dynamic_section(file, sections, dynamic))
        return false;
    for (const ElfSection *section = sections; section < end; section++) {
        void *data = part(file, section->sh_offset, section->sh_size);
        if (data && section->sh_type == SHT_DYNSYM)
            read_symbols(file, data, section->sh_size / sizeof(ElfSymbol));
        else if (data && section->sh_type == SHT_RELA)
            read_relocations(file, data, section->sh_size / sizeof(ElfW(Rela)));
        else if (data && section->sh_type == SHT_GNU_verneed)
            read_version_needs(file, section->sh_offset);
    }
    return true;
}

static bool read_segments(ElfFile *file)
{
    const ElfHeader *header = file->header = part(file, 0, sizeof *header);
    if (!header || memcmp(header->e_ident, ELFMAG, SELFMAG) != 0 || header->e_ident[EI_CLASS] != ELFCLASS64)
        return false;
    file->segments = part(file, header->e_phoff, header->e_phnum * sizeof *file->segments);
    for (int i = 0; file->segments && i < header->e_phnum; i++)
        if (file->segments[i].p_type == PT_LOAD &&
            !part(file, file->segments[i].p_offset, file->segments[i].p_filesz))
            return false;
    return file->segments != NULL;
}

ElfFile *elf_file_read(const char *path, GError **error)
{
    /* Mapped, since most of a file may be debug information; and privately, so that it can be changed. */
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    g_autoptr(GMappedFile) mapping =
        descriptor < 0 ? NULL : g_mapped_file_new_from_fd(descriptor, TRUE, NULL);
    if (!mapping)
        fail(error, STATUS_BAD_INPUT, "cannot read %s: %s", path, g_strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    if (!mapping)
        return NULL;

    ElfFile file = {.content = g_mapped_file_get_contents(mapping),
                    .size = g_mapped_file_get_length(mapping),
                    .version_needs = g_array_new(FALSE, FALSE, sizeof(VersionNeed))};
    if (!read_segments(&file) || !read_sections(&file)) {
        g_array_unref(file.version_needs);
        fail(error, STATUS_BAD_INPUT, "%s is no shared object, or is damaged", path);
        return NULL;
    }
    file.path = g_strdup(path);
    file.mapping = g_steal_pointer(&mapping);
    return g_memdup2(&file, sizeof file);
}

const char *elf_file_import(const ElfFile *file, const char *const *prefixes)
{
    for (size_t i = 0; i < file->symbol_count; i++) {
        const char *name = elf_file_string(file, file->symbols[i].st_name);
        if (file->symbols[i].st_shndx == SHN_UNDEF && text_has_any_prefix(name, prefixes))
            return name;
    }
    return NULL;
}

const ElfSegment *elf_file_segment(const ElfFile *file, uint32_t type)
{
    for (int i = 0; i < file->header->e_phnum; i++)
        if (file->segments[i].p_type == type)
            return &file->segments[i];
    return NULL;
}

bool elf_file_holds_variables(const ElfFile *file, const ElfSection *section)
{
    const ElfSegment *sealed = elf_file_segment(file, PT_GNU_RELRO);
    return (section->sh_flags & (SHF_ALLOC | SHF_WRITE | SHF_TLS)) == (SHF_ALLOC | SHF_WRITE) &&
           !(sealed && section->sh_addr - sealed->p_vaddr < sealed->p_memsz) &&
           elf_file_value(file, DT_PLTGOT) - section->sh_addr >= section->sh_size;
}
