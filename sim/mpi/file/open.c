/* Opening, closing and deleting files. Names go to libc's functions as the program's would, so they follow
 * the rank's working directory and private files (sim/overlay). The members of a file share one descriptor.
 */
#include "generated/implementations.h"
#include "sim/base/text.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/errors.h"
#include "sim/mpi/file/convention.h"
#include "sim/mpi/file/request.h"
#include "sim/mpi/process.h"
#include "sim/run/run.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- Arguments ---- */

#define MODE(name)  \
    {               \
        name, #name \
    }
static const struct {
    int bit;
    const char *name;
} MODES[] = {MODE(MPI_MODE_RDONLY),     MODE(MPI_MODE_WRONLY),
             MODE(MPI_MODE_RDWR),       MODE(MPI_MODE_CREATE),
             MODE(MPI_MODE_EXCL),       MODE(MPI_MODE_APPEND),
             MODE(MPI_MODE_SEQUENTIAL), MODE(MPI_MODE_DELETE_ON_CLOSE),
             MODE(MPI_MODE_UNIQUE_OPEN)};
#undef MODE

static char *phrase_amode(int amode)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(MODES); i++)
        if (amode & MODES[i].bit) {
            g_string_append_printf(text, "%s%s", text->len ? " | " : "", MODES[i].name);
            amode &= ~MODES[i].bit;
        }
    if (amode || !text->len)
        g_string_append_printf(text, "%s%d", text->len ? " | " : "", amode);
    return g_string_free(text, false);
}

static const char *fault_of_amode(int amode)
{
    int unknown = amode;
    for (size_t i = 0; i < G_N_ELEMENTS(MODES); i++)
        unknown &= ~MODES[i].bit;
    if (unknown)
        return "it may hold only MPI_MODE_ constants";
    if (__builtin_popcount(amode & (MPI_MODE_RDONLY | MPI_MODE_WRONLY | MPI_MODE_RDWR)) != 1)
        return "it needs exactly one of MPI_MODE_RDONLY, MPI_MODE_WRONLY and MPI_MODE_RDWR";
    if (amode & MPI_MODE_RDONLY && amode & (MPI_MODE_CREATE | MPI_MODE_EXCL))
        return "a file that is only read cannot be created";
    if (amode & MPI_MODE_RDWR && amode & MPI_MODE_SEQUENTIAL)
        return "a sequential file cannot be both read and written";
    return NULL;
}

static bool arg_amode(Call *call, int amode)
{
    const char *fault = fault_of_amode(amode);
    g_autofree char *modes = fault ? phrase_amode(amode) : NULL;
    return !fault || call_reject(call, MPI_ERR_AMODE, "amode is %s; %s", modes, fault);
}

/* Real libraries let a name choose their driver for a file system. */
static const char *without_prefix(const char *name)
{
    static const char *const PREFIXES[] = {"ufs:", "nfs:", "lustre:", "gpfs:", "panfs:", "pvfs2:", "xfs:"};
    for (size_t i = 0; i < G_N_ELEMENTS(PREFIXES); i++)
        if (g_ascii_strncasecmp(name, PREFIXES[i], strlen(PREFIXES[i])) == 0)
            return name + strlen(PREFIXES[i]);
    return name;
}

static char *phrase_name(const char *name)
{
    g_autofree char *printable = text_printable(name, strlen(name));
    return g_strdup_printf("the file \"%s\"", printable);
}

/* ---- Opening ---- */

/* What the members share until all have tried to open the file. */
typedef struct {
    FileShared *shared;
    char *name; /* these four are the first member's, which alone may create it */
    int rank, amode;
    SiteId site;
    int error;
} Opening;

static void clear_opening(void *box)
{
    Opening *opening = box;
    g_rc_box_release_full(opening->shared, file_shared_clear);
    g_free(opening->name);
}

/* A file that is only written is opened to be read too if it may be, for the gaps of a view. */
static int open_path(Call *call, const char *path, int amode, int creation)
{
    const int flags = creation | O_CLOEXEC | O_NONBLOCK | O_NOCTTY;
    int descriptor = open(path, flags | (amode & MPI_MODE_RDONLY ? O_RDONLY : O_RDWR), DEFFILEMODE);
    if (descriptor < 0 && errno == EACCES && amode & MPI_MODE_WRONLY)
        descriptor = open(path, flags | O_WRONLY, DEFFILEMODE);
    if (descriptor < 0 && (errno == EMFILE || errno == ENFILE))
        run_refuse(call_site(call), "the ranks together have more files open than one process may; raise the "
                                    "hard limit of `ulimit -n`");
    return descriptor;
}

