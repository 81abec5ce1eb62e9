#include "sim/mpi/file/convention.h"

#include "sim/memory/faults.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/process.h"

typedef struct {
    int entered;
    FileWish first; /* its terms are a copy */
    bool disagrees;
    int64_t outcome, numbers[];
} Convention;

static void clear_convention(void *box)
{
    g_free((char *)((Convention *)box)->first.terms);
}

void file_report_mismatch(Call *call, const char *terms, FileWish other, bool fails_call)
{
    const FileWish own = {call->process->rank, call_site(call), terms};
    const FileWish *low = own.rank < other.rank ? &own : &other, *high = low == &own ? &other : &own;
    g_autofree char *headline =
        g_strdup_printf("%s has %s on rank %d, but %s on rank %d", call_traits(call->id)->name, low->terms,
                        low->rank, high->terms, high->rank);
    fault_complain(
        &(Complaint){FINDING_COLLECTIVE_MISMATCH, .fails_call = fails_call, .headline = headline,
                     .citations = {{"call", call->id, low->site, low->terms, true, low->rank},
                                   {"call", call->id, high->site, high->terms, true, high->rank}}});
}

static void state_terms(Call *call, Convention *convention, const FileAgenda *agenda)
{
    const char *terms = agenda->terms;
    if (!convention->first.terms) {
        convention->first = (FileWish){call->process->rank, call_site(call), g_strdup(terms)};
    } else if (!g_str_equal(terms, convention->first.terms)) {
        file_report_mismatch(call, terms, convention->first, !agenda->is_lenient);
        convention->disagrees = !agenda->is_lenient;
    }
}

bool file_convene(Call *call, File *file, FileAgenda *agenda)
{
    Comm *comm = file->comm;
    Convention *convention = conference_commons(
        call, comm, "file", sizeof(Convention) + (size_t)comm->size * sizeof(int64_t), clear_convention);
    if (agenda->terms)
        state_terms(call, convention, agenda);
    convention->numbers[comm->member] = agenda->number;
    if (++convention->entered == comm->size && agenda->motion && !convention->disagrees)
        convention->outcome = agenda->motion(file, convention->numbers);
    conference_hold(call, comm);

    const bool agrees = !convention->disagrees;
    agenda->number = convention->numbers[comm->member];
    agenda->outcome = convention->outcome;
    g_rc_box_release_full(convention, clear_convention);
    if (!agrees)
        call_fail(call, MPI_ERR_NOT_SAME);
    return agrees;
}
