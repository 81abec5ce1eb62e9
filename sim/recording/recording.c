#include "sim/recording/recording.h"

#include "sim/base/rankset.h"
#include "sim/base/text.h"

#include <elfutils/libdwelf.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { MOST_FAULTS_TOLD = 3 };

/* The logs that agree on their run and its size. */
typedef struct {
    int ranks;
    char *program, **arguments;
    GHashTable *hosts; /* by rank */
} Run;

typedef struct {
    GHashTable *runs; /* by size and name */
    Run *largest;
    RankSet readable, unreadable;
    GPtrArray *faults; /* why, for the first few */
} Inventory;

/* ---- Logs ---- */

static char *path_of_log(const char *folder, int rank)
{
    g_autofree char *name = g_strdup_printf(LOG_NAME, rank);
    return g_build_filename(folder, name, NULL);
}

/* -1 unless it is exactly the name of a log. */
static int rank_of_name(const char *name)
{
    const guint64 rank = g_ascii_strtoull(name + strcspn(name, "0123456789"), NULL, 10);
    g_autofree char *expected = rank < G_MAXINT ? g_strdup_printf(LOG_NAME, (int)rank) : NULL;
    return g_strcmp0(name, expected) == 0 ? (int)rank : -1;
}

static int rank_order(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

/* Those that have a file, ascending. */
static GArray *list_ranks(const char *folder)
{
    GArray *ranks = g_array_new(false, false, sizeof(int));
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        const int rank = rank_of_name(name);
        if (rank >= 0)
            g_array_append_val(ranks, rank);
    }
    g_array_sort(ranks, rank_order);
    return ranks;
}

bool recording_exists(const char *folder)
{
    g_autoptr(GArray) ranks = list_ranks(folder);
    return ranks->len > 0;
}

static void free_run(void *pointer)
{
    Run *run = pointer;
    g_free(run->program);
    g_strfreev(run->arguments);
    g_hash_table_unref(run->hosts);
    g_free(run);
}

static void add_to_run(Inventory *inventory, const LogProcess *process)
{
    g_autofree char *key = g_strdup_printf("%d %s", process->ranks, process->run);
    Run *run = g_hash_table_lookup(inventory->runs, key);
    if (!run) {
        run = g_new(Run, 1);
        *run = (Run){process->ranks, g_strdup(process->program), g_strdupv(process->arguments),
                     g_hash_table_new_full(NULL, NULL, NULL, g_free)};
        g_hash_table_insert(inventory->runs, g_steal_pointer(&key), run);
    }
    g_hash_table_insert(run->hosts, GINT_TO_POINTER(process->rank), g_strdup(process->host));
    rankset_add(&inventory->readable, process->rank);
    if (!inventory->largest || g_hash_table_size(run->hosts) > g_hash_table_size(inventory->largest->hosts))
        inventory->largest = run;
}

static void take_stock(Inventory *inventory, const char *folder, int rank)
{
    g_autofree char *path = path_of_log(folder, rank);
    g_autoptr(GError) error = NULL;
    g_autoptr(LogReader) log = log_open(path, &error);
    if (log && log_process(log)->rank != rank)
        fail(&error, STATUS_BAD_INPUT, "%s is the log of rank %d", path, log_process(log)->rank);
    if (!error) {
        add_to_run(inventory, log_process(log));
        return;
    }
    rankset_add(&inventory->unreadable, rank);
    if (inventory->faults->len < MOST_FAULTS_TOLD)
        g_ptr_array_add(inventory->faults, text_printable(error->message, strlen(error->message)));
}

static void complain(Recording *recording, const RankSet *ranks, const char *of_one, const char *of_several)
{
    if (rankset_size(ranks) == 0)
        return;
    const bool is_one = rankset_size(ranks) == 1;
    g_autofree char *phrase = rankset_phrase(ranks);
    g_ptr_array_add(recording->problems, g_strdup_printf("the log%s of %s %s", is_one ? "" : "s", phrase,
                                                         is_one ? of_one : of_several));
}

