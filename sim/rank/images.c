#include "sim/rank/images.h"

#include "sim/base/export.h"
#include "sim/loader/copy.h"
#include "sim/loader/sharing.h"
#include "sim/rank/context.h"
#include "sim/rank/executable.h"
#include "sim/rank/openmp.h"
#include "sim/rank/statics.h"
#include "sim/run/run.h"
#include "sim/smpi/actors.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    const Module *module;
    Copy copy;
    struct link_map *loaded; /* which is also its handle, if dlopen() has returned it */
    bool has_started;
} Image;

typedef void Constructor(int count, char **arguments, char **environment);
typedef void Destructor(void);

static const Module *program;
static const GPtrArray *common_images; /* the first rank's, if all use them */

PER_RANK static GPtrArray *images; /* the program first */
PER_RANK static GSList *started;   /* the latest first */
PER_RANK static char **program_arguments;

/* By its version, to pass AddressSanitizer's by: that refuses RTLD_DEEPBIND. */
static void *open_library(const char *name, int mode)
{
    static void *(*libc_dlopen)(const char *, int);
    if (!libc_dlopen)
        libc_dlopen = dlvsym(RTLD_NEXT, "dlopen", "GLIBC_2.34");
    return libc_dlopen(name, mode);
}

static Image *image_at(unsigned index)
{
    return images && index < images->len ? images->pdata[index] : NULL;
}

static Image *image_of(const Module *module)
{
    unsigned index = 0;
    while (image_at(index) && image_at(index)->module != module)
        index++;
    return image_at(index);
}

/* ---- Loading ---- */

static const char *name_to_load(const Module *module)
{
    return module_is_copied(module) ? image_of(module)->copy.name
           : module->file           ? module->file->path
                                    : module->name;
}

/* A plugin may have been found by its path, before another asks for its versions by name. */
static const char *name_to_link(const Module *module)
{
    const ElfEntry *name = elf_file_entry(module->file, DT_SONAME);
    return name ? elf_file_string(module->file, name->d_un.d_val) : module->name;
}

static bool create_copies(const GPtrArray *modules, GError **error)
{
    for (unsigned i = 0; i < modules->len; i++) {
        Image image = {.module = modules->pdata[i]};
        if (!module_is_copied(image.module) || image_of(image.module))
            continue;
        if (!copy_create(&image.copy, error))
            return false;
        g_ptr_array_add(images, g_memdup2(&image, sizeof image));
    }
    return true;
}

/* The first copy needs all the modules, which gives the whole set one order of search. */
static bool write_copies(unsigned first, const GPtrArray *modules, GError **error)
{
    g_autoptr(GPtrArray) needed = g_ptr_array_new();
    g_autoptr(GHashTable) renamed = g_hash_table_new(g_str_hash, g_str_equal);
    for (ModuleRole role = 0; role < MODULE_ROLES; role++) {
        for (unsigned i = 0; i < modules->len; i++) {
            const Module *module = modules->pdata[i];
            if (module->role != role)
                continue;
            char *name = (char *)name_to_load(module);
            if (module != image_at(first)->module)
                g_ptr_array_add(needed, name);
            if (module->file)
                g_hash_table_insert(renamed, (char *)name_to_link(module), name);
        }
    }
    for (unsigned i = first; i < images->len; i++)
        if (!copy_write(&image_at(i)->copy, image_at(i)->module->file, i == first ? needed : NULL, renamed,
                        error))
            return false;
    return true;
}

static bool fail_to_load(GError **error)
{
    g_autoptr(GString) reason = g_string_new(dlerror());
    for (unsigned i = 0; i < images->len; i++)
        g_string_replace(reason, image_at(i)->copy.name, image_at(i)->module->file->path, 0);
    return fail(error, STATUS_UNABLE, "%s", reason->str);
}

static bool open_copies(unsigned first, GError **error)
{
    struct link_map *root =
        open_library(image_at(first)->copy.name, RTLD_LAZY | RTLD_DEEPBIND | RTLD_NODELETE);
    if (!root)
        return fail_to_load(error);
    for (unsigned i = first; i < images->len; i++) {
        Image *image = image_at(i);
        for (image->loaded = root; strcmp(image->loaded->l_name, image->copy.name) != 0;)
            image->loaded = image->loaded->l_next;
        if (!copy_share_pages(&image->copy, image->module->file, image->loaded, error))
            return false;
        close(image->copy.descriptor);
        image->loaded->l_name = image->module->file->path; /* for dladdr(), debuggers and call sites */
    }
    openmp_notice(root);
    return true;
}

static void load(const Module *root)
{
    const unsigned first = images->len;
    g_autoptr(GPtrArray) modules = g_ptr_array_new();
    module_list_closure(root, modules);
    for (unsigned i = 0; i < first; i++) /* a plugin may use what the program has */
        module_list_closure(image_at(i)->module, modules);
    g_autoptr(GError) error = NULL;
    if (!create_copies(modules, &error) || !write_copies(first, modules, &error) ||
        !open_copies(first, &error))
        run_refuse(0, "cannot load rank %d: %s", run_running_rank(), error->message);
}

