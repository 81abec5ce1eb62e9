/* A stand-in for an MPI whose handles are pointers, as Open MPI's are; and with PROGRAM, a program for it. */
int MPI_Init(int *argc, char ***argv);
int MPI_Barrier(const char *comm);

#ifdef PROGRAM
int main(int argc, char **argv)
{
    return MPI_Init(&argc, &argv) || MPI_Barrier("the handle arrived whole");
}
#else
#include <stdio.h>

int PMPI_Initialized(int *flag)
{
    return *flag = 0;
}

int PMPI_Init(int *argc, char ***argv)
{
    (*argv)[--*argc] = NULL;
    return 0;
}

int PMPI_Barrier(const char *comm)
{
    return puts(comm) < 0;
}

int MPI_Barrier(const char *comm) __attribute__((weak, alias("PMPI_Barrier")));
int MPI_Init(int *argc, char ***argv) __attribute__((weak, alias("PMPI_Init")));
#endif
