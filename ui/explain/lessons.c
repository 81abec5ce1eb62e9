#include "ui/explain/lessons.h"

static const Lesson ON_FINDING_DEADLOCK = {
    .summary = "Ranks wait for each other, and none can go on.",
    .rule = "A blocking call returns only once its partners have done their part. That includes MPI_Send: a "
            "library may buffer a message, but need not, so a program that works only while its messages are "
            "small is erroneous.",
    .fix = "Post receives with MPI_Irecv before sending, or use MPI_Sendrecv. If the report shows a near "
           "miss, mend that tag, rank or communicator.",
    .example = " int mine = rank, theirs, other = 1 - rank;\n"
               "-MPI_Recv(&theirs, 1, MPI_INT, other, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n"
               "-MPI_Send(&mine, 1, MPI_INT, other, 0, MPI_COMM_WORLD);\n"
               "+MPI_Sendrecv(&mine, 1, MPI_INT, other, 0, &theirs, 1, MPI_INT, other, 0,\n"
               "+             MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n",
};

static const Lesson ON_FINDING_LIVELOCK = {
    .summary = "The only ranks that can move poll for something that nothing will bring.",
    .rule = "A loop around MPI_Test or MPI_Iprobe ends only if another rank starts the matching operation. A "
            "run that passes its --time-limit is reported the same way.",
    .fix = "Mend it as you would a deadlock. If the loop is meant to give up after very many polls, raise "
           "--poll-limit.",
    .example = " int job = 1, has_come = 0;\n"
               " if (rank == 0) {\n"
               "-    MPI_Send(&job, 1, MPI_INT, 1, 8, MPI_COMM_WORLD);\n"
               "+    MPI_Send(&job, 1, MPI_INT, 1, 7, MPI_COMM_WORLD);\n"
               " } else {\n"
               "     while (!has_come)\n"
               "         MPI_Iprobe(0, 7, MPI_COMM_WORLD, &has_come, MPI_STATUS_IGNORE);\n"
               "     MPI_Recv(&job, 1, MPI_INT, 0, 7, MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n"
               " }\n",
    .command = "run -n 2 --poll-limit 1000",
};

static const Lesson ON_FINDING_TRUNCATION = {
    .summary = "A message is longer than the receive that it matched.",
    .rule = "Messages are matched by communicator, source and tag, never by size. A receive may have more "
            "room than its message needs, but not less.",
    .fix = "Make room, learning the size from MPI_Probe and MPI_Get_count if need be. If the message was "
           "meant for another receive, give the two kinds of message different tags.",
    .example = " double row[8] = {0};\n"
               " if (rank == 0)\n"
               "     MPI_Send(row, 8, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD);\n"
               " else\n"
               "-    MPI_Recv(row, 4, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n"
               "+    MPI_Recv(row, 8, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n",
};

static const Lesson ON_FINDING_TYPE_MISMATCH = {
    .summary = "A datatype differs from that of the other side, or from its variable.",
    .rule = "A send and its receive must name the same sequence of basic types, and each datatype must "
            "describe the variable that it is used with. MPI converts nothing, and equal sizes are not "
            "enough. MPI_BYTE and MPI_PACKED are not held to this.",
    .fix =
        "Use the datatype of the variable, on both sides: MPI_LONG for a long, MPI_INT64_T for an int64_t.",
    .example = " int steps = 100;\n"
               "-float received;\n"
               "+int received;\n"
               " if (rank == 0)\n"
               "     MPI_Send(&steps, 1, MPI_INT, 1, 0, MPI_COMM_WORLD);\n"
               " else\n"
               "-    MPI_Recv(&received, 1, MPI_FLOAT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n"
               "+    MPI_Recv(&received, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n",
};

static const Lesson ON_FINDING_COLLECTIVE_MISMATCH = {
    .summary = "The members of a communicator disagree about a collective call.",
    .rule = "All members must make the same collective calls in the same order, with the same root and "
            "operation. What one sends must have exactly the type signature that the other expects.",
    .fix = "Move the call out of the branch that only some ranks take, and derive its root and counts from "
           "values that all ranks share.",
    .example = " int steps = 100;\n"
               "-if (rank == 0)\n"
               "-    MPI_Bcast(&steps, 1, MPI_INT, 0, MPI_COMM_WORLD);\n"
               "+MPI_Bcast(&steps, 1, MPI_INT, 0, MPI_COMM_WORLD);\n"
               " MPI_Barrier(MPI_COMM_WORLD);\n",
};

