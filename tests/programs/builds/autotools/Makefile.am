lib_LTLIBRARIES = libprofile.la
libprofile_la_SOURCES = profile.c

bin_PROGRAMS = ring
ring_SOURCES = ring.c
ring_LDADD = libprofile.la
