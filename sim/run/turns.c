#include "sim/run/turns.h"

#include "sim/engine/engine.h"
#include "sim/run/run.h"
#include "sim/run/sites.h"
#include "sim/smpi/actors.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

/* libc's variables that real processes would each have their own of. */
typedef struct {
    int error_number;
    int option_index, option_errors, option_letter;
    char *option_argument;
    FILE *input, *output, *errors;
} LibcVariables;

static _Thread_local __attribute__((tls_model("initial-exec"))) int holder = NO_RANK;
static struct link_map **images;
static LibcVariables variables_at_start;
static int (*openmp_level)(void);

static LibcVariables save_variables(void)
{
    return (LibcVariables){errno, optind, opterr, optopt, optarg, stdin, stdout, stderr};
}

static void restore_variables(const LibcVariables *saved)
{
    errno = saved->error_number;
    optind = saved->option_index;
    opterr = saved->option_errors;
    optopt = saved->option_letter;
    optarg = saved->option_argument;
    stdin = saved->input;
    stdout = saved->output;
    stderr = saved->errors;
}

/* As under mpiexec, only rank 0 reads standard input. */
static FILE *empty_input(void)
{
    static FILE *empty;
    return empty ? empty : (empty = fopen("/dev/null", "re"));
}

static _Noreturn void end_run(void)
{
    fflush(NULL);
    run_settle_output();
    engine_describe_end(run_engine());
    run_end((EndEvent){.outcome = engine_outcome(run_engine())});
}

/* OpenMP keeps its state by thread, and all ranks are one thread: the next would find itself inside this
 * rank's parallel region. */
static void refuse_inside_openmp(void)
{
    if (openmp_level && openmp_level() > 0)
        run_refuse(site_of_caller(CALLER),
                   "waiting inside an OpenMP parallel region is not supported; call MPI between the regions");
}

/* Returns when it is the calling rank's turn again. `next` may be NO_RANK, for SimGrid to load the next rank.
 */
static void hand_over(int self, int next)
{
    const LibcVariables variables = save_variables();
    refuse_inside_openmp();
    run_settle_output();
    restore_variables(&variables_at_start); /* for a rank that is yet to be loaded */
    holder = NO_RANK;
    if (next != NO_RANK)
        actors_wake(next);
    else
        run_set_running_rank(self + 1);
    actors_park(self);
    holder = self;
    run_set_running_rank(self);
    restore_variables(&variables);
}

void turn_yield(void)
{
    const int next = engine_next_rank(run_engine());
    if (next == NO_RANK)
        end_run();
    if (next != holder)
        hand_over(holder, next);
}

static void begin_run(void)
{
    variables_at_start = save_variables();
    variables_at_start.error_number = 0;
    run_begin();
    images = g_new0(struct link_map *, run_ranks());
}

static int join_run(void)
{
    if (!actors_are_running())
        return NO_RANK;
    if (!images)
        begin_run();
    const int self = holder = actors_self();
    run_set_running_rank(self);
    images[self] = actors_find_image(self);
    if (!images[self])
        run_refuse(0, "each rank needs its own copy of the program: leave smpi/privatization at dlopen");

    if (self == 0)
        openmp_level =
            (int (*)(void))dlsym(dlopen(images[self]->l_name, RTLD_LAZY | RTLD_NOLOAD), "omp_get_level");

    if (self + 1 < run_ranks())
        hand_over(self, NO_RANK);
    else
        turn_yield();
    restore_variables(&variables_at_start);
    if (self > 0)
        stdin = empty_input();
    return self;
}

int turn_self(void)
{
    return G_LIKELY(holder != NO_RANK) ? holder : join_run();
}

int turn_holder(void)
{
    return holder;
}

bool turn_shares_stream(const FILE *stream)
{
    return stream == variables_at_start.input || stream == variables_at_start.output ||
           stream == variables_at_start.errors || stream == empty_input();
}

struct link_map *turn_image(int rank)
{
    return images[rank];
}