static const Lesson ON_FINDING_BUFFER_MODIFIED = {
    .summary = "The program changed the buffer of an operation that was under way.",
    .rule = "From a nonblocking call until its request completes, the buffer belongs to MPI, which may read "
            "or write it at any moment. A small message is usually copied at once, which hides the fault "
            "until the message grows or the library changes.",
    .fix = "Wait for the request before writing, or alternate between two buffers.",
    .example = " int value = 1;\n"
               " MPI_Request request;\n"
               " if (rank == 0) {\n"
               "     MPI_Isend(&value, 1, MPI_INT, 1, 0, MPI_COMM_WORLD, &request);\n"
               "-    value = 2;\n"
               "     MPI_Wait(&request, MPI_STATUS_IGNORE);\n"
               "+    value = 2;\n"
               " } else {\n"
               "     MPI_Recv(&value, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n"
               " }\n",
};

static const Lesson ON_FINDING_BUFFER_OVERLAP = {
    .summary = "Two operations, or the two sides of one, share bytes that one of them writes.",
    .rule = "No byte that MPI is to write may be part of another buffer that MPI holds at the time. Sends "
            "may share their bytes, and derived types may interleave.",
    .fix = "Use separate buffers, MPI_IN_PLACE in a collective, or MPI_Sendrecv_replace.",
    .example = " int sum = rank;\n"
               "-MPI_Allreduce(&sum, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);\n"
               "+MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);\n",
};

static const Lesson ON_FINDING_BUFFER_ACCESS = {
    .summary = "The program touched the buffer of a receive that was under way.",
    .rule = "Until its request completes, a receive buffer may hold old data, new data or a mix, even if the "
            "message is known to have been sent. Only code that was compiled with --watch-memory is checked.",
    .fix = "Wait for the request before using the data.",
    .example = " int value = 1;\n"
               " MPI_Request request;\n"
               " if (rank == 0) {\n"
               "     MPI_Send(&value, 1, MPI_INT, 1, 0, MPI_COMM_WORLD);\n"
               " } else {\n"
               "     MPI_Irecv(&value, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, &request);\n"
               "-    printf(\"%d\\n\", value);\n"
               "     MPI_Wait(&request, MPI_STATUS_IGNORE);\n"
               "+    printf(\"%d\\n\", value);\n"
               " }\n",
};

static const Lesson ON_FINDING_BUFFER_LIFETIME = {
    .summary = "A buffer ceased to exist while its operation was under way.",
    .rule = "A buffer must stay allocated and in place until its request completes. That ends with free, "
            "realloc, delete or deallocate, or when its function returns. In Fortran, the copy made for an "
            "array slice ends with the very call.",
    .fix = "Wait before releasing the buffer, or keep it with the request. In Fortran pass contiguous "
           "arrays, or describe the slice with a datatype.",
    .example = " int *cells = calloc(100, sizeof *cells);\n"
               " MPI_Request request;\n"
               " if (rank == 0)\n"
               "     MPI_Isend(cells, 100, MPI_INT, 1, 0, MPI_COMM_WORLD, &request);\n"
               " else\n"
               "     MPI_Irecv(cells, 100, MPI_INT, 0, 0, MPI_COMM_WORLD, &request);\n"
               "-free(cells);\n"
               " MPI_Wait(&request, MPI_STATUS_IGNORE);\n"
               "+free(cells);\n",
};

static const Lesson ON_FINDING_ARGUMENT_LIFETIME = {
    .summary = "An array of counts, displacements or types changed or ended before its collective did.",
    .rule = "A nonblocking collective may read its argument arrays until its request completes. Many "
            "libraries read them at once, so the fault can hide for years. Freeing a datatype, an operation "
            "or a communicator meanwhile is legal.",
    .fix = "Keep the arrays, unchanged, for as long as the request; or make the call blocking.",
    .example = " int ranks[2], places[2] = {0, 1}, *counts = malloc(2 * sizeof *counts);\n"
               " MPI_Request request;\n"
               " counts[0] = counts[1] = 1;\n"
               " MPI_Iallgatherv(&rank, 1, MPI_INT, ranks, counts, places, MPI_INT, MPI_COMM_WORLD,\n"
               "                 &request);\n"
               "-free(counts);\n"
               " MPI_Wait(&request, MPI_STATUS_IGNORE);\n"
               "+free(counts);\n",
};

