/* Files, as MPI-IO opens them. They are real, and an access takes effect when it starts.
 *
 * What the file system refuses is an error for the program to handle. What MPI forbids is a finding too. */
#pragma once

#include "sim/io/view.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/request.h"

/* The part that all members share. A g_rc_box. */
typedef struct {
    int descriptor; /* -1 unless it is open */
    char *path;     /* absolute, if it is to be deleted */
    int64_t pointer;
    bool views_differ;
} FileShared;

/* The file's pointers are positions in the view (sim/io/view.h), while the program counts in etypes. */
typedef struct {
    int64_t displacement;
    Datatype *etype, *filetype;
    const char *representation;
    bool converts; /* to external32 */
    int64_t etype_bytes;
    FileView *bytes;
    SiteId site; /* of MPI_File_set_view */
} Viewpoint;

/* One rank's. A g_rc_box: the handle and each access under way hold a reference. */
struct File {
    FileShared *shared;
    Comm *comm; /* private, for its collectives; it has the file's handle and error handler */
    char *name;
    SiteId site; /* of MPI_File_open */
    int amode;
    bool is_atomic;
    Viewpoint view;
    int64_t pointer;
    GQueue accesses;    /* of Request: those that the program has not completed */
    Request *split;     /* the split collective under way */
    uintptr_t split_at; /* and its buffer */
};

void file_unref(File *file);
void file_shared_clear(void *box);

/* Has the call's errors go to the handler of MPI_FILE_NULL, which a new file inherits. */
Errhandler *file_use_default_handler(Call *call);

/* Fails the call as this value of errno asks, if it is not 0. Returns whether it is. */
bool file_succeeds(Call *call, int number);
int file_error_of(int number);

/* For the report on a later use of the null handle that the call leaves. */
void file_note_failed_open(Call *call, const char *name);

/* Each returns true or rejects the call. */
bool file_allows(Call *call, const File *file, bool writing);
bool file_is_seekable(Call *call, const File *file);
bool file_has_one_view(Call *call, const File *file);
bool file_has_no_split(Call *call, const File *file);

/* Reports an access that the program should have completed before this call, which goes on all the same. */
void file_check_idle(Call *call, const File *file);

/* Its size in bytes; or -1, having failed the call. */
int64_t file_size(Call *call, const File *file);

/* For a look at the file that changes nothing. A rank that repeats one may be waiting for another to write.
 */
void file_note_look(const File *file, int64_t position);
void file_note_change(void);

/* ---- Views ---- */

/* All bytes of the file. */
Viewpoint viewpoint_default(Process *process);
void viewpoint_clear(Viewpoint *view);

/* Where the type's data lie in the file. NULL, having rejected the call, if that is too large. */
const Layout *viewpoint_layout(Call *call, const Viewpoint *view, Datatype *type);

/* Turns an offset in etypes into a position, or rejects the call. */
bool arg_file_offset(Call *call, const File *file, MPI_Offset offset, int64_t *position);

/* Reports, without failing the call, data that do not have the basic types of the view's etype. */
void viewpoint_check_types(Call *call, const Viewpoint *view, const char *name, const Datatype *type,
                           int64_t count);
