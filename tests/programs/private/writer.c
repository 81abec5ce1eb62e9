/* Changes files in every usual way, and prints what it then sees. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void put(const char *path, const char *mode, const char *text)
{
    FILE *file = fopen(path, mode);
    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        printf("cannot write %s: %s\n", path, strerror(errno));
}

static void show(const char *path)
{
    char text[64] = "";
    FILE *file = fopen(path, "r");
    printf("%s: %s\n", path,
           file && fread(text, 1, sizeof text - 1, file) ? text
           : file                                        ? ""
                                                         : strerror(errno));
    if (file)
        fclose(file);
}

static void list(const char *pattern)
{
    glob_t found = {0};
    printf("%s:", pattern);
    glob(pattern, GLOB_MARK, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        printf(" %s", found.gl_pathv[i]);
    puts("");
    globfree(&found);
}

#define TRY(call) printf("%s: %s\n", #call, (call) == 0 ? "ok" : strerror(errno))

static void change(void)
{
    char name[] = "scratch-XXXXXX";
    put("log", "a", "+more");
    put("link", "r+", "IN");
    put("new", "wx", "fresh");
    put("log", "wx", "again");
    put("missing/file", "w", "");
    TRY(truncate("data/kept", 2));
    TRY(chmod("data/kept", 0600));
    TRY(rmdir("data"));
    TRY(rename("data", "moved"));
    TRY(mkdir("data", 0777));
    TRY(unlink("old"));
    TRY(unlink("old"));
    TRY(symlink("../new", "data/alias"));
    TRY(close(mkstemp(name)) || remove(name));
    TRY(fclose(tmpfile()));
}

static void look(void)
{
    char before[4096], after[4096];
    const char *const paths[] = {"log",        "input",      "old",        "data/kept",
                                 "moved/kept", "data/alias", "data/../new"};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++)
        show(paths[i]);
    list("*");
    list("*/*");
    TRY(!getcwd(before, sizeof before) || chdir("moved/deep") || !getcwd(after, sizeof after));
    printf("now in .%s\n", after + strlen(before));
    fflush(stdout);
    TRY(system(
        "mkdir -p a/b && echo shell > a/b/c && mv a z && cat z/b/c && rm -r z ../../input && ls ../.."));
}

int main(int argc, char **argv)
{
    int rank;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 1)
        change();
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 0)
        look();
    MPI_Finalize();
}
