/* The commands of `mpistep`. Each takes the words after its name. If it sets *error, the caller prints
 * that and exits with its code; otherwise with the status returned. */
#pragma once

#include "sim/base/status.h"

Status command_debug(char **words, GError **error);
Status command_diff(char **words, GError **error);
Status command_explain(char **words, GError **error);
Status command_explore(char **words, GError **error);
Status command_export(char **words, GError **error);
Status command_merge(char **words, GError **error);
Status command_platform(char **words, GError **error);
Status command_record(char **words, GError **error);
Status command_run(char **words, GError **error);
Status command_show(char **words, GError **error);
Status command_test(char **words, GError **error);
Status command_verify(char **words, GError **error);

/* Not for users: libmpistep starts this to supervise a run that stock smpirun launched. */
Status command_supervise(char **words, GError **error);
