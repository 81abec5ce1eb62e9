# The part of the Makefile that makes the Fortran interfaces. Only the two modules need a Fortran compiler.

FORTRAN_GENERATED = $(addprefix generated/,fortran.c mpif.h modules.f90)
FORTRAN_MODULES = $(if $(FC),include/mpistep/mpi.mod include/mpistep/mpi_f08.mod)
DATA += include/mpistep/mpif.h $(FORTRAN_MODULES)
GENERATED_SOURCES += $(FORTRAN_GENERATED)

all: include/mpistep/mpif.h $(FORTRAN_MODULES)

lib/libmpistep.so.1: objects/generated/fortran.o $(if $(FC),objects/generated/modules.o)

$(FORTRAN_GENERATED): $(GENERATOR) $(wildcard $(srcdir)/sim/fortran/*.in)

include/mpistep/mpif.h: generated/mpif.h
	$(call say,CP) cp $< $@

objects/generated/modules.o: generated/modules.f90
	$(call say,FC) $(FC) -O -fPIC -ffree-line-length-none -J $(@D) -c $< -o $@

include/mpistep/%.mod: objects/generated/modules.o
	$(call say,CP) cp $(<D)/$(@F) $@

-include objects/generated/fortran.d
