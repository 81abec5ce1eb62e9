/* The checks that bindings and implementations apply to arguments. Each takes the argument's name for its
 * message, and either returns true or rejects the call. A handle's check is in its object's module. */
#pragma once

#include "sim/mpi/handle.h"
#include "sim/type/section.h"

typedef struct Datatype Datatype;
typedef struct Errhandler Errhandler;
typedef struct File File;
typedef struct Group Group;
typedef struct Info Info;
typedef struct Op Op;
typedef struct Win Win;

typedef enum { MODE_STANDARD, MODE_SYNCHRONOUS, MODE_BUFFERED, MODE_READY } SendMode;

/* The value of the MPI_TAG_UB attribute. */
enum { TAG_UPPER_BOUND = INT_MAX - 1 };

/* `count` elements of a committed datatype in the rank's memory. The address is an integer because it may be
 * 0, for MPI_BOTTOM, with the real addresses in the datatype. */
typedef struct {
    uintptr_t address;
    int64_t count;
    Datatype *type;
    Section section;  /* if it has a shape, the buffer lies in that section's bytes, as if they had no gaps */
    const char *name; /* of the argument; NULL if the memory is mpistep's own */
    uintptr_t given; /* the address that it was displaced from; 0 for MPI_BOTTOM and displacements in bytes */
} Buffer;

/* A buffer argument that came with a descriptor. Its address is the section's origin. */
typedef struct DescribedBuffer {
    const char *name;
    Section section;
    const struct DescribedBuffer *next;
} DescribedBuffer;

typedef struct {
    const char *address, *count, *type;
} BufferNames;

bool arg_pointer(Call *call, const char *name, const void *pointer);
bool arg_array(Call *call, const char *name, const void *array, int length); /* null only if empty */
bool arg_count(Call *call, const char *name, int count);
bool arg_counts(Call *call, const char *name, const int *counts, int length);
bool arg_tag(Call *call, const char *name, int tag);
bool arg_tag_or_any(Call *call, const char *name, int tag);
bool arg_new_request(Call *call, const char *name, MPI_Request *request);

/* Ranks of the call's communicator. */
bool arg_destination(Call *call, const char *name, int member);
bool arg_source(Call *call, const char *name, int member);
bool arg_root(Call *call, const char *name, int member);

bool arg_buffer(Call *call, BufferNames names, const void *address, int count, MPI_Datatype type,
                Buffer *buffer);

/* The address of a buffer whose count and type are already there. arg_placed_buffer() must follow. */
bool arg_buffer_address(Call *call, const char *name, const void *address, Buffer *buffer);

/* Every buffer of every call comes here with its final address and count: a v or w form's, block by block.
 * `given` is the address that the program passed, or 0 for MPI_BOTTOM. */
bool arg_placed_buffer(Call *call, uintptr_t given, const Buffer *buffer);

bool arg_comm(Call *call, const char *name, MPI_Comm handle, Comm **comm);
bool arg_datatype(Call *call, const char *name, MPI_Datatype handle, Datatype **type);
bool arg_committed_datatype(Call *call, const char *name, MPI_Datatype handle, Datatype **type);
bool arg_errhandler(Call *call, const char *name, MPI_Errhandler handle, Errhandler **errhandler);
bool arg_file(Call *call, const char *name, MPI_File handle, File **file);
bool arg_group(Call *call, const char *name, MPI_Group handle, Group **group);
bool arg_info(Call *call, const char *name, MPI_Info handle, Info **info);
bool arg_info_or_null(Call *call, const char *name, MPI_Info handle, Info **info);
bool arg_op(Call *call, const char *name, MPI_Op handle, Op **op);
bool arg_win(Call *call, const char *name, MPI_Win handle, Win **win);

/* Writes a string result into the program's array of `capacity` bytes. */
void result_string(const char *text, char *result, size_t capacity, int *length);
