/* A shared object, read into memory so that copies can be made of it. Every pointer here leads into
 * `content`, and has been checked against its size. */
#pragma once

#include "sim/base/status.h"

#include <link.h>

typedef ElfW(Addr) ElfAddress;
typedef ElfW(Dyn) ElfEntry;
typedef ElfW(Ehdr) ElfHeader;
typedef ElfW(Phdr) ElfSegment;
typedef ElfW(Shdr) ElfSection;
typedef ElfW(Sym) ElfSymbol;

/* What a module wants of the versions of one library. */
typedef struct {
    const char *library;
    ElfW(Verneed) * record;
} VersionNeed;

typedef struct {
    char *path;
    GMappedFile *mapping;
    char *content;
    size_t size;
    const ElfHeader *header;
    const ElfSegment *segments;
    const ElfSection *sections;
    const ElfEntry *entries; /* of the dynamic section, up to a DT_NULL */
    const ElfSymbol *symbols;
    size_t symbol_count;
    const char *strings;
    size_t strings_size;
    GArray *version_needs;
    bool runs_code_while_loading; /* it has indirect functions */
    int pages;                    /* for copy.c: the file whose pages all copies share; or 0 */
} ElfFile;

/* Symbols that the linker marked as unique in the process become ordinary ones, so each copy has its own. */
ElfFile *elf_file_read(const char *path, GError **error);

/* The first entry of the dynamic section with this tag, or NULL; and its value, or 0. */
const ElfEntry *elf_file_entry(const ElfFile *file, int64_t tag);
ElfAddress elf_file_value(const ElfFile *file, int64_t tag);

/* The first symbol that it needs from elsewhere and that begins with one of the prefixes; or NULL. */
const char *elf_file_import(const ElfFile *file, const char *const *prefixes);

/* The first segment of this type, or NULL. */
const ElfSegment *elf_file_segment(const ElfFile *file, uint32_t type);

/* Whether the section holds what the program can change: the dynamic linker's tables are not that. */
bool elf_file_holds_variables(const ElfFile *file, const ElfSection *section);

/* The string that an entry names; empty if it names none. */
const char *elf_file_string(const ElfFile *file, size_t offset);
