/* Datatypes as MPI objects, and the buffers that they describe. */
#pragma once

#include "sim/mpi/attribute.h"

/* An operation under way holds a reference, since the program may free the handle. */
Datatype *datatype_ref(Datatype *type);
void datatype_unref(Datatype *type);

/* MPI_DATATYPE_NULL once the program has freed it. */
MPI_Datatype datatype_handle(const Datatype *type);

Attributes *datatype_attributes(Datatype *type);

int64_t datatype_size(const Datatype *type);
int64_t datatype_extent(const Datatype *type);

/* Where the first byte of data lies, from a buffer's address. */
int64_t datatype_true_lb(const Datatype *type);

/* Its id in events, which the first call announces. Equal types of different ranks share one. */
TypeId datatype_id(Datatype *type);

/* INT64_MAX if there are more. */
int64_t buffer_bytes(Buffer buffer);
void buffer_pack(Buffer buffer, void *packed);

/* `bytes` may be fewer than the buffer holds, and may end within an element. */
void buffer_unpack(Buffer buffer, const void *packed, int64_t bytes);

/* The same two in external32. Unpacking takes whole elements only, and returns their bytes in memory. */
void buffer_pack_external32(Buffer buffer, void *external);
int64_t buffer_unpack_external32(Buffer buffer, const void *external, int64_t external_bytes);

/* A new string, such as "10 x MPI_INT". */
char *buffer_phrase(Buffer buffer);
