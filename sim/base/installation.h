/* Where mpistep's own files are. They find each other by relative paths, so an installation can be moved. */
#pragma once

#define LIBRARY_SONAME "libmpistep.so.1"

/* A new string: `relative` below the prefix of `own_file`, which is in the prefix's bin or lib folder. */
char *installation_path_beside(const char *own_file, const char *relative);

/* The same for the running `mpistep` command. */
char *installation_path(const char *relative);
