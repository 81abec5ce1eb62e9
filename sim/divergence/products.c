#include "sim/divergence/products.h"

#include "sim/base/text.h"
#include "sim/divergence/digest.h"
#include "sim/overlay/layout.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Beyond these, only a digest is kept. */
enum { LARGEST_PRODUCT = 4 << 20, LARGEST_HARVEST = 16 << 20 };

typedef struct {
    GString *text; /* NULL once there is a digest, or while there is nothing */
    Digest *digest;
} Printout;

struct Harvest {
    GString *host_list;
    Hosts *hosts;      /* made for the first digest */
    GArray *printouts; /* by rank */
    size_t kept;       /* bytes */
};

static void clear_printout(void *element)
{
    Printout *printout = element;
    if (printout->text)
        g_string_free(g_steal_pointer(&printout->text), TRUE);
    g_clear_pointer(&printout->digest, digest_free);
}

Harvest *harvest_new(void)
{
    Harvest *harvest = g_new(Harvest, 1);
    *harvest = (Harvest){g_string_new(NULL), .printouts = g_array_new(FALSE, TRUE, sizeof(Printout))};
    g_array_set_clear_func(harvest->printouts, clear_printout);
    return harvest;
}

void harvest_free(Harvest *harvest)
{
    g_array_unref(harvest->printouts);
    g_clear_pointer(&harvest->hosts, hosts_free);
    g_string_free(harvest->host_list, TRUE);
    g_free(harvest);
}

static Product list_hosts(const Harvest *harvest)
{
    return (Product){PRODUCT_HOSTS, NO_RANK, .name = "", harvest->host_list->str, harvest->host_list->len};
}

static Digest *start_digest(Harvest *harvest, const Product *product)
{
    const Product names = list_hosts(harvest);
    if (!harvest->hosts)
        harvest->hosts = hosts_new(&names);
    return digest_new(product, harvest->hosts);
}

static bool has_room(const Harvest *harvest, size_t size, size_t added)
{
    return size + added <= LARGEST_PRODUCT && harvest->kept + added <= LARGEST_HARVEST;
}

/* ---- Output ---- */

static Product output_of(int rank, const GString *text)
{
    return (Product){PRODUCT_TEXT, rank, .name = "", text ? text->str : "", text ? text->len : 0};
}

static void add_output(Harvest *harvest, const Event *event)
{
    Printout *printout = &g_array_index(harvest->printouts, Printout, event->rank);
    const Product so_far = output_of(event->rank, printout->text);
    if (!printout->digest && !has_room(harvest, so_far.size, event->data_size)) {
        Digest *digest = start_digest(harvest, &so_far);
        digest_add(digest, so_far.data, so_far.size);
        harvest->kept -= so_far.size;
        clear_printout(printout);
        printout->digest = digest;
    }
    if (printout->digest) {
        digest_add(printout->digest, event->data, event->data_size);
        return;
    }
    printout->text = g_string_append_len(printout->text ? printout->text : g_string_new(NULL), event->data,
                                         (gssize)event->data_size);
    harvest->kept += event->data_size;
}

void harvest_observe(Harvest *harvest, const Event *event)
{
    if (event->kind == EVENT_BEGIN)
        g_array_set_size(harvest->printouts, event->begin.ranks);
    else if (event->kind == EVENT_HOST && !harvest->hosts)
        g_string_append_c(g_string_append_len(harvest->host_list, event->data, (gssize)event->data_size),
                          '\0');
    else if (event->kind == EVENT_OUTPUT && event->output.descriptor == STDOUT_FILENO &&
             (unsigned)event->rank < harvest->printouts->len)
        add_output(harvest, event);
}

/* ---- Files ---- */

typedef struct {
    Harvest *harvest;
    size_t mirror_length; /* a copy's path without this much is the original's */
    const char *directory;
    GHashTable *writers; /* by path: the rank that alone opened it to write, or NO_RANK */
    GArray *products;
} Walk;

static GHashTable *read_writers(const char *private_place)
{
    GHashTable *writers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *path = g_strconcat(private_place, OVERLAY_WRITERS, NULL), *log = NULL;
    size_t size = 0;
    g_file_get_contents(path, &log, &size, NULL);
    for (size_t at = 0; at < size; at += strlen(log + at) + 1) {
        char *file;
        void *rank = GINT_TO_POINTER(g_ascii_strtoll(log + at, &file, 10)), *earlier;
        file += *file == ' ';
        const bool has_company =
            g_hash_table_lookup_extended(writers, file, NULL, &earlier) && earlier != rank;
        g_hash_table_insert(writers, g_strdup(file), has_company ? GINT_TO_POINTER(NO_RANK) : rank);
    }
    return writers;
}

