#include "sim/check/symbols.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <stdlib.h>

struct Symbols {
    const char *name;
    Dwfl *session;
    Dwfl_Module *module;
};

Symbols *symbols_open(const char *path)
{
    static const Dwfl_Callbacks CALLBACKS = {.find_debuginfo = dwfl_standard_find_debuginfo};
    Symbols *symbols = g_new0(Symbols, 1);
    g_autofree char *name = g_path_get_basename(path);
    symbols->name = g_intern_string(name);
    symbols->session = dwfl_begin(&CALLBACKS);
    symbols->module = dwfl_report_elf(symbols->session, path, path, -1, 0, true);
    dwfl_report_end(symbols->session, NULL, NULL);
    return symbols;
}

void symbols_close(Symbols *symbols)
{
    dwfl_end(symbols->session);
    g_free(symbols);
}

static const char *intern_source_path(Dwarf_Die *unit, const char *file)
{
    if (!file)
        return NULL;
    Dwarf_Attribute attribute;
    const char *folder = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));
    if (!folder || !g_path_is_absolute(folder))
        return g_intern_string(file);
    g_autofree char *absolute = g_canonicalize_filename(file, folder);
    return g_intern_string(absolute);
}

/* Moves the frame from inside an inlined function to the line that called it. */
static void step_out_of_inline(Frame *frame, Dwarf_Die *unit, Dwarf_Die *inlined)
{
    Dwarf_Attribute attribute;
    Dwarf_Word file = 0, line = 0;
    Dwarf_Files *files;
    dwarf_formudata(dwarf_attr(inlined, DW_AT_call_file, &attribute), &file);
    dwarf_formudata(dwarf_attr(inlined, DW_AT_call_line, &attribute), &line);
    const bool has_files = dwarf_getsrcfiles(unit, &files, NULL) == 0;
    frame->file = has_files ? intern_source_path(unit, dwarf_filesrc(files, file, NULL, NULL)) : NULL;
    frame->line = (int)line;
}

static bool is_from_system_header(const Frame *frame)
{
    return frame->file && g_str_has_prefix(frame->file, "/usr/include/");
}

/* Appends a frame for each inlined function, and leaves `frame` as that of the real function around them. */
static void unfold_inlines(Frame *frame, Dwarf_Die *unit, Dwarf_Addr address, GArray *frames)
{
    Dwarf_Die *innermost = NULL, *scopes = NULL;
    /* dwarf_getscopes() continues into where an inlined function was defined, not where it was called. */
    const int count =
        dwarf_getscopes(unit, address, &innermost) > 0 ? dwarf_getscopes_die(innermost, &scopes) : 0;
    for (int i = 0; i < count; i++) {
        const int tag = dwarf_tag(&scopes[i]);
        if (tag != DW_TAG_inlined_subroutine && tag != DW_TAG_subprogram)
            continue;
        frame->function = g_intern_string(dwarf_diename(&scopes[i]));
        if (tag == DW_TAG_subprogram)
            break;
        if (!is_from_system_header(frame))
            g_array_append_val(frames, *frame);
        step_out_of_inline(frame, unit, &scopes[i]);
    }
    free(innermost);
    free(scopes);
}

/* libdw finds units through .debug_aranges, which clang does not write. */
static Dwarf_Die *find_unit(Dwfl_Module *module, Dwarf_Addr address, Dwarf_Addr *bias)
{
    Dwarf_Die *unit = dwfl_module_addrdie(module, address, bias);
    if (unit && dwarf_haspc(unit, address - *bias) > 0)
        return unit;
    for (unit = NULL; (unit = dwfl_module_nextcu(module, unit, bias));)
        if (dwarf_haspc(unit, address - *bias) > 0)
            break;
    return unit;
}

static void describe(Frame *frame, Dwfl_Module *module, GArray *frames)
{
    GElf_Off within;
    GElf_Sym symbol;
    const char *name = dwfl_module_addrinfo(module, frame->offset, &within, &symbol, NULL, NULL, NULL);
    if (name && within < symbol.st_size)
        frame->function = g_intern_string(name);

    Dwarf_Addr bias;
    Dwarf_Die *unit = find_unit(module, frame->offset, &bias);
    Dwarf_Line *line = unit ? dwarf_getsrc_die(unit, frame->offset - bias) : NULL;
    if (!line)
        return;
    frame->file = intern_source_path(unit, dwarf_linesrc(line, NULL, NULL));
    dwarf_lineno(line, &frame->line);
    unfold_inlines(frame, unit, frame->offset - bias, frames);
}

void symbols_append_frames(Symbols *symbols, guint64 offset, GArray *frames)
{
    Frame frame = {.module = symbols->name, .offset = offset};
    if (symbols->module)
        describe(&frame, symbols->module, frames);
    g_array_append_val(frames, frame);
}