static void *variable_of_library(const char *name)
{
    for (unsigned i = 1; image_at(i); i++) {
        void *variable = dlsym(open_library(image_at(i)->copy.name, RTLD_LAZY | RTLD_NOLOAD), name);
        if (variable && images_hold(variable))
            return variable;
    }
    return NULL;
}

/* The first rank shows what each would take, and so decides whether the others get copies or use its own. */
static void plan_others(void)
{
    g_autoptr(GPtrArray) modules = g_ptr_array_new();
    module_list_closure(program, modules);
    g_autoptr(GError) error = NULL;
    bool swaps = false;
    if (!sharing_decide(modules, run_ranks(), images_hold, &swaps, &error))
        run_refuse(0, "%s", error->message);
    for (unsigned i = 0; swaps && i < images->len; i++)
        statics_add(image_at(i)->module->file, image_at(i)->loaded->l_addr);
    common_images = swaps ? images : NULL;
}

static void load_first(const char *path)
{
    g_autoptr(GError) error = NULL;
    if (!(program = module_of_program(path, &error)) || !executable_admit(program->file, &error))
        run_refuse(0, "%s", error->message);
    actors_notice_program(program->file);
    load(program);
    plan_others();
}

void images_load(const char *path)
{
    images = g_ptr_array_new();
    if (!program)
        load_first(path);
    else if (!common_images)
        load(program);
    else
        for (unsigned i = 0; i < common_images->len; i++)
            g_ptr_array_add(images, g_memdup2(common_images->pdata[i], sizeof(Image)));
    statics_show(run_running_rank());
    g_autoptr(GError) error = NULL;
    if (!executable_fill(program->file, images_program()->l_addr, variable_of_library, &error))
        run_refuse(0, "%s", error->message);
}

/* ---- Constructors and destructors ---- */

static void *address_of(const Image *image, int64_t tag)
{
    const ElfAddress offset = elf_file_value(image->module->file, tag);
    return offset ? (void *)(image->loaded->l_addr + offset) : NULL;
}

static void start(Image *image)
{
    if (!image || image->has_started)
        return;
    image->has_started = true;
    const GPtrArray *needs = image->module->needs;
    for (unsigned i = needs->len; i--;)
        start(image_of(needs->pdata[i]));
    started = g_slist_prepend(started, image);

    const int count = (int)g_strv_length(program_arguments);
    Constructor *first = address_of(image, DT_INIT), **others = address_of(image, DT_INIT_ARRAY);
    if (first)
        first(count, program_arguments, environ);
    for (size_t i = 0; i < elf_file_value(image->module->file, DT_INIT_ARRAYSZ) / sizeof *others; i++)
        others[i](count, program_arguments, environ);
}

void images_start(char **arguments)
{
    program_arguments = arguments;
    start(image_at(0));
}

void images_stop(void)
{
    while (started) {
        const Image *image = started->data;
        started = g_slist_delete_link(started, started);
        Destructor *last = address_of(image, DT_FINI), **others = address_of(image, DT_FINI_ARRAY);
        for (size_t i = elf_file_value(image->module->file, DT_FINI_ARRAYSZ) / sizeof *others; i--;)
            others[i]();
        if (last)
            last();
    }
}

/* A plugin that is not there is left to libc, which explains that to dlerror(). */
EXPORT void *dlopen(const char *name, int mode)
{
    if (!context_is_rank())
        return open_library(name, mode);
    const Module *module = name && *name ? module_of_plugin(program, name) : program;
    if (module && module->role == MODULE_SINGLE) /* or its MPI calls would reach SMPI */
        return open_library(module->file->path, mode | RTLD_DEEPBIND);
    if (!module || !module_is_copied(module))
        return open_library(name, mode);
    if (!image_of(module) && (mode & RTLD_NOLOAD))
        return NULL;
    if (!image_of(module))
        load(module);
    start(image_of(module));
    return open_library(image_of(module)->copy.name, RTLD_LAZY | RTLD_NOLOAD);
}

/* ---- Questions ---- */

struct link_map *images_program(void)
{
    return image_at(0) ? image_at(0)->loaded : NULL;
}

void *images_symbol(const char *name)
{
    return dlsym(images_program(), name);
}

void *images_library_symbol(const char *library, const char *name)
{
    for (unsigned i = 1; image_at(i); i++)
        if (g_str_has_prefix(image_at(i)->module->name, library))
            return dlsym(open_library(image_at(i)->copy.name, RTLD_LAZY | RTLD_NOLOAD), name);
    return NULL;
}

bool images_program_can_start(void)
{
    return program && elf_file_segment(program->file, PT_INTERP);
}

bool images_program_needs(const char *library)
{
    for (unsigned i = 0; program && i < program->needs->len; i++)
        if (g_str_has_prefix(((const Module *)program->needs->pdata[i])->name, library))
            return true;
    return false;
}

const Module *images_original(const struct link_map *loaded)
{
    for (unsigned i = 0; image_at(i); i++)
        if (image_at(i)->loaded == loaded)
            return image_at(i)->module;
    return NULL;
}

bool images_hold(const void *address)
{
    struct dl_find_object found;
    return _dl_find_object((void *)address, &found) == 0 && images_original(found.dlfo_link_map);
}
