! What differs between the interfaces. One of MPIF_H, USE_MPI and USE_MPI_F08 is defined.
#ifdef USE_MPI_F08
#define HANDLE(name) type(name)
#define STATUS(name) type(MPI_Status) :: name
#define STATUSES(name, count) type(MPI_Status) :: name(count)
#define FIELD(status, field) status%field
#define FIELD_OF(statuses, index, field) statuses(index)%field
#define NUMBER(handle) handle%MPI_VAL
#else
#define HANDLE(name) integer
#define STATUS(name) integer :: name(MPI_STATUS_SIZE)
#define STATUSES(name, count) integer :: name(MPI_STATUS_SIZE, count)
#define FIELD(status, field) status(field)
#define FIELD_OF(statuses, index, field) statuses(field, index)
#define NUMBER(handle) handle
#endif

#define EXPECT(condition) call expect(condition, __FILE__, __LINE__)
