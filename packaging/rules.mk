# The part of the Makefile that completes an installation, installs it, and makes the tarball.

VERSION := $(shell sed -n 's/^AC_INIT(\[mpistep\], \[\(.*\)\])/\1/p' $(srcdir)/configure.ac)

include generated/recorder.mk
PROGRAMS += $(RECORDER)

COMMAND_LINKS = $(addprefix bin/mpistep-,cc c++ fort exec)
MPI_LINKS = $(addprefix libexec/mpistep/bin/,mpicc mpicxx mpic++ mpifort mpif90 mpif77 mpiexec mpirun)
MANUAL = share/man/man1/mpistep.1
MANUAL_LINKS = $(COMMAND_LINKS:bin/%=share/man/man1/%.1)
COMPLETION = share/bash-completion/completions/mpistep
RESTART = lib/mpistep/libmpistep-restart.so.1
LINKS = $(COMMAND_LINKS) $(MPI_LINKS) $(MANUAL_LINKS) $(COMPLETION)-exec lib/libmpistep.so
DOCUMENTS = $(patsubst $(srcdir)/%,share/doc/mpistep/%,$(wildcard \
                $(addprefix $(srcdir)/,README.md docs/*.md scenarios/*.md scenarios/*/*.*)))
RECIPES = $(addprefix share/mpistep/,$(notdir $(wildcard $(srcdir)/packaging/shards/*)))
PACKAGED = $(LINKS) $(MANUAL) $(COMPLETION) $(DOCUMENTS) $(RECIPES) $(RESTART) \
           lib/mpistep/start.o lib/mpistep/watch.specs lib/pkgconfig/mpistep.pc
INSTALLED = $(PROGRAMS) $(DATA) $(PACKAGED)

.PHONY: install uninstall dist

all: $(RECORDER) $(PACKAGED)

generated/recorder.mk: $(srcdir)/recorder/rules.mk.in config.status
	./config.status $@

$(COMMAND_LINKS) $(MPI_LINKS): | bin/mpistep
$(MANUAL_LINKS): | $(MANUAL)
$(COMPLETION)-exec: | $(COMPLETION)
lib/libmpistep.so: | lib/libmpistep.so.1
$(LINKS):
	$(call say,LN) ln -sfr $| $@

# These two get none of our own flags: one runs before a sanitizer could, and one goes into users' programs.
$(RESTART): $(srcdir)/packaging/restart.c $(srcdir)/packaging/restart.h
	$(call say,CC) $(CC) -g -D_GNU_SOURCE -I$(srcdir) -fPIC -shared -Wl,-soname,$(@F),-z,initfirst $< -o $@

lib/libmpistep.so.1: private CORE_LIBS += -Wl,--no-as-needed $(RESTART) -Wl,-rpath,'$$ORIGIN/mpistep'
lib/libmpistep.so.1: | $(RESTART)

lib/mpistep/start.o: $(srcdir)/packaging/start.c | libexec/mpistep/simulator
	$(call say,CC) $(CC) -fPIC -DINTERPRETER="\"$$(readelf -p .interp $| | grep -o '/.*')\"" -c $< -o $@

lib/mpistep/watch.specs: $(srcdir)/packaging/watch.specs
	$(call say,CP) cp $< $@

lib/pkgconfig/mpistep.pc: $(srcdir)/packaging/mpistep.pc.in $(srcdir)/configure.ac
	$(call say,GEN) sed 's/@VERSION@/$(VERSION)/' $< >$@

$(MANUAL): $(srcdir)/packaging/manual.lua bin/mpistep | bin/mpistep-exec
	$(call say,GEN) $(LUA) $< bin $(VERSION) >$@

$(COMPLETION): $(srcdir)/packaging/completion.bash
	$(call say,CP) cp $< $@

$(RECIPES): share/mpistep/%: $(srcdir)/packaging/shards/%
	$(call say,CP) cp $< $@

share/doc/mpistep/%: $(srcdir)/%
	$(call say,CP) cp $< $@

install: all
	for folder in $(sort $(dir $(INSTALLED))); do \
	    [ -d "$(DESTDIR)$(prefix)/$$folder" ] || install -d "$(DESTDIR)$(prefix)/$$folder" || exit; done
	for file in $(PROGRAMS); do install -m 755 $$file "$(DESTDIR)$(prefix)/$$file" || exit; done
	for file in $(filter-out $(PROGRAMS) $(LINKS),$(INSTALLED)); do \
	    install -m 644 $$file "$(DESTDIR)$(prefix)/$$file" || exit; done
	for file in $(LINKS); do cp -P --remove-destination $$file "$(DESTDIR)$(prefix)/$$file" || exit; done

uninstall:
	for file in $(INSTALLED); do rm -f "$(DESTDIR)$(prefix)/$$file"; done
	for folder in "$(DESTDIR)$(prefix)"/*/mpistep "$(DESTDIR)$(prefix)/share/doc/mpistep"; do \
	    [ ! -d "$$folder" ] || find "$$folder" -type d -empty -delete; done

# By name and not by git, so that an unpacked tarball can make one too.
DISTRIBUTED = $(patsubst $(srcdir)/%,%,$(wildcard $(addprefix $(srcdir)/, \
                  *.md LICENSE* configure configure.ac Makefile.in .clang-format .clang-tidy .luacheckrc .luarc.json \
                  docs libraries packaging platforms recorder scenarios scripts sim tests ui)))

TARBALL = mpistep-$(VERSION).tar.gz

dist:
	tar -C $(srcdir) --transform 's,^,mpistep-$(VERSION)/,S' --sort=name --owner=0 --group=0 --numeric-owner \
	    --exclude='*.t.err' --exclude='*~' -czf "$(TARBALL)" $(DISTRIBUTED)