static const Lesson ON_FINDING_UNMATCHED_MESSAGE = {
    .summary = "A message was never received.",
    .rule = "Every message must be received before MPI_Finalize. A send that nothing receives returns only "
            "if the library happens to buffer it, and a later receive may take it by mistake.",
    .fix = "Add the receive or drop the send. Compare the tag, destination and communicator with those of "
           "the receive that was meant.",
    .example = " int result = 42;\n"
               " if (rank == 1)\n"
               "     MPI_Send(&result, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);\n"
               "+else\n"
               "+    MPI_Recv(&result, 1, MPI_INT, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n",
};

static const Lesson ON_FINDING_REQUEST_LEAK = {
    .summary = "A request was never completed.",
    .rule = "Each nonblocking operation must be completed by a wait or a successful test, or given up with "
            "MPI_Request_free, before MPI_Finalize. Storing a second request over the first loses it. A "
            "receive that is freed must still get its message.",
    .fix = "Give each operation its own request, and wait for all. Cancel a receive that is no longer "
           "needed, and then wait for it.",
    .example = " int mine = rank, theirs, other = 1 - rank;\n"
               " MPI_Request requests[2] = {MPI_REQUEST_NULL, MPI_REQUEST_NULL};\n"
               " MPI_Isend(&mine, 1, MPI_INT, other, 0, MPI_COMM_WORLD, &requests[0]);\n"
               "-MPI_Irecv(&theirs, 1, MPI_INT, other, 0, MPI_COMM_WORLD, &requests[0]);\n"
               "+MPI_Irecv(&theirs, 1, MPI_INT, other, 0, MPI_COMM_WORLD, &requests[1]);\n"
               " MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);\n",
};

static const Lesson ON_FINDING_INVALID_ARGUMENT = {
    .summary = "A call was given something that MPI does not allow.",
    .rule = "Ranks, tags and counts must be in range, handles live, datatypes committed, and buffers as long "
            "as the call says. A buffered send needs attached space, MPI_BSEND_OVERHEAD included, until its "
            "message is known to have been received. A ready send may start only once its receive is known "
            "to be posted. A persistent request must complete before it starts again.",
    .fix = "Mend the argument that the report names. At the edge of a grid, the neighbour is MPI_PROC_NULL.",
    .example = " int mine = rank, theirs;\n"
               "-int left = rank - 1, right = rank + 1;\n"
               "+int left = rank > 0 ? rank - 1 : MPI_PROC_NULL;\n"
               "+int right = rank < 1 ? rank + 1 : MPI_PROC_NULL;\n"
               " MPI_Sendrecv(&mine, 1, MPI_INT, right, 0, &theirs, 1, MPI_INT, left, 0,\n"
               "              MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n",
};

static const Lesson ON_FINDING_CALL_ORDER = {
    .summary = "MPI was used before MPI_Init or after MPI_Finalize, or never finalised.",
    .rule = "Each rank calls MPI_Init once and MPI_Finalize once, and all but a few inquiries lie between "
            "the two.",
    .fix = "Call MPI_Finalize on every way out, or MPI_Abort after an error. In C++, let objects that free "
           "handles die before MPI_Finalize.",
    .example = " if (rank > 0) { /* nothing to do */\n"
               "+    MPI_Finalize();\n"
               "     return 0;\n"
               " }\n",
};

static const Lesson ON_FINDING_RMA_RACE = {
    .summary = "One-sided accesses to the same bytes conflict.",
    .rule = "An operation may take effect at any time from its call until a fence, flush, unlock or wait "
            "completes it. "
            "Until then nothing else may write the bytes that it uses, or read those that it writes, in the "
            "window or in its own "
            "buffers; another rank must also have heard of the completion. Accumulates may overlap if they "
            "have one "
            "datatype and one operation, or MPI_NO_OP. Loads and stores are checked in code that was "
            "compiled with --watch-memory.",
    .fix = "Complete the first access and synchronise before the second, lock exclusively, or use "
           "MPI_Accumulate.",
    .example = " int cell = 0;\n"
               " MPI_Win window;\n"
               " MPI_Win_create(&cell, sizeof cell, sizeof cell, MPI_INFO_NULL, MPI_COMM_WORLD, &window);\n"
               " MPI_Win_fence(0, window);\n"
               "-MPI_Put(&rank, 1, MPI_INT, 0, 0, 1, MPI_INT, window);\n"
               "+MPI_Accumulate(&rank, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_MAX, window);\n"
               " MPI_Win_fence(0, window);\n"
               " MPI_Win_free(&window);\n",
};

