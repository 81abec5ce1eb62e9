#include "sim/rank/statics.h"

#include "sim/base/export.h"
#include "sim/run/run.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char *place;
    size_t size;
    char *values; /* of each rank in turn; those that are in place are out of date */
} Section;

static GArray *sections;
static int shown;

static Section *section_at(unsigned index)
{
    return sections && index < sections->len ? &g_array_index(sections, Section, index) : NULL;
}

static void add_section(char *place, size_t size)
{
    const Section section = {place, size, run_allocate((int64_t)size * run_ranks())};
    for (int rank = 0; rank < run_ranks(); rank++)
        memcpy(section.values + rank * size, place, size);
    if (!sections)
        sections = g_array_new(FALSE, FALSE, sizeof section);
    g_array_append_val(sections, section);
}

void statics_add(const ElfFile *file, ElfAddress base)
{
    for (int i = 0; i < file->header->e_shnum; i++)
        if (elf_file_holds_variables(file, &file->sections[i]))
            add_section((char *)(base + file->sections[i].sh_addr), file->sections[i].sh_size);
}

void statics_show(int rank)
{
    if (rank == shown)
        return;
    const Section *section;
    for (unsigned i = 0; (section = section_at(i)); i++) {
        memcpy(section->values + shown * section->size, section->place, section->size);
        memcpy(section->place, section->values + rank * section->size, section->size);
    }
    shown = rank;
}

/* ---- Buffers of streams: any rank's fflush(NULL) reads them all ---- */

static char *lasting_buffer(char *buffer, size_t size)
{
    const Section *section;
    for (unsigned i = 0; (section = section_at(i)); i++)
        if ((uintptr_t)buffer - (uintptr_t)section->place < section->size)
            return g_malloc(size);
    return buffer;
}

EXPORT int setvbuf(FILE *restrict stream, char *restrict buffer, int mode, size_t size)
{
    return LIBC(setvbuf)(stream, lasting_buffer(buffer, size), mode, size);
}

EXPORT void setbuffer(FILE *restrict stream, char *restrict buffer, size_t size)
{
    setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, size);
}

EXPORT void setbuf(FILE *restrict stream, char *restrict buffer)
{
    setbuffer(stream, buffer, BUFSIZ);
}
