# The part of the Makefile that completes an installation, and installs it.

COMMAND_LINKS = $(addprefix bin/mpistep-,cc c++ fort)
MPI_LINKS = $(addprefix libexec/mpistep/bin/,mpicc mpicxx mpic++ mpifort mpif90 mpif77)
LINKS = $(COMMAND_LINKS) $(MPI_LINKS) lib/libmpistep.so
PACKAGED = $(LINKS)
INSTALLED = $(PROGRAMS) $(DATA) $(PACKAGED)

.PHONY: install uninstall

all: $(PACKAGED)

$(COMMAND_LINKS) $(MPI_LINKS): bin/mpistep
lib/libmpistep.so: lib/libmpistep.so.1
$(LINKS):
	$(call say,LN) ln -sfr $< $@

install: all
	for file in $(PROGRAMS); do install -D -m 755 $$file "$(DESTDIR)$(prefix)/$$file" || exit; done
	for file in $(filter-out $(PROGRAMS) $(LINKS),$(INSTALLED)); do \
	    install -D -m 644 $$file "$(DESTDIR)$(prefix)/$$file" || exit; done
	for folder in $(sort $(dir $(LINKS))); do install -d "$(DESTDIR)$(prefix)/$$folder" || exit; done
	for file in $(LINKS); do cp -P --remove-destination $$file "$(DESTDIR)$(prefix)/$$file" || exit; done

uninstall:
	for file in $(INSTALLED); do rm -f "$(DESTDIR)$(prefix)/$$file"; done
	for folder in "$(DESTDIR)$(prefix)"/*/mpistep; do \
	    [ ! -d "$$folder" ] || find "$$folder" -type d -empty -delete; done
