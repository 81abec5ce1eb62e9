/* Writes a trace in other tools' formats. Whatever came from the user's program is spelt out as printable
 * text first, and then quoted by the format's own library. */
#pragma once

#include "sim/trace/filter.h"
#include "sim/trace/reader.h"
#include "ui/export/target.h"

/* What a picture shows. */
typedef struct {
    TraceFilter filter; /* only its ranks and events */
    int64_t finding;    /* from 1; 0 for the first among those events */
    int64_t calls;      /* how many of each rank's last; 0 for the default */
} Selection;

typedef struct {
    Trace *trace;
    Selection selection;
    Target target;
} Export;

/* Each writes the target's draft. It stops at damage, which trace_check() then reports. */
bool export_chrome(const Export *export, GError **error);
bool export_otf2(const Export *export, GError **error);
bool export_svg(const Export *export, GError **error);