static void list_problems(Recording *recording, const Inventory *inventory, const GArray *files)
{
    g_auto(RankSet) foreign = {0};
    g_auto(RankSet) missing = {0};
    for (const int *rank = (int *)files->data; rank < (int *)files->data + files->len; rank++)
        if (rankset_contains(&inventory->readable, *rank) &&
            (*rank >= recording->ranks || !recording->hosts[*rank]))
            rankset_add(&foreign, *rank);
    for (int rank = 0; rank < recording->ranks; rank++)
        if (!rankset_contains(&inventory->readable, rank) && !rankset_contains(&inventory->unreadable, rank))
            rankset_add(&missing, rank);

    if (rankset_size(&inventory->unreadable) > MOST_FAULTS_TOLD)
        complain(recording, &inventory->unreadable, "cannot be read", "cannot be read");
    complain(recording, &foreign, "is of another run, and is left out",
             "are of another run, and are left out");
    complain(recording, &missing, "is missing", "are missing");
}

static Recording *new_recording(const char *folder, const Inventory *inventory)
{
    const Run *run = inventory->largest;
    Recording *recording = g_new(Recording, 1);
    *recording = (Recording){g_strdup(folder),          run->ranks,
                             g_strdup(run->program),    g_strdupv(run->arguments),
                             g_new(char *, run->ranks), g_ptr_array_ref(inventory->faults)};
    for (int rank = 0; rank < run->ranks; rank++)
        recording->hosts[rank] = g_strdup(g_hash_table_lookup(run->hosts, GINT_TO_POINTER(rank)));
    return recording;
}

Recording *recording_open(const char *folder, GError **error)
{
    g_autoptr(GArray) files = list_ranks(folder);
    g_autoptr(GHashTable) runs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_run);
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    Inventory inventory = {.runs = runs, .faults = faults};
    for (unsigned i = 0; i < files->len; i++)
        take_stock(&inventory, folder, g_array_index(files, int, i));

    Recording *recording = inventory.largest ? new_recording(folder, &inventory) : NULL;
    if (recording)
        list_problems(recording, &inventory, files);
    else if (faults->len)
        fail(error, STATUS_BAD_INPUT, "%s", (char *)faults->pdata[0]);
    else
        fail(error, STATUS_BAD_INPUT, "%s holds no recording", folder);
    rankset_clear(&inventory.readable);
    rankset_clear(&inventory.unreadable);
    return recording;
}

void recording_free(Recording *recording)
{
    for (int rank = 0; rank < recording->ranks; rank++)
        g_free(recording->hosts[rank]);
    g_free(recording->hosts);
    g_free(recording->folder);
    g_free(recording->program);
    g_strfreev(recording->arguments);
    g_ptr_array_unref(recording->problems);
    g_free(recording);
}

LogReader *recording_read(const Recording *recording, int rank)
{
    g_autofree char *path = path_of_log(recording->folder, rank);
    return recording->hosts[rank] ? log_open(path, NULL) : NULL;
}

/* ---- Modules ---- */

/* Empty if it has none, and NULL unless it is an ELF file. */
static char *build_id_of(const char *path)
{
    elf_version(EV_CURRENT);
    const int file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0)
        return NULL;
    Elf *elf = elf_begin(file, ELF_C_READ_MMAP, NULL);
    GString *hex = elf_kind(elf) == ELF_K_ELF ? g_string_new("") : NULL;
    const void *id;
    const ssize_t size = hex ? dwelf_elf_gnu_build_id(elf, &id) : 0;
    for (ssize_t i = 0; i < size; i++)
        g_string_append_printf(hex, "%02x", ((const uint8_t *)id)[i]);
    elf_end(elf);
    close(file);
    return hex ? g_string_free(hex, false) : NULL;
}

char *recording_find_module(const Recording *recording, const LogModule *module)
{
    g_autofree char *name = g_path_get_basename(module->path);
    g_autofree char *copy = g_build_filename(recording->folder, LOG_MODULES, module->build_id, name, NULL);
    if (module->function)
        return g_canonicalize_filename(g_file_test(copy, G_FILE_TEST_IS_REGULAR) ? copy : module->path, NULL);
    g_autofree char *inside = g_build_filename(recording->folder, name, NULL);
    g_autofree char *beside = g_build_filename(recording->folder, "..", name, NULL);
    const char *const places[] = {copy, inside, beside, module->path};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *found = build_id_of(places[i]);
        if (g_strcmp0(found, module->build_id) == 0)
            return g_canonicalize_filename(places[i], NULL);
    }
    return NULL;
}