static void open_first(Call *call, const File *file, Opening *opening)
{
    const char *path = without_prefix(file->name);
    const int creation =
        file->amode & MPI_MODE_CREATE ? O_CREAT | (file->amode & MPI_MODE_EXCL ? O_EXCL : 0) : 0;
    FileShared *shared = g_rc_box_new0(FileShared);
    *opening =
        (Opening){shared, phrase_name(file->name), call->process->rank, file->amode, file->site, MPI_SUCCESS};
    mpi_comm_set_name(call, file->comm, opening->name);

    struct stat status;
    if ((shared->descriptor = open_path(call, path, file->amode, creation)) < 0 ||
        fstat(shared->descriptor, &status) != 0)
        opening->error = file_error_of(errno);
    else if (S_ISDIR(status.st_mode))
        opening->error = MPI_ERR_BAD_FILE;
    else if (file->amode & MPI_MODE_APPEND)
        shared->pointer = status.st_size;
    if (file->amode & MPI_MODE_DELETE_ON_CLOSE) {
        g_autofree char *directory = g_get_current_dir();
        shared->path = g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(directory, path, NULL);
    }
}

/* Each rank opens it, which also tells the private place that it has several writers. */
static bool names_same_file(Call *call, const File *file, int first_descriptor)
{
    struct stat own, first;
    const int descriptor = open_path(call, without_prefix(file->name), file->amode, 0);
    if (descriptor < 0)
        return false;
    const bool is_same = fstat(descriptor, &own) == 0 && fstat(first_descriptor, &first) == 0 &&
                         own.st_dev == first.st_dev && own.st_ino == first.st_ino;
    close(descriptor);
    return is_same;
}

static void join(Call *call, const File *file, Opening *opening)
{
    if (file->amode != opening->amode) {
        g_autofree char *own = phrase_amode(file->amode), *first = phrase_amode(opening->amode);
        file_report_mismatch(call, own, (FileWish){opening->rank, opening->site, first}, true);
        opening->error = MPI_ERR_NOT_SAME;
    } else if (!opening->error && !names_same_file(call, file, opening->shared->descriptor)) {
        g_autofree char *own = phrase_name(file->name);
        file_report_mismatch(call,
                             g_str_equal(own, opening->name) ? "that name in another working directory" : own,
                             (FileWish){opening->rank, opening->site, opening->name}, true);
        opening->error = MPI_ERR_NOT_SAME;
    }
}

static int close_descriptor(FileShared *shared)
{
    const int descriptor = shared->descriptor;
    shared->descriptor = -1;
    return descriptor < 0 || close(descriptor) == 0 ? 0 : errno;
}

/* Nobody touches the file before all have entered, since one rank often deletes it just before. */
static File *open_together(Call *call, Comm *comm, const char *name, int amode)
{
    Opening *opening = conference_commons(call, comm, "opening", sizeof *opening, clear_opening);
    File *file = g_rc_box_new(File);
    *file = (File){.comm = comm_duplicate(call, comm),
                   .name = g_strdup(name),
                   .site = call_site(call),
                   .amode = amode,
                   .view = viewpoint_default(call->process)};
    (opening->shared ? join : open_first)(call, file, opening);
    file->shared = g_rc_box_acquire(opening->shared);
    file->pointer = file->shared->pointer;
    conference_hold(call, file->comm);
    call_fail(call, opening->error);
    g_rc_box_release_full(opening, clear_opening);
    if (!call->error)
        return file;
    close_descriptor(file->shared);
    file_unref(file);
    return NULL;
}

void mpi_file_open(Call *call, Comm *comm, const char *name, int amode, G_GNUC_UNUSED Info *hints,
                   MPI_File *handle)
{
    Errhandler *errhandler = file_use_default_handler(call);
    const bool is_valid = arg_intracomm(call, "comm", comm) && arg_amode(call, amode);
    File *file = is_valid ? open_together(call, comm, name, amode) : NULL;
    if (!file) {
        *handle = MPI_FILE_NULL;
        file_note_failed_open(call, name);
        return;
    }
    *handle = handle_new(call, HANDLE_FILE, file);
    file->comm->handle = (MPI_Comm)*handle;
    errhandler_set(call, HANDLE_FILE, &file->comm->errhandler, errhandler);
}

/* ---- Closing and deleting ---- */

static int64_t close_for_all(File *file, G_GNUC_UNUSED int64_t *numbers)
{
    const int error = close_descriptor(file->shared);
    return file->shared->path && unlink(file->shared->path) != 0 && errno != ENOENT ? errno : error;
}

void mpi_file_close(Call *call, MPI_File *handle)
{
    File *file;
    if (!arg_file(call, "fh", *handle, &file))
        return;
    file_check_idle(call, file);
    if (file->split)
        file_end_split(call, file, MPI_STATUS_IGNORE);
    FileAgenda agenda = {.motion = close_for_all};
    file_convene(call, file, &agenda);
    file_succeeds(call, (int)agenda.outcome);
    if (!call->holds_comm)
        comm_ref(call->comm); /* whose handler outlives the file */
    call->holds_comm = true;
    handle_free(call, HANDLE_FILE, *handle);
    *handle = MPI_FILE_NULL;
    file_unref(file);
}

void mpi_file_delete(Call *call, const char *name, G_GNUC_UNUSED Info *hints)
{
    file_use_default_handler(call);
    file_succeeds(call, unlink(without_prefix(name)) == 0 ? 0 : errno);
}
