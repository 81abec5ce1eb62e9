#include "ui/cli/binary.h"

#include "generated/call_ids.h"
#include "sim/base/text.h"

#include <gelf.h>
#include <string.h>

typedef struct {
    Binary *binary;
    Elf *elf;
    bool needs_mpistep, needs_simgrid, needs_other_mpi, calls_mpi_weakly;
} Survey;

/* Fortran's names are in lower case, and end in an underscore. */
static const CallTraits *find_call(const char *symbol)
{
    const char *name = symbol + (g_ascii_tolower(*symbol) == 'p');
    if (g_ascii_strncasecmp(name, "MPI_", strlen("MPI_")) != 0)
        return NULL;
    const bool is_fortran = g_str_has_suffix(name, "_");
    g_autofree char *bare = g_strndup(name, strlen(name) - is_fortran);
    for (CallId id = CALL_NONE + 1; id < CALL_COUNT; id++)
        if ((is_fortran ? g_ascii_strcasecmp : strcmp)(CALL_TRAITS[id].name, bare) == 0)
            return &CALL_TRAITS[id];
    return NULL;
}

static void survey_import(Survey *survey, const GElf_Sym *symbol, const char *name)
{
    const CallTraits *call = find_call(name);
    if (!call)
        return;
    survey->calls_mpi_weakly |= GELF_ST_BIND(symbol->st_info) == STB_WEAK;
    GPtrArray *unsupported = survey->binary->unsupported;
    if (!call->supported && !g_ptr_array_find(unsupported, call->name, NULL))
        g_ptr_array_add(unsupported, (char *)call->name);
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
    GElf_Dyn entry;
    for (int i = 0; gelf_getdyn(data, i, &entry); i++) {
        binary->is_executable |= entry.d_tag == DT_FLAGS_1 && (entry.d_un.d_val & DF_1_PIE);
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
    *binary = (Binary){.unsupported = g_ptr_array_new()};
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &cause);
    if (!file)
        return fail(error, STATUS_BAD_INPUT, "%s", cause->message);

    elf_version(EV_CURRENT);
    Survey survey = {binary,
                     .elf = elf_memory(g_mapped_file_get_contents(file), g_mapped_file_get_length(file))};
    binary->kind = survey_file(&survey);
    elf_end(survey.elf);
    g_ptr_array_sort(binary->unsupported, text_order);
    return true;
}

void binary_clear(Binary *binary)
{
    g_clear_pointer(&binary->unsupported, g_ptr_array_unref);
}
