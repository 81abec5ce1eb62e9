#include "recorder/start.h"

#include "recorder/ending.h"
#include "recorder/modules.h"
#include "recorder/payloads.h"
#include "recorder/support.h"
#include "recorder/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_RUN = 512 };

static const char *first_variable(const char *const *names)
{
    for (; *names; names++)
        if (getenv(*names))
            return getenv(*names);
    return "";
}

/* Without the help of MPICH's calls, only the launcher knows. */
static bool seems_first_rank(void)
{
    return strtol(first_variable((const char *[]){"PMIX_RANK", "PMI_RANK", "SLURM_PROCID", NULL}), NULL,
                  10) == 0;
}

/* What all ranks of a run have in their environment, and those of another run do not. */
static void name_run(char run[LONGEST_RUN])
{
    const char *job = first_variable(
        (const char *[]){"PMIX_NAMESPACE", "PALS_APID", "SLURM_JOB_ID", "PBS_JOBID", "LSB_JOBID", NULL});
    const char *given = getenv(RECORD_RUN_VARIABLE);
    if (given)
        snprintf(run, LONGEST_RUN, "%s", given);
    else
        snprintf(run, LONGEST_RUN, "%s %s", job, getenv(RECORD_FOLDER_VARIABLE));
}

/* The first rank to come leaves a note, so that the further ranks of a later and larger job keep out too. */
static bool claim_folder(const char *folder, int ranks)
{
    char path[PATH_MAX + sizeof LOG_CLAIM], own[32], found[sizeof own] = "";
    snprintf(path, sizeof path, "%s/" LOG_CLAIM, folder);
    snprintf(own, sizeof own, "%d\n", ranks);
    FILE *note = fopen(path, "wxe");
    if (note) {
        fputs(own, note);
    } else if ((note = fopen(path, "re")) && !fgets(found, sizeof found, note)) {
        *found = '\0'; /* it is being written */
    }
    if (note)
        fclose(note);
    errno = EEXIST;
    return !*found || strcmp(found, own) == 0;
}

static bool open_log(const char *given, int rank, int ranks)
{
    static char folder[PATH_MAX];
    char path[PATH_MAX];
    mkdir(given, 0777);
    if (!realpath(given, folder) || !claim_folder(folder, ranks))
        return false;
    modules_keep_copies(folder);
    errno = ENAMETOOLONG;
    return snprintf(path, sizeof path, "%s/" LOG_NAME, folder, rank) < PATH_MAX && writer_open(path);
}

/* MPI_Init may not have been given them. */
static void write_arguments(void)
{
    FILE *words = fopen("/proc/self/cmdline", "re");
    if (!words)
        return;
    char *word = NULL;
    size_t room = 0;
    for (int i = 0; getdelim(&word, &room, '\0', words) > 0; i++)
        if (i > 0)
            writer_text(word);
    free(word);
    fclose(words);
}

static void write_process(int rank, int ranks)
{
    static char library[MPI_MAX_LIBRARY_VERSION_STRING];
    char host[MPI_MAX_PROCESSOR_NAME], run[LONGEST_RUN];
    int length;
    mpi.Get_processor_name(host, &length);
    mpi.Get_library_version(library, &length);
    library[strcspn(library, "\n")] = '\0';
    name_run(run);
    writer_begin(RECORD_PROCESS);
    WRITE_FIELD(rank, ranks);
    writer_text(host);
    writer_text(run);
    writer_text(module_program_path());
    writer_text(library);
    write_arguments();
    writer_commit();
}

bool start_recording(void)
{
    const char *folder = getenv(RECORD_FOLDER_VARIABLE);
    if (!folder || !library_is_mpich()) {
        if (seems_first_rank() && !folder)
            complain("this job is not recorded: " RECORD_FOLDER_VARIABLE " must name a folder");
        else if (seems_first_rank())
            complain("this job is not recorded: it uses %s, and the recorder needs MPICH",
                     basename(library_path()));
        return false;
    }
    int rank, ranks;
    MPI_Comm parent;
    mpi.Comm_rank(MPI_COMM_WORLD, &rank);
    mpi.Comm_size(MPI_COMM_WORLD, &ranks);
    mpi.Comm_get_parent(&parent);
    if (parent != MPI_COMM_NULL) /* its parent's log tells of the spawning */
        return false;
    if (!open_log(folder, rank, ranks)) {
        if (errno != EEXIST)
            complain("rank %d is not recorded: %s: %s", rank, folder, strerror(errno));
        else if (rank == 0)
            complain("this job is not recorded: %s already holds a recording", folder);
        return false;
    }

    write_process(rank, ranks);
    objects_add_predefined();
    if (strcmp(first_variable((const char *[]){RECORD_HASHES_VARIABLE, NULL}), "0") != 0)
        payloads_enable();
    ending_watch();
    return true;
}
