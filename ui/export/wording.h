/* What the formats say in the same words. Each string is new, printable and valid UTF-8. */
#pragma once

#include "sim/trace/reader.h"

/* `otherwise` stands in for NULL. */
char *wording_text(const char *text, const char *otherwise);
char *wording_place(const Stack *stack);

/* As a report has it, in lines. */
char *wording_finding(const Finding *finding);

/* The command that made the trace, and whether that is unfinished. */
char *wording_run(Trace *trace);

/* The hosts' names, in the order of their first ranks; and where each rank's is among them. */
typedef struct {
    GPtrArray *names;
    unsigned *of_rank;
} Hosts;

Hosts hosts_of(Trace *trace);
void hosts_clear(Hosts *hosts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Hosts, hosts_clear)