/* Nothing is known of a file that has been renamed. */
static bool may_be_shared(const Walk *walk, const char *copy)
{
    void *rank;
    return !g_hash_table_lookup_extended(walk->writers, copy + walk->mirror_length, NULL, &rank) ||
           GPOINTER_TO_INT(rank) == NO_RANK;
}

static const char *name_of(const Walk *walk, const char *copy)
{
    const char *path = copy + walk->mirror_length;
    const size_t length = strlen(walk->directory);
    return g_str_has_prefix(path, walk->directory) && path[length] == '/' ? path + length + 1 : path;
}

static bool is_text(const char *data, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if ((guchar)data[i] < ' ' && !g_ascii_isspace(data[i]) && data[i] != '\033' && data[i] != '\b')
            return false;
    return true;
}

/* `buffer` holds the file's first `size` bytes, and has room for a block. */
static void digest_file(Digest *digest, FILE *file, char *buffer, size_t size)
{
    const bool has_lines = digest_product(digest).kind == PRODUCT_TEXT;
    while (size) {
        const char *newline = has_lines ? memrchr(buffer, '\n', size) : NULL;
        const size_t whole = newline ? (size_t)(newline + 1 - buffer) : size, left = size - whole;
        digest_add(digest, buffer, whole);
        memmove(buffer, buffer + whole, left);
        size = left + fread(buffer + left, 1, BLOCK_BYTES - left, file);
    }
}

static void add_file(const Walk *walk, const char *copy, Product product, size_t size)
{
    FILE *file = fopen(copy, "rbe");
    if (!file)
        return;
    const bool is_kept = has_room(walk->harvest, 0, size);
    const size_t room = is_kept ? size : BLOCK_BYTES;
    g_autofree char *data = g_malloc(room + 1);
    product.data = data;
    product.size = fread(data, 1, room, file);
    product.kind = is_text(data, product.size) ? PRODUCT_TEXT : PRODUCT_BINARY;
    product.is_shared = product.kind == PRODUCT_TEXT && may_be_shared(walk, copy);
    g_autoptr(Digest) digest = is_kept ? NULL : start_digest(walk->harvest, &product);
    if (digest) {
        digest_file(digest, file, data, product.size);
        product = digest_product(digest);
    }
    walk->harvest->kept += is_kept ? size : 0;
    product_pack(&product, walk->products);
    (void)fclose(file);
}

static void add_link(const Walk *walk, const char *copy, Product product)
{
    g_autofree char *target = g_file_read_link(copy, NULL);
    if (!target)
        return;
    product.kind = g_str_equal(target, OVERLAY_REMOVED) ? PRODUCT_REMOVED : PRODUCT_LINK;
    product.data = target;
    product.size = strlen(target);
    product_pack(&product, walk->products);
}

static void add_folder(const Walk *walk, const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_ptr_array_add(copies, g_strconcat(folder, "/", name, NULL));
    g_ptr_array_sort(copies, text_order);
    for (unsigned i = 0; i < copies->len; i++) {
        const char *copy = copies->pdata[i];
        const Product product = {.rank = NO_RANK, .name = name_of(walk, copy)};
        struct stat status;
        if (lstat(copy, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            add_folder(walk, copy);
        else if (S_ISLNK(status.st_mode))
            add_link(walk, copy, product);
        else if (S_ISREG(status.st_mode))
            add_file(walk, copy, product, status.st_size);
    }
}

void harvest_gather(Harvest *harvest, const char *private_place, const char *directory, GArray *products)
{
    const Product hosts = list_hosts(harvest);
    product_pack(&hosts, products);
    for (int rank = 0; rank < (int)harvest->printouts->len; rank++) {
        const Printout *printout = &g_array_index(harvest->printouts, Printout, rank);
        const Product output =
            printout->digest ? digest_product(printout->digest) : output_of(rank, printout->text);
        product_pack(&output, products);
    }
    if (!private_place)
        return;
    g_autofree char *mirror = g_strconcat(private_place, OVERLAY_FILES, NULL);
    g_autoptr(GHashTable) writers = read_writers(private_place);
    add_folder(&(Walk){harvest, strlen(mirror), directory, writers, products}, mirror);
}
