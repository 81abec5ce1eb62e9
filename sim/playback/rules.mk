# The part of the Makefile that makes a recording's calls again.

lib/libmpistep.so.1: objects/generated/played_calls.o

generated/played_calls.c: $(srcdir)/sim/playback/generate.lua $(GENERATOR)
	$(call say,GEN) $(LUA) $< >$@

-include objects/generated/played_calls.d
