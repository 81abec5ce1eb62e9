/*
 * random_program FIRST_SEED COUNT
 *
 * Derives a correct MPI program from each seed and runs it. Rank 0 prints a line for each step: the seed, the
 * step, a digest of every rank's buffers and statuses, and the step as rank 0 saw it. Every correct MPI
 * prints the same text, whatever it buffers and however it schedules, so a diff of two outputs points at the
 * step.
 */
#include "operations.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEPS = 24,
    MAX_OPERATIONS = 3, /* in one step */
    MAX_COMMUNICATORS = 4,
    BSEND_SPACE = 4 << 20 /* more than all the messages of a step */
};

typedef struct {
    Random random; /* the same on every rank */
    int world_rank;
    int comm_count;
    MPI_Comm comms[MAX_COMMUNICATORS];
    uint64_t digests[STEPS];
    char descriptions[STEPS][DESCRIPTION_SIZE];
} Program;

/* Each operation has streams of its own, so ranks in communicators of unlike sizes still agree on the next.
 */
static void begin_operation(Program *program, Step *step, int tag)
{
    step->shared = (Random){random_next(&program->random)};
    step->own = random_branch(&step->shared, MAX_RANKS * MAX_RANKS + program->world_rank);
    step->nonblocking = random_one_in(&step->shared, 2);
    step->tag = tag;
}

static void communicate(Program *program, Step *step, int first_tag)
{
    static Operation *const kinds[] = {random_messages, random_data_collective, random_reduction};
    int operations = random_between(&program->random, 1, MAX_OPERATIONS), size = BSEND_SPACE;
    void *space = step_allocate(step, size);
    MPI_Buffer_attach(space, size);
    for (int i = 0; i < operations; i++) {
        begin_operation(program, step, first_tag + i);
        PICK(&program->random, kinds)(step);
        step_describe(step, ";");
    }
    begin_operation(program, step, MPI_ANY_TAG);
    complete_requests(step);
    MPI_Buffer_detach(&space, &size);
}

static void run_step(Program *program, int index)
{
    int slot = random_below(&program->random, program->comm_count);
    Step *step = step_begin(program->comms[slot]);
    step_describe(step, "comm %d, size %d:", slot, step->size);
    if (program->comm_count < MAX_COMMUNICATORS && random_one_in(&program->random, 8)) {
        begin_operation(program, step, MPI_ANY_TAG);
        program->comms[program->comm_count++] = random_communicator(step);
    } else {
        communicate(program, step, index * MAX_OPERATIONS);
    }
    memcpy(program->descriptions[index], step->description, DESCRIPTION_SIZE);
    program->digests[index] = hash_combine(program->world_rank, step_end(step));
}

static void run_program(uint64_t seed, int world_rank)
{
    Program program = {
        .random = {seed}, .world_rank = world_rank, .comm_count = 1, .comms = {MPI_COMM_WORLD}};
    for (int index = 0; index < STEPS; index++)
        run_step(&program, index);
    while (program.comm_count > 1)
        MPI_Comm_free(&program.comms[--program.comm_count]);

    /* Only here do all ranks meet: until now some may run steps ahead. It also frees the tags for reuse. */
    MPI_Allreduce(MPI_IN_PLACE, program.digests, STEPS, MPI_UINT64_T, MPI_BXOR, MPI_COMM_WORLD);
    for (int index = 0; world_rank == 0 && index < STEPS; index++)
        printf("seed %" PRIu64 " step %2d %016" PRIx64 " %s\n", seed, index, program.digests[index],
               program.descriptions[index]);
    fflush(stdout);
}

static bool parse_number(const char *text, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && *end == '\0' && errno == 0;
}

int main(int argc, char **argv)
{
    int rank, ranks;
    uint64_t first_seed, count;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    bool usable = argc == 3 && parse_number(argv[1], &first_seed) && parse_number(argv[2], &count) &&
                  ranks <= MAX_RANKS;
    if (!usable && rank == 0)
        fprintf(stderr, "usage: random_program FIRST_SEED COUNT, on at most %d ranks\n", MAX_RANKS);
    for (uint64_t i = 0; usable && i < count; i++)
        run_program(first_seed + i, rank);
    MPI_Finalize();
    return usable ? EXIT_SUCCESS : EXIT_FAILURE;
}
