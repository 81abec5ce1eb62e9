#include "sim/loader/copy.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The segment that a copy gains: the table of segments, then the strings, then the dynamic section. */
typedef struct {
    size_t offset;
    ElfAddress address;
    ElfAddress string_table; /* the original's, from which every string's offset counts */
    GString *bytes;
    GArray *entries;
} Annex;

static size_t page_size(void)
{
    return (size_t)getpagesize();
}

static size_t round_up(size_t size, size_t unit)
{
    return (size + unit - 1) / unit * unit;
}

static bool fail_to_copy(const ElfFile *original, GError **error)
{
    return fail(error, STATUS_UNABLE, "cannot make a copy of %s: %s", original->path, g_strerror(errno));
}

static bool write_at(int descriptor, const void *bytes, size_t size, size_t offset)
{
    for (size_t done = 0; done < size;) {
        const ssize_t written =
            pwrite(descriptor, (const char *)bytes + done, size - done, (off_t)(offset + done));
        if (written <= 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

bool copy_create(Copy *copy, GError **error)
{
    static unsigned serial;
    copy->descriptor = memfd_create("rank", MFD_CLOEXEC);
    if (copy->descriptor < 0)
        return fail(error, STATUS_UNABLE, "cannot make a file in memory: %s", g_strerror(errno));
    /* The linker knows a library by its name, and descriptors get reused: so the path spells a serial number.
     */
    GString *name = g_string_new("/proc/self/fd/");
    for (unsigned bits = ++serial; bits; bits >>= 1)
        g_string_append(name, bits & 1 ? "./" : "/");
    g_string_append_printf(name, "%d", copy->descriptor);
    copy->name = g_string_free(name, FALSE);
    return true;
}

/* ---- The annex ---- */

static Annex annex_after(const ElfFile *original)
{
    Annex annex = {.string_table = elf_file_value(original, DT_STRTAB),
                   .bytes = g_string_new(NULL),
                   .entries = g_array_new(TRUE, FALSE, sizeof(ElfEntry))};
    for (int i = 0; i < original->header->e_phnum; i++) {
        const ElfSegment *segment = &original->segments[i];
        if (segment->p_type != PT_LOAD)
            continue;
        annex.offset = MAX(annex.offset, round_up(segment->p_offset + segment->p_filesz, page_size()));
        annex.address = MAX(annex.address, round_up(segment->p_vaddr + segment->p_memsz, page_size()));
    }
    g_string_set_size(annex.bytes, (original->header->e_phnum + 1) * sizeof(ElfSegment));
    return annex;
}

static void annex_clear(Annex *annex)
{
    g_string_free(annex->bytes, TRUE);
    g_array_unref(annex->entries);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Annex, annex_clear)

static size_t add_string(Annex *annex, const char *string)
{
    const size_t offset = annex->address + annex->bytes->len - annex->string_table;
    g_string_append_len(annex->bytes, string, (gssize)strlen(string) + 1);
    return offset;
}

static void add_entry(Annex *annex, ElfEntry entry)
{
    g_array_append_val(annex->entries, entry);
}

static bool is_kept(int64_t tag)
{
    static const int64_t DROPPED[] = {DT_NEEDED, DT_SONAME,     DT_RPATH, DT_RUNPATH,
                                      DT_INIT,   DT_INIT_ARRAY, DT_FINI,  DT_FINI_ARRAY};
    for (size_t i = 0; i < G_N_ELEMENTS(DROPPED); i++)
        if (tag == DROPPED[i])
            return false;
    return true;
}

static void add_entries(Annex *annex, const ElfFile *original, const GPtrArray *needed)
{
    for (unsigned i = 0; needed && i < needed->len; i++)
        add_entry(annex, (ElfEntry){DT_NEEDED, {add_string(annex, needed->pdata[i])}});
    for (const ElfEntry *entry = original->entries; entry->d_tag != DT_NULL; entry++)
        if (is_kept(entry->d_tag))
            add_entry(annex, *entry);
}

/* Fails if the annex is too far from the string table for these records' 32 bits. */
static bool rename_version_needs(Annex *annex, const ElfFile *original, GHashTable *renamed)
{
    for (unsigned i = 0; i < original->version_needs->len; i++) {
        const VersionNeed *need = &g_array_index(original->version_needs, VersionNeed, i);
        const char *name = g_hash_table_lookup(renamed, need->library);
        if (!name)
            continue;
        const size_t offset = add_string(annex, name);
        if (offset > UINT32_MAX)
            return false;
        need->record->vn_file = (uint32_t)offset;
    }
    return true;
}

static ElfSegment annex_segment(const Annex *annex, uint32_t type, size_t start, size_t alignment)
{
    const size_t size = annex->bytes->len - start;
    return (ElfSegment){.p_type = type,
                        .p_flags = PF_R | PF_W,
                        .p_offset = annex->offset + start,
                        .p_vaddr = annex->address + start,
                        .p_filesz = size,
                        .p_memsz = size,
                        .p_align = alignment};
}

/* Returns the header that leads to it. */
static ElfHeader finish_annex(Annex *annex, const ElfFile *original)
{
    const size_t dynamic = round_up(annex->bytes->len, sizeof(ElfEntry));
    g_string_set_size(annex->bytes, dynamic);
    g_string_append_len(annex->bytes, annex->entries->data,
                        (gssize)((annex->entries->len + 1) * sizeof(ElfEntry)));

    ElfHeader header = *original->header;
    ElfSegment *table = (ElfSegment *)annex->bytes->str;
    for (int i = 0; i < header.e_phnum; i++) {
        table[i] = original->segments[i];
        if (table[i].p_type == PT_DYNAMIC)
            table[i] = annex_segment(annex, PT_DYNAMIC, dynamic, sizeof(ElfAddress));
        else if (table[i].p_type == PT_PHDR)
            table[i].p_type = PT_NULL;
    }
    table[header.e_phnum++] = annex_segment(annex, PT_LOAD, 0, page_size());
    header.e_phoff = annex->offset;
    return header;
}

/* ---- The original's segments ---- */

static bool is_constant(const ElfFile *file, const ElfSegment *segment)
{
    return !(segment->p_flags & PF_W) && segment->p_filesz == segment->p_memsz &&
           !elf_file_entry(file, DT_TEXTREL);
}

/* Most of a file is code, which the linker does not read unless its tables are in the same segment. */
static bool is_used_in_loading(const ElfFile *file, const ElfSegment *segment)
{
    return !is_constant(file, segment) || !(segment->p_flags & PF_X) || file->runs_code_while_loading ||
           elf_file_value(file, DT_SYMTAB) - segment->p_vaddr < segment->p_memsz;
}

static bool write_segments(int descriptor, const ElfFile *file,
                           bool (*is_wanted)(const ElfFile *, const ElfSegment *))
{
    for (int i = 0; i < file->header->e_phnum; i++) {
        const ElfSegment *segment = &file->segments[i];
        if (segment->p_type == PT_LOAD && is_wanted(file, segment) &&
            !write_at(descriptor, file->content + segment->p_offset, segment->p_filesz, segment->p_offset))
            return false;
    }
    return true;
}

bool copy_write(const Copy *copy, ElfFile *original, const GPtrArray *needed, GHashTable *renamed,
                GError **error)
{
    g_auto(Annex) annex = annex_after(original);
    if (!rename_version_needs(&annex, original, renamed))
        return fail(error, STATUS_UNABLE, "%s has more than 4GiB of static data", original->path);
    add_entries(&annex, original, needed);
    const ElfHeader header = finish_annex(&annex, original);
    return (write_segments(copy->descriptor, original, is_used_in_loading) &&
            write_at(copy->descriptor, &header, sizeof header, 0) &&
            write_at(copy->descriptor, annex.bytes->str, annex.bytes->len, annex.offset)) ||
           fail_to_copy(original, error);
}

/* All are made executable, so that neighbours merge: the number of mappings limits the number of ranks. */
static bool share_segment(const Copy *copy, const ElfFile *original, const ElfSegment *segment,
                          ElfAddress base)
{
    const size_t slack = segment->p_vaddr % page_size();
    return mmap((void *)(base + segment->p_vaddr - slack), segment->p_filesz + slack, PROT_READ | PROT_EXEC,
                MAP_PRIVATE | MAP_FIXED, original->pages, (off_t)(segment->p_offset - slack)) != MAP_FAILED &&
           fallocate(copy->descriptor, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, (off_t)segment->p_offset,
                     (off_t)segment->p_filesz) == 0;
}

bool copy_share_pages(const Copy *copy, ElfFile *original, const struct link_map *loaded, GError **error)
{
    if (!original->pages) {
        g_autofree char *name = g_path_get_basename(original->path);
        original->pages = memfd_create(name, MFD_CLOEXEC);
        if (!write_segments(original->pages, original, is_constant))
            return fail_to_copy(original, error);
    }
    for (int i = 0; i < original->header->e_phnum; i++) {
        const ElfSegment *segment = &original->segments[i];
        if (segment->p_type == PT_LOAD && segment->p_filesz && is_constant(original, segment) &&
            !share_segment(copy, original, segment, loaded->l_addr))
            return fail_to_copy(original, error);
    }
    return true;
}
