#include "sim/loader/modules.h"

#include "sim/base/installation.h"
#include "sim/base/text.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>

/* Where the libraries of one program or plugin are. */
typedef struct {
    const char *program, *plugin;
    GHashTable *paths; /* by name; NULL until one is needed */
} Search;

static const char NOT_FOUND[] = "not found";

static GHashTable *modules_by_name, *modules_by_file;

static ModuleRole role_by_name(const char *path)
{
    static const char *const LANGUAGES[] = {"libstdc++.so", "libc++.so", "libc++abi.so", "libgfortran.so",
                                            NULL};
    static const char *const SYSTEM[] = {
        "libc.so",        "libm.so",    "libmvec.so",   "libdl.so",      "librt.so",
        "libpthread.so",  "libutil.so", "libresolv.so", "ld-linux",      "libgcc_s.so",
        "libquadmath.so", "libasan.so", "libubsan.so",  "libsimgrid.so", NULL};
    g_autofree char *name = g_path_get_basename(path);
    return g_str_equal(name, LIBRARY_SONAME)      ? MODULE_MPISTEP
           : text_has_any_prefix(name, SYSTEM)    ? MODULE_SYSTEM
           : text_has_any_prefix(name, LANGUAGES) ? MODULE_LANGUAGE
                                                  : MODULE_APPLICATION;
}

/* A line is "\tNAME => PATH (0xADDRESS)", "\tPATH (0xADDRESS)" or "\tNAME => not found". */
static void note_path(GHashTable *paths, char *line)
{
    char *address = g_strrstr(line, " (0x");
    if (address)
        *address = '\0';
    g_auto(GStrv) sides = g_strsplit(g_strchug(line), " => ", 2);
    if (sides[0])
        g_hash_table_insert(paths, g_strdup(sides[0]), g_strdup(sides[1] ? sides[1] : sides[0]));
}

/* Only the dynamic linker knows all of its rules, so it is asked, as ldd asks it. */
static GHashTable *list_paths(const Search *search, GError **error)
{
    Dl_info linker;
    dladdr((void *)getauxval(AT_BASE), &linker);
    const bool has_path = search->plugin && strchr(search->plugin, '/');
    const char *command[] = {linker.dli_fname, "--preload", search->plugin && !has_path ? search->plugin : "",
                             has_path ? search->plugin : search->program, NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LD_TRACE_LOADED_OBJECTS", "1", TRUE);
    g_autofree char *listing = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)command, environment,
                      G_SPAWN_STDERR_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, &listing, NULL,
                      &status, error))
        return NULL;
    if (status != 0) {
        fail(error, STATUS_BAD_INPUT, "a library that the program needs is damaged, as ldd will show");
        return NULL;
    }
    GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) lines = g_strsplit(listing, "\n", -1);
    for (char **line = lines; *line; line++)
        note_path(paths, *line);
    return paths;
}

/* NULL with no error for a second name of a listed library, which the linker does not mention. */
static const char *find_path(Search *search, const char *name, GError **error)
{
    if (strchr(name, '/') && !strchr(name, '$'))
        return name;
    if (!search->paths && !(search->paths = list_paths(search, error)))
        return NULL;
    const char *path = g_hash_table_lookup(search->paths, name);
    if (!path || !g_str_equal(path, NOT_FOUND))
        return path;
    fail(error, STATUS_BAD_INPUT,
         "the program needs %s, which was not found; is its folder in LD_LIBRARY_PATH?", name);
    return NULL;
}

static Module *new_module(const char *name, ModuleRole role, ElfFile *file)
{
    return g_memdup2(&(Module){g_strdup(name), role, file, g_ptr_array_new()}, sizeof(Module));
}

static Module *find_module(Search *search, const char *name, GError **error);

static bool find_needs(Search *search, Module *module, GError **error)
{
    for (const ElfEntry *entry = module->file->entries; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag != DT_NEEDED)
            continue;
        Module *need = find_module(search, elf_file_string(module->file, entry->d_un.d_val), error);
        if (*error)
            return false;
        if (need)
            g_ptr_array_add(module->needs, need);
    }
    return true;
}

static Module *read_module(Search *search, const char *name, const char *path, GError **error)
{
    g_autofree char *real = realpath(path, NULL);
    Module *module = real ? g_hash_table_lookup(modules_by_file, real) : NULL;
    if (module)
        return module;
    ElfFile *file = elf_file_read(real ? real : path, error);
    if (!file)
        return NULL;
    const bool is_program = path == search->program;
    module = new_module(name, is_program ? MODULE_APPLICATION : role_by_name(name), file);
    if (!is_program && (elf_file_value(file, DT_FLAGS) & DF_STATIC_TLS))
        module->role = MODULE_SINGLE;
    /* First, since libraries may need each other. */
    g_hash_table_insert(modules_by_file, g_strdup(real), module);
    if (module_is_copied(module) && !find_needs(search, module, error)) {
        g_hash_table_remove(modules_by_file, real);
        return NULL;
    }
    return module;
}

static Module *find_module(Search *search, const char *name, GError **error)
{
    Module *module = g_hash_table_lookup(modules_by_name, name);
    if (module)
        return module;
    const ModuleRole role = role_by_name(name);
    if (role == MODULE_MPISTEP || role == MODULE_SYSTEM) {
        module = new_module(name, role, NULL);
    } else {
        const char *path = find_path(search, name, error);
        module = path ? read_module(search, name, path, error) : NULL;
    }
    if (module && !strchr(name, '/')) /* what a relative path names depends on the rank's directory */
        g_hash_table_insert(modules_by_name, g_strdup(name), module);
    return module;
}

static void search_clear(Search *search)
{
    g_clear_pointer(&search->paths, g_hash_table_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

const Module *module_of_program(const char *path, GError **error)
{
    modules_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    modules_by_file = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(Search) search = {.program = path};
    Module *program = read_module(&search, path, path, error);
    if (!program)
        return NULL;
    /* A stock binary does not ask for mpistep; and all must free where it allocates, which need not be libc.
     */
    Dl_info allocator;
    dladdr((void *)calloc, &allocator);
    g_ptr_array_insert(program->needs, 0, new_module(allocator.dli_fname, MODULE_SYSTEM, NULL));
    g_ptr_array_add(program->needs, find_module(&search, LIBRARY_SONAME, error));
    return program;
}

const Module *module_of_plugin(const Module *program, const char *name)
{
    /* A program that was compiled for this run is gone by now; and it had no search path of its own. */
    g_autofree char *host = g_file_test(program->file->path, G_FILE_TEST_EXISTS)
                                ? g_strdup(program->file->path)
                                : g_file_read_link("/proc/self/exe", NULL);
    g_auto(Search) search = {host, name, NULL};
    g_autoptr(GError) error = NULL;
    return find_module(&search, name, &error);
}

static void list_once(const Module *module, GPtrArray *modules)
{
    if (!g_ptr_array_find(modules, module, NULL))
        g_ptr_array_add(modules, (void *)module);
}

void module_list_closure(const Module *module, GPtrArray *modules)
{
    unsigned next = modules->len;
    for (list_once(module, modules); next < modules->len; next++) {
        const GPtrArray *needs = ((const Module *)modules->pdata[next])->needs;
        for (unsigned i = 0; i < needs->len; i++)
            list_once(needs->pdata[i], modules);
    }
}
