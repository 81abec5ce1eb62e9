#include "sim/check/symbols.h"

#include "sim/check/names.h"
#include "sim/check/scopes.h"

#include <dwarf.h>

struct Symbols {
    const char *name;
    Dwfl *session;
    Dwfl_Module *module;
    GHashTable *scopes; /* of the units met so far, by their Dwarf_Die's addr */
    GHashTable *frames; /* a GArray for each offset met so far, if it is kept */
    Frame script;       /* without a line; or all zeros */
};

static GHashTable *kept; /* by path, once symbols_keep() has been called */

void symbols_keep(void)
{
    if (!kept)
        kept = g_hash_table_new(g_str_hash, g_str_equal);
}

static Symbols *read_symbols(const char *path)
{
    static const Dwfl_Callbacks CALLBACKS = {.find_debuginfo = dwfl_standard_find_debuginfo};
    Symbols *symbols = g_new0(Symbols, 1);
    g_autofree char *name = g_path_get_basename(path);
    symbols->name = g_intern_string(name);
    symbols->scopes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)scopes_free);
    symbols->session = dwfl_begin(&CALLBACKS);
    symbols->module = dwfl_report_elf(symbols->session, path, path, -1, 0, true);
    dwfl_report_end(symbols->session, NULL, NULL);
    return symbols;
}

Symbols *symbols_open(const char *path)
{
    Symbols *symbols = kept ? g_hash_table_lookup(kept, path) : read_symbols(path);
    if (!symbols) {
        g_hash_table_insert(kept, g_strdup(path), symbols = read_symbols(path));
        symbols->frames = g_hash_table_new(NULL, NULL);
    }
    return symbols;
}

Symbols *symbols_of_script(const char *path, const char *function)
{
    Symbols *symbols = g_new0(Symbols, 1);
    g_autofree char *name = g_path_get_basename(path);
    symbols->script =
        (Frame){g_intern_string(function), g_intern_string(path), .module = g_intern_string(name)};
    return symbols;
}

void symbols_close(Symbols *symbols)
{
    if (symbols->frames)
        return;
    g_clear_pointer(&symbols->scopes, g_hash_table_unref);
    dwfl_end(symbols->session);
    g_free(symbols);
}

/* Stock smpif90 compiles a copy of a main program's source, with the same lines, and then deletes it. */
static char *original_source(const char *file)
{
    static GRegex *copy_suffix;
    if (!copy_suffix)
        copy_suffix = g_regex_new("(?<=(\\.[fF]90))_[[:alnum:]]{10}\\1$", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(copy_suffix, file, -1, 0, "", 0, NULL);
}

static const char *intern_source_path(Dwarf_Die *unit, const char *compiled)
{
    if (!compiled)
        return NULL;
    g_autofree char *file = original_source(compiled);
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

bool symbols_is_fortran(Dwarf_Die *die)
{
    Dwarf_Die unit;
    const int language = dwarf_diecu(die, &unit, NULL, NULL) ? dwarf_srclang(&unit) : -1;
    return language == DW_LANG_Fortran77 || language == DW_LANG_Fortran90 || language == DW_LANG_Fortran95 ||
           language == DW_LANG_Fortran03 || language == DW_LANG_Fortran08;
}

/* gfortran makes a C main() that calls the main program. */
static bool is_fortran_startup(Dwarf_Die *function)
{
    return symbols_is_fortran(function) && g_strcmp0(dwarf_diename(function), "main") == 0 &&
           !dwarf_hasattr_integrate(function, DW_AT_main_subprogram);
}

static void append_if_own(GArray *frames, const Frame *frame)
{
    if (!is_from_system_header(frame) && !(frame->function && name_is_standard(frame->function)))
        g_array_append_val(frames, *frame);
}

static const Scopes *scopes_of(Symbols *symbols, Dwarf_Die *unit)
{
    Scopes *scopes = g_hash_table_lookup(symbols->scopes, unit->addr);
    if (!scopes)
        g_hash_table_insert(symbols->scopes, unit->addr, scopes = scopes_read(unit));
    return scopes;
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

static const char *symbol_at(Dwfl_Module *module, Dwarf_Addr address)
{
    GElf_Off within;
    GElf_Sym symbol;
    const char *name = dwfl_module_addrinfo(module, address, &within, &symbol, NULL, NULL, NULL);
    return name && within < symbol.st_size ? name_of_symbol(name) : NULL;
}

/* Returns the innermost frame, as far as it is known without any function's entry. */
static Frame find_activations(Symbols *symbols, guint64 offset, GArray *activations)
{
    Dwfl_Module *module = symbols->module;
    Frame innermost = {module ? symbol_at(module, offset) : NULL, .module = symbols->name, .offset = offset};
    Dwarf_Addr bias;
    Dwarf_Die *unit = module ? find_unit(module, offset, &bias) : NULL;
    Dwarf_Line *line = unit ? dwarf_getsrc_die(unit, offset - bias) : NULL;
    if (!line)
        return innermost;
    innermost.file = intern_source_path(unit, dwarf_linesrc(line, NULL, NULL));
    dwarf_lineno(line, &innermost.line);

    const Scopes *scopes = scopes_of(symbols, unit);
    g_autoptr(GArray) functions = scopes_functions_at(scopes, offset - bias);
    Activation activation = {.frame = innermost};
    for (unsigned i = functions->len; i-- > 0;) {
        activation.function = g_array_index(functions, Dwarf_Die, i);
        activation.frame.function = name_of_function(scopes_function_name(scopes, &activation.function));
        g_array_append_val(activations, activation);
        step_out_of_inline(&activation.frame, unit, &activation.function);
    }
    return innermost;
}

static void look_up_frames(Symbols *symbols, guint64 offset, GArray *frames)
{
    g_autoptr(GArray) activations = g_array_new(false, false, sizeof(Activation));
    const Frame innermost = find_activations(symbols, offset, activations);
    if (!activations->len)
        append_if_own(frames, &innermost);
    for (unsigned i = 0; i < activations->len; i++) {
        Activation *activation = &g_array_index(activations, Activation, i);
        if (!is_fortran_startup(&activation->function))
            append_if_own(frames, &activation->frame);
    }
}

void symbols_append_frames(Symbols *symbols, guint64 offset, GArray *frames)
{
    if (symbols->script.file) {
        Frame frame = symbols->script;
        frame.offset = offset;
        frame.line = (int)MIN(offset, G_MAXINT);
        g_array_append_val(frames, frame);
        return;
    }
    if (!symbols->frames) {
        look_up_frames(symbols, offset, frames);
        return;
    }
    GArray *known = g_hash_table_lookup(symbols->frames, GSIZE_TO_POINTER(offset));
    if (!known) {
        g_hash_table_insert(symbols->frames, GSIZE_TO_POINTER(offset),
                            known = g_array_new(FALSE, FALSE, sizeof(Frame)));
        look_up_frames(symbols, offset, known);
    }
    g_array_append_vals(frames, known->data, known->len);
}

GArray *symbols_activations(Symbols *symbols, guint64 offset)
{
    GArray *activations = g_array_new(false, false, sizeof(Activation));
    find_activations(symbols, offset, activations);
    return activations;
}

Dwfl_Module *symbols_module(const Symbols *symbols)
{
    return symbols->module;
}
