#include "recorder/modules.h"

#include "recorder/support.h"
#include "recorder/writer.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_MODULES = 256, LARGEST_COPY = 256 << 20 };

typedef struct {
    const void *code;
    LoadedModule *module;
} Search;

static const char *recording;

/* ---- In memory ---- */

static void read_build_id(const char *notes, size_t size, size_t alignment, LoadedModule *module)
{
    const size_t slack = alignment == 8 ? 7 : 3;
    for (size_t at = 0; at + sizeof(ElfW(Nhdr)) <= size;) {
        const ElfW(Nhdr) *note = (const void *)(notes + at);
        const size_t content = (at + sizeof *note + note->n_namesz + slack) & ~slack;
        if (note->n_type == NT_GNU_BUILD_ID && strcmp((const char *)(note + 1), ELF_NOTE_GNU) == 0)
            for (size_t i = 0; i < note->n_descsz && i < sizeof module->build_id / 2; i++)
                snprintf(module->build_id + 2 * i, 3, "%02x", (uint8_t)notes[content + i]);
        at = (content + note->n_descsz + slack) & ~slack;
    }
}

static int visit_module(struct dl_phdr_info *info, __attribute__((unused)) size_t size, void *state)
{
    const Search *search = state;
    const ElfW(Phdr) *const end = info->dlpi_phdr + info->dlpi_phnum;
    LoadedModule module = {info->dlpi_name, info->dlpi_addr, UINTPTR_MAX, 0, ""};
    for (const ElfW(Phdr) *segment = info->dlpi_phdr; segment < end; segment++) {
        if (segment->p_type == PT_LOAD) { /* these ascend */
            module.start = module.end ? module.start : module.bias + segment->p_vaddr;
            module.end = module.bias + segment->p_vaddr + segment->p_memsz;
        }
    }
    if (!module_contains(&module, search->code))
        return false;
    for (const ElfW(Phdr) *segment = info->dlpi_phdr; segment < end; segment++)
        if (segment->p_type == PT_NOTE)
            read_build_id((const char *)(module.bias + segment->p_vaddr), segment->p_memsz, segment->p_align,
                          &module);
    *search->module = module;
    return true;
}

bool module_find(const void *code, LoadedModule *module)
{
    return dl_iterate_phdr(visit_module, &(Search){code, module});
}

static bool has_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool module_is_system(const LoadedModule *module)
{
    static const char *const PREFIXES[] = {
        "libmpi.",   "libmpi_",    "libmpich", "libmpifort", "libmpicxx", "libucp.",      "libucs.",
        "libuct.",   "libfabric.", "libc.",    "libc-",      "libm.",     "libm-",        "libpthread",
        "libgcc_s.", "libstdc++.", "libc++",   "libgomp.",   "libomp.",   "libgfortran.", "libquadmath.",
        "libasan.",  "libubsan.",  "ld-linux", "linux-vdso", "libffi",    "_ctypes.",     "_cffi_backend."};
    for (size_t i = 0; i < LENGTH_OF(PREFIXES); i++)
        if (has_prefix(basename(module->path), PREFIXES[i]))
            return true;
    return module_contains(module, PREFIXES);
}

const char *module_program_path(void)
{
    static char path[PATH_MAX];
    if (!*path && readlink("/proc/self/exe", path, sizeof path - 1) < 0)
        strcpy(path, "?");
    return path;
}

/* ---- Copies, for source lines on another machine or after the next build ---- */

void modules_keep_copies(const char *folder)
{
    recording = folder;
}

static bool copy_file(const char *path, size_t size, int to)
{
    const int from = open(path, O_RDONLY | O_CLOEXEC);
    if (from < 0)
        return false;
    for (ssize_t sent; size && (sent = sendfile(to, from, NULL, size)) > 0;)
        size -= sent;
    close(from);
    return size == 0;
}

/* The first rank to come makes the copy. The system's files have no source lines. */
static void keep_copy(const char *path, const char *build_id)
{
    static char folder[PATH_MAX], draft[PATH_MAX], copy[PATH_MAX];
    struct stat file;
    if (has_prefix(path, "/usr/lib") || has_prefix(path, "/usr/bin/") || stat(path, &file) != 0 ||
        file.st_size > LARGEST_COPY || !writer_may_fill(file.st_size))
        return;
    snprintf(folder, sizeof folder, "%s/" LOG_MODULES, recording);
    mkdir(folder, 0777);
    if (snprintf(folder, sizeof folder, "%s/" LOG_MODULES "/%s", recording, build_id) >= PATH_MAX ||
        snprintf(copy, sizeof copy, "%s/%s", folder, basename(path)) >= PATH_MAX ||
        snprintf(draft, sizeof draft, "%s.part", copy) >= PATH_MAX || access(copy, F_OK) == 0)
        return;
    mkdir(folder, 0777);
    const int to = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (to < 0)
        return;
    const bool is_whole = copy_file(path, file.st_size, to);
    if (close(to) != 0 || !is_whole || rename(draft, copy) != 0)
        unlink(draft);
}

/* ---- In the log ---- */

static unsigned define_module(const char *given_path, const char *build_id, const char *function)
{
    static unsigned last_id;
    static char resolved[PATH_MAX];
    const char *path = realpath(given_path, resolved) ? resolved : given_path;
    writer_begin(RECORD_MODULE);
    writer_text(path);
    writer_text(build_id);
    writer_text(function);
    writer_commit();
    keep_copy(path, build_id);
    return ++last_id;
}

static bool is_mpi4py(const char *path)
{
    return strstr(path, "/site-packages/mpi4py/") || strstr(path, "/dist-packages/mpi4py/");
}

unsigned module_define_script(const char *path, const char *function)
{
    uint64_t hash = 0; /* it keeps apart the copies of files with one name */
    for (const char *next = path; *next; next++)
        hash = hash * 1000003 + (unsigned char)*next;
    char id[2 * sizeof hash + 1];
    snprintf(id, sizeof id, "%016" PRIx64, hash);
    return has_prefix(path, "<frozen ") || is_mpi4py(path) ? 0 : define_module(path, id, function);
}

static CodePlace place_of_module(const LoadedModule *module)
{
    const char *path = *module->path ? module->path : module_program_path();
    if (has_prefix(basename(path), "python3") || has_prefix(basename(path), "libpython3"))
        return (CodePlace){.is_python = true};
    return (CodePlace){.module = module_is_system(module) || is_mpi4py(path)
                                     ? 0
                                     : define_module(path, module->build_id, "")};
}

CodePlace module_locate(const void *code)
{
    static LoadedModule modules[MOST_MODULES];
    static CodePlace places[MOST_MODULES];
    static unsigned count;
    unsigned index = 0;
    while (index < count && !module_contains(&modules[index], code))
        index++;
    if (index == count) {
        if (count == MOST_MODULES || !module_find(code, &modules[index]))
            return (CodePlace){0};
        places[count++] = place_of_module(&modules[index]);
    }
    CodePlace place = places[index];
    place.offset = (uintptr_t)code - modules[index].bias;
    return place;
}
