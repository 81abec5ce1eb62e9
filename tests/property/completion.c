/* The ways to complete a step's requests. The order they finish in never reaches the digest. */
#include "operations.h"

static void note_completion(Step *step, int index, const MPI_Status *status)
{
    Buffer *buffer = step->pending[index].receives_into;
    if (buffer)
        record_status(buffer, status);
}

static void complete_each(Step *step, bool polling)
{
    int order[MAX_OWNED];
    random_permutation(&step->own, order, step->request_count);
    for (int i = 0; i < step->request_count; i++) {
        MPI_Status status;
        if (!polling)
            MPI_Wait(&step->requests[order[i]], &status);
        for (int done = !polling; !done;)
            MPI_Test(&step->requests[order[i]], &done, &status);
        note_completion(step, order[i], &status);
    }
}

static void complete_all(Step *step, bool polling)
{
    MPI_Status statuses[MAX_OWNED];
    if (!polling)
        MPI_Waitall(step->request_count, step->requests, statuses);
    for (int done = !polling; !done;)
        MPI_Testall(step->request_count, step->requests, &done, statuses);
    for (int i = 0; i < step->request_count; i++)
        note_completion(step, i, &statuses[i]);
}

static void complete_any(Step *step, bool polling)
{
    for (int left = step->request_count; left > 0; left--) {
        MPI_Status status;
        int index;
        if (!polling)
            MPI_Waitany(step->request_count, step->requests, &index, &status);
        for (int done = !polling; !done;)
            MPI_Testany(step->request_count, step->requests, &index, &done, &status);
        note_completion(step, index, &status);
    }
}

static void complete_some(Step *step, bool polling)
{
    MPI_Status statuses[MAX_OWNED];
    int indices[MAX_OWNED], completed;
    for (int left = step->request_count; left > 0; left -= completed) {
        (polling ? MPI_Testsome : MPI_Waitsome)(step->request_count, step->requests, &completed, indices,
                                                statuses);
        for (int i = 0; i < completed; i++)
            note_completion(step, indices[i], &statuses[i]);
    }
}

void complete_requests(Step *step)
{
    static const struct {
        const char *suffix;
        void (*complete)(Step *, bool polling);
    } styles[] = {{"", complete_each}, {"all", complete_all}, {"any", complete_any}, {"some", complete_some}};
    int style = random_below(&step->shared, LENGTH(styles));
    bool polling = random_one_in(&step->shared, 2);
    step_describe(step, " MPI_%s%s", polling ? "Test" : "Wait", styles[style].suffix);
    styles[style].complete(step, polling);
}
