#include "ui/cli/binary.h"

#include "generated/call_ids.h"
#include "sim/base/installation.h"
#include "sim/base/text.h"

#include <gelf.h>
#include <link.h>
#include <string.h>

/* The C runtime refers to this weakly and nothing defines it, so its name is ours to overwrite. */
#define SPARE_NAME "_ITM_deregisterTMCloneTable"

typedef struct {
    Binary *binary;
    Elf *elf;
    bool needs_mpistep, needs_simgrid, needs_other_mpi, calls_mpi_weakly;
} Survey;

static bool is_unsupported_call(const char *name)
{
    for (CallId id = CALL_NONE + 1; id < CALL_COUNT; id++)
        if (strcmp(CALL_TRAITS[id].name, name) == 0)
            return !CALL_TRAITS[id].supported;
    return false;
}

static void survey_import(Survey *survey, const GElf_Sym *symbol, const char *name)
{
    Binary *binary = survey->binary;
    const char *call = name + g_str_has_prefix(name, "PMPI_");
    if (g_str_has_prefix(call, "MPI_")) {
        survey->calls_mpi_weakly |= GELF_ST_BIND(symbol->st_info) == STB_WEAK;
        if (is_unsupported_call(call) &&
            !g_ptr_array_find_with_equal_func(binary->unsupported, call, g_str_equal, NULL))
            g_ptr_array_add(binary->unsupported, g_strdup(call));
    }
    binary->uses_fortran_mpi |= g_str_has_prefix(name, "mpi_") && g_str_has_suffix(name, "_");
    if (strcmp(name, SPARE_NAME) == 0)
        binary->spare_name = symbol->st_name;
}

static void survey_symbols(Survey *survey, Elf_Data *data, const GElf_Shdr *header)
{
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(data, i, &symbol); i++) {
        const char *name = elf_strptr(survey->elf, header->sh_link, symbol.st_name);
        if (name && symbol.st_shndx == SHN_UNDEF)
            survey_import(survey, &symbol, name);
    }
}

static void survey_dynamic(Survey *survey, Elf_Data *data, const GElf_Shdr *header)
{
    Binary *binary = survey->binary;
    GElf_Shdr strings;
    if (!gelf_getshdr(elf_getscn(survey->elf, header->sh_link), &strings))
        return;
    binary->strings = strings.sh_offset;
    binary->dynamic = header->sh_offset;

    GElf_Dyn entry;
    for (; gelf_getdyn(data, (int)binary->dynamic_count, &entry); binary->dynamic_count++) {
        binary->is_executable |= entry.d_tag == DT_FLAGS_1 && (entry.d_un.d_val & DF_1_PIE);
        if ((entry.d_tag == DT_RUNPATH || entry.d_tag == DT_RPATH) && !binary->run_path)
            binary->run_path = g_strdup(elf_strptr(survey->elf, header->sh_link, entry.d_un.d_val));
        const char *library =
            entry.d_tag == DT_NEEDED ? elf_strptr(survey->elf, header->sh_link, entry.d_un.d_val) : NULL;
        if (library && g_str_has_prefix(library, "libmpistep.so"))
            survey->needs_mpistep = true;
        else if (library && g_str_has_prefix(library, "libmpi"))
            survey->needs_other_mpi = true;
        else if (library && g_str_has_prefix(library, "libsimgrid.so"))
            survey->needs_simgrid = true;
    }
}

static BinaryKind survey_file(Survey *survey)
{
    GElf_Ehdr file;
    if (!gelf_getehdr(survey->elf, &file))
        return BINARY_NOT_ELF;
    survey->binary->is_executable = file.e_type == ET_EXEC;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(survey->elf, section));) {
        GElf_Shdr header;
        if (gelf_getshdr(section, &header) && header.sh_type == SHT_DYNSYM)
            survey_symbols(survey, elf_getdata(section, NULL), &header);
        else if (gelf_getshdr(section, &header) && header.sh_type == SHT_DYNAMIC)
            survey_dynamic(survey, elf_getdata(section, NULL), &header);
    }
    if (survey->needs_other_mpi)
        return BINARY_OTHER_MPI;
    if (survey->needs_mpistep)
        return BINARY_OURS;
    /* SMPI declares its calls weak, so a linker that drops unneeded libraries may have dropped libsimgrid. */
    return survey->needs_simgrid || survey->calls_mpi_weakly ? BINARY_STOCK : BINARY_ORDINARY;
}

bool binary_read(Binary *binary, const char *path, GError **error)
{
    *binary = (Binary){.unsupported = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GError) cause = NULL;
    if (!g_file_get_contents(path, &binary->content, &binary->size, &cause))
        return fail(error, STATUS_BAD_INPUT, "%s", cause->message);

    elf_version(EV_CURRENT);
    Survey survey = {binary, .elf = elf_memory(binary->content, binary->size)};
    binary->kind = survey_file(&survey);
    elf_end(survey.elf);
    g_ptr_array_sort(binary->unsupported, text_order);
    return true;
}

void binary_clear(Binary *binary)
{
    g_free(binary->content);
    g_free(binary->run_path);
    g_clear_pointer(&binary->unsupported, g_ptr_array_unref);
}

/* The linker leaves spare entries at the end of the dynamic section, so all can move down by one. */
bool binary_redirect(Binary *binary)
{
    G_STATIC_ASSERT(sizeof LIBRARY_SONAME <= sizeof SPARE_NAME);
    const ElfW(Dyn) needed = {DT_NEEDED, {binary->spare_name}}, end = {DT_NULL, {0}};
    const size_t size = binary->dynamic_count * sizeof needed;
    char *entries = binary->content + binary->dynamic;
    if (!binary->spare_name || binary->dynamic_count < 2 || binary->dynamic + size > binary->size ||
        binary->strings + binary->spare_name + sizeof SPARE_NAME > binary->size ||
        memcmp(entries + size - 2 * sizeof end, &end, sizeof end) != 0)
        return false;
    memmove(entries + sizeof needed, entries, size - sizeof needed);
    memcpy(entries, &needed, sizeof needed);
    memcpy(binary->content + binary->strings + binary->spare_name, LIBRARY_SONAME, sizeof LIBRARY_SONAME);
    return true;
}
