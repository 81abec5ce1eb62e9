/* Faults of single messages and requests, and the legal programs nearest to them. */
#include "../cases.h"

#include <stddef.h>

static _Alignas(double) char data[512]; /* for any type */

static void transfer(int send_count, MPI_Datatype send_type, int receive_count, MPI_Datatype receive_type)
{
    if (rank % 2)
        MPI_Send(data, send_count, send_type, rank - 1, 5, MPI_COMM_WORLD);
    else
        MPI_Recv(data, receive_count, receive_type, rank + 1, 5, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void too_long(void)
{
    transfer(10, MPI_INT, 4, MPI_INT);
}

static void too_long_with_errors_returned(void)
{
    int numbers[3] = {7 * rank, 8 * rank, 9 * rank}, class = MPI_SUCCESS;
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    if (rank == 1)
        MPI_Send(numbers, 3, MPI_INT, 0, 0, MPI_COMM_WORLD);
    else
        MPI_Error_class(MPI_Recv(numbers, 2, MPI_INT, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE), &class);
    if (class == MPI_ERR_TRUNCATE)
        printf("truncated: %d %d %d\n", numbers[0], numbers[1], numbers[2]);
}

static void wrong_type_often(void)
{
    for (int round = 0; round < 50; round++)
        transfer(2, MPI_INT, 2, MPI_FLOAT);
}

static void wider_type(void)
{
    transfer(4, MPI_DOUBLE, 4, MPI_INT);
}

static MPI_Datatype particle_type(MPI_Datatype last)
{
    MPI_Datatype type;
    MPI_Type_create_struct(2, (int[]){3, 1}, (MPI_Aint[]){0, 24}, (MPI_Datatype[]){MPI_DOUBLE, last}, &type);
    MPI_Type_commit(&type);
    return type;
}

static void wrong_member(void)
{
    MPI_Datatype sent = particle_type(MPI_INT), received = particle_type(MPI_FLOAT);
    MPI_Type_set_name(sent, "particle\033[31m");
    transfer(2, sent, 2, received);
    MPI_Type_free(&sent);
    MPI_Type_free(&received);
}

static void legal_differences(void)
{
    MPI_Datatype column;
    MPI_Type_vector(4, 1, 8, MPI_DOUBLE, &column);
    MPI_Type_commit(&column);
    transfer(1, column, 4, MPI_DOUBLE);
    transfer(3, MPI_DOUBLE, 1, column);
    MPI_Type_free(&column);
    transfer(4, MPI_INT, 16, MPI_BYTE);
    transfer(1, MPI_2INT, 2, MPI_INT);
    transfer(0, MPI_INT, 1, MPI_DOUBLE);
}

static void never_received(void)
{
    if (rank > 0)
        MPI_Send(data, 1, MPI_DOUBLE, 0, 3, MPI_COMM_WORLD);
}

static void overwritten_request(void)
{
    MPI_Request request;
    MPI_Isend(data, 1, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD, &request);
    MPI_Irecv(data + 8, 1, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

RUN_CASES(CASE(too_long), CASE(too_long_with_errors_returned), CASE(wrong_type_often), CASE(wider_type),
          CASE(wrong_member), CASE(legal_differences), CASE(never_received), CASE(overwritten_request))
