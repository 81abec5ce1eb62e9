"""Loads MPICH for itself, asks it for its functions, and never frees a communicator."""
import ctypes

COMM_WORLD = 0x44000000

assert not hasattr(ctypes.CDLL(None), "MPI_Init")
mpi = ctypes.CDLL("libmpich.so.12")


def duplicate():
    mpi.MPI_Comm_dup(COMM_WORLD, ctypes.byref(ctypes.c_int()))


mpi.MPI_Init(None, None)
duplicate()
mpi.MPI_Finalize()
