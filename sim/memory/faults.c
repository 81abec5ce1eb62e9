#include "sim/memory/faults.h"

#include "sim/engine/engine.h"
#include "sim/run/run.h"

#include <string.h>

static void emit(MisuseEvent fault, const char *text)
{
    run_emit(&(Event){EVENT_MISUSE, .data = text, .data_size = strlen(text), .misuse = fault});
}

void fault_report(const struct LentRegion *region, MisuseEvent fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    Loan *loan = region->loan;
    loan->has_fault = true;
    fault.call = loan->call;
    fault.site = loan->site;
    fault.memory.is_written = region->use == USE_RECEIVE;
    fault.memory.may_be_temporary =
        loan->may_be_temporary || (loan->from_fortran && region->use >= USE_NUMBERS);
    g_strlcpy(fault.memory.argument, region->name, sizeof fault.memory.argument);
    emit(fault, text);
    if (loan->freed_at)
        fault_report_wait(loan, CALL_Request_free, loan->freed_at);
}

static void append_string(GString *strings, const char *text)
{
    g_string_append_c(g_string_append(strings, text ? text : ""), '\0');
}

void fault_complain(const Complaint *complaint)
{
    MisuseEvent fault = {MISUSE_ALLEGED, complaint->citations[0].call, complaint->citations[0].site,
                         .allegation = {complaint->kind, complaint->is_warning, complaint->fails_call}};
    g_autoptr(GString) strings = g_string_new(NULL);
    append_string(strings, complaint->headline);
    for (int i = 0; i < MOST_CITATIONS; i++) {
        Citation *citation = &fault.allegation.citations[i];
        *citation = (Citation){.call = complaint->citations[i].call,
                               .site = complaint->citations[i].site,
                               .is_foreign = complaint->citations[i].is_foreign,
                               .rank = complaint->citations[i].rank};
        if (complaint->citations[i].label)
            g_strlcpy(citation->label, complaint->citations[i].label, sizeof citation->label);
        append_string(strings, complaint->citations[i].text);
    }
    append_string(strings, complaint->fix);
    append_string(strings, complaint->cause);
    Event event = {EVENT_MISUSE, .data = strings->str, .data_size = strings->len, .misuse = fault};
    if (complaint->citations[0].is_foreign)
        engine_emit(run_engine(), complaint->citations[0].rank, &event);
    else
        run_emit(&event);
}

void fault_report_wait(const Loan *loan, CallId call, SiteId site)
{
    emit((MisuseEvent){MISUSE_WAIT, call, site, loan->call, .earlier_site = loan->site},
         call == CALL_Request_free ? "has given up that operation"
                                   : "completes an operation whose memory was misused");
}
