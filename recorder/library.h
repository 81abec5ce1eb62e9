/* The program's MPI. The recorder is linked against none, so that it brings none into a shell or a launcher,
 * and finds one that an interpreter has loaded for itself. */
#pragma once

#include "recorder/calls.h"

#include <mpi.h>

// clang-format off
#define OWN_CALLS(X) \
    X(Abort) X(Cartdim_get) X(Comm_create_errhandler) X(Comm_dup) X(Comm_get_parent) X(Comm_group) \
    X(Comm_rank) X(Comm_remote_size) X(Comm_set_errhandler) X(Comm_size) X(Comm_test_inter) \
    X(Dist_graph_neighbors_count) X(Errhandler_free) X(Error_class) X(Error_string) X(Get_elements_x) \
    X(Get_library_version) X(Get_processor_name) X(Graph_neighbors_count) X(Grequest_complete) \
    X(Grequest_start) X(Group_free) X(Group_translate_ranks) X(Pack) X(Query_thread) X(Test_cancelled) X(Topo_test) \
    X(Type_commit) X(Type_contiguous) X(Type_free) X(Type_get_envelope) X(Type_get_extent) X(Type_size_x) \
    X(Wait)
// clang-format on

/* The calls that the recorder makes for itself, which are not intercepted. Set if library_is_mpich(). */
typedef struct {
#define X(name) __typeof__(PMPI_##name) *(name);
    OWN_CALLS(X)
#undef X
} Mpi;

extern Mpi mpi;

/* NULL if no MPI is loaded, or it lacks the symbol. */
void *library_find(const char *symbol);

/* These need a library_find() that succeeded. MPICH stands for all that share its binary interface. */
bool library_is_mpich(void);
bool library_contains(const void *code);
const char *library_path(void);

/* The C library's, where ours is in the way. */
typedef void *Dlsym(void *handle, const char *symbol);
Dlsym *system_dlsym(void);