static const Lesson ON_FINDING_RMA_EPOCH = {
    .summary = "A window was not synchronised as MPI requires.",
    .rule =
        "MPI_Put, MPI_Get and their kin must lie between two fences, between MPI_Win_start and "
        "MPI_Win_complete, or under a lock on their target. Each epoch must be closed by its own call before "
        "another opens or the window is freed, and an MPI_MODE_ assertion must be true.",
    .fix = "Open an epoch before the access, and close it before using the result.",
    .example = " int cell = 0;\n"
               " MPI_Win window;\n"
               " MPI_Win_create(&cell, sizeof cell, sizeof cell, MPI_INFO_NULL, MPI_COMM_WORLD, &window);\n"
               "+MPI_Win_fence(0, window);\n"
               " MPI_Put(&rank, 1, MPI_INT, 1 - rank, 0, 1, MPI_INT, window);\n"
               " MPI_Win_fence(0, window);\n"
               " MPI_Win_free(&window);\n",
};

static const Lesson ON_FINDING_WRONG_RESULT = {
    .summary = "A collective's algorithm got a legal call wrong.",
    .rule = "An algorithm must deliver what MPI defines for every legal call. This one, chosen by --library "
            "or --algorithm, truncated, hung or delivered other data. The program is not at fault.",
    .fix = "Choose another algorithm in the real library, or change the call as the report suggests.",
    .example = " static float panel[1 << 20];\n"
               "-MPI_Datatype whole;\n"
               "-MPI_Type_contiguous(1 << 20, MPI_FLOAT, &whole);\n"
               "-MPI_Type_commit(&whole);\n"
               "-if (rank == 0)\n"
               "-    MPI_Bcast(panel, 1, whole, 0, MPI_COMM_WORLD);\n"
               "-else\n"
               "-    MPI_Bcast(panel, 1 << 20, MPI_FLOAT, 0, MPI_COMM_WORLD);\n"
               "-MPI_Type_free(&whole);\n"
               "+MPI_Bcast(panel, 1 << 20, MPI_FLOAT, 0, MPI_COMM_WORLD);\n",
    .command = "run -n 2 --library openmpi-2.1",
};

static const Lesson ON_FINDING_CRASH = {
    .summary = "A rank died of a signal, a failed assertion or a stack overflow.",
    .rule = "Every rank must get to its end. A crash inside an MPI call means that a pointer given to it was "
            "bad, or that the heap was damaged before.",
    .fix = "Mend any earlier finding first. `mpistep debug` steps back from the crash, and --gdb shows the "
           "variables.",
    .example = " int total = 0;\n"
               "-int *sum = rank == 0 ? &total : NULL;\n"
               "+int *sum = &total;\n"
               " *sum += rank;\n",
};

static const Lesson ON_FINDING_EXIT_STATUS = {
    .summary = "The program itself reported a failure.",
    .rule = "A rank called MPI_Abort or ended with a status other than 0, or a call failed under "
            "MPI_ERRORS_ARE_FATAL.",
    .fix = "Read the program's own output. If it fails only under some schedules, it relies on an order that "
           "MPI does not promise.",
    .example = " int size;\n"
               " MPI_Comm_size(MPI_COMM_WORLD, &size);\n"
               "-if (size < 4)\n"
               "+if (size < 2)\n"
               "     MPI_Abort(MPI_COMM_WORLD, 1);\n",
};

static const Lesson ON_FINDING_DIVERGENCE = {
    .summary = "Two legal schedules give different output.",
    .rule = "MPI promises no order among messages from different senders, nor among the requests of "
            "MPI_Waitany. Output that depends on such an order changes with the machine. A difference in "
            "rounding alone is a warning or a note.",
    .fix = "Store each result by its source and combine them in a fixed order. Hide output that is meant to "
           "vary with --mask.",
    .example = " int value = rank;\n"
               " if (rank > 0)\n"
               "     MPI_Send(&value, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);\n"
               " for (int i = 1; rank == 0 && i < 3; i++)\n"
               "-    MPI_Recv(&value, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n"
               "+    MPI_Recv(&value, 1, MPI_INT, i, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n"
               " if (rank == 0)\n"
               "     printf(\"the last is %d\\n\", value);\n",
    .command = "explore -n 3",
};

static const Lesson ON_FINDING_RESOURCE_LEAK = {
    .summary = "A communicator, datatype or other MPI object was never freed.",
    .rule = "MPI allows this, but a library has room for only so many objects, so one that is made in every "
            "step ends a long run. Predefined objects need no freeing.",
    .fix = "Free each object once it has served, even while operations still use it; or make it once and "
           "keep it.",
    .example = " for (int step = 0; step < 10; step++) {\n"
               "     MPI_Comm copy;\n"
               "     MPI_Comm_dup(MPI_COMM_WORLD, &copy);\n"
               "     MPI_Barrier(copy);\n"
               "+    MPI_Comm_free(&copy);\n"
               " }\n",
    .severity = SEVERITY_WARNING,
};

static const Lesson ON_FINDING_PORTABILITY = {
    .summary = "A call is legal, but a real library gets it wrong.",
    .rule = "The program is right, and this note never fails a run. The report names the library, and gives "
            "the command that shows its fault.",
    .fix = "If the program must run under that library, change the call as the report suggests.",
    .example = " static float panel[1 << 20];\n"
               "-MPI_Datatype whole;\n"
               "-MPI_Type_contiguous(1 << 20, MPI_FLOAT, &whole);\n"
               "-MPI_Type_commit(&whole);\n"
               "-if (rank == 0)\n"
               "-    MPI_Bcast(panel, 1, whole, 0, MPI_COMM_WORLD);\n"
               "-else\n"
               "-    MPI_Bcast(panel, 1 << 20, MPI_FLOAT, 0, MPI_COMM_WORLD);\n"
               "-MPI_Type_free(&whole);\n"
               "+MPI_Bcast(panel, 1 << 20, MPI_FLOAT, 0, MPI_COMM_WORLD);\n",
    .severity = SEVERITY_NOTE,
};

static const Lesson ON_FINDING_SCENARIO = {
    .summary = "A scenario has something to say about its own run.",
    .rule = "It is an error if a hook called fail(), a warning if a rule selected nothing, and a note if the "
            "run was taken outside MPI's guarantees.",
    .fix = "For a rule that selected nothing, compare its selector with the calls in a trace.",
    .example = " int value = 1;\n"
               "-int tag = 0;\n"
               "+int tag = 7;\n"
               " MPI_Sendrecv_replace(&value, 1, MPI_INT, 1 - rank, tag, 1 - rank, tag,\n"
               "                      MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n",
    .command = "run -n 2 --rule 'delay { tag = 7, by = \"1us\" }'",
};

/* A new kind does not compile without its lesson. */
const Lesson *lesson_of(FindingKind kind)
{
#define X(kind, name) &ON_##kind,
    static const Lesson *const LESSONS[] = {FINDING_KINDS_TABLE(X)};
#undef X
    return LESSONS[kind];
}

char *lesson_program(const Lesson *lesson, Version version)
{
    GString *program = g_string_new("#include <mpi.h>\n"
                                    "#include <stdio.h>\n"
                                    "#include <stdlib.h>\n\n"
                                    "int main(int argc, char **argv)\n"
                                    "{\n"
                                    "    int rank;\n"
                                    "    MPI_Init(&argc, &argv);\n"
                                    "    MPI_Comm_rank(MPI_COMM_WORLD, &rank);\n\n");
    g_auto(GStrv) lines = g_strsplit(lesson->example, "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line == ' ' || **line == (char)version)
            g_string_append_printf(program, "    %s\n", *line + 1);
    return g_string_free(g_string_append(program, "\n    MPI_Finalize();\n    return 0;\n}\n"), FALSE);
}

char *lesson_command(const Lesson *lesson)
{
    return g_strdup_printf("mpistep %s example.c", lesson->command ? lesson->command : "run -n 2");
}
