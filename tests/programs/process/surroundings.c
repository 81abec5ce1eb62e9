/* What libc and the kernel keep for a process. The barriers let the other ranks run in between. */
#include "../cases.h"

#include <errno.h>
#include <fcntl.h>
#include <fenv.h>
#include <getopt.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/times.h>
#include <sys/utsname.h>
#include <unistd.h>

static void let_others_run(void)
{
    MPI_Barrier(MPI_COMM_WORLD);
}

static void tokens(void)
{
    char text[32];
    snprintf(text, sizeof text, "%d,%d,%d", rank, rank + 10, rank + 20);
    for (char *token = strtok(text, ","); token; token = strtok(NULL, ",")) {
        let_others_run();
        printf("<%s>", token);
    }
    puts("");
}

static void grouped_options(void)
{
    char *words[2][5] = {{"program", "file", "-ab", "--size=3"}, {"program", "-ba", "other", "--size=4"}};
    const struct option names[] = {{"size", required_argument, NULL, 's'}, {0}};
    for (int letter; (letter = getopt_long(4, words[rank], "ab", names, NULL)) != -1;) {
        let_others_run();
        printf("%c%s ", letter, letter == 's' ? optarg : "");
    }
    puts(words[rank][optind]);
}

static void arithmetic(void)
{
    volatile double one = 1, zero = 0;
    if (rank == 0) {
        fesetround(FE_UPWARD);
        zero = one / zero;
    }
    errno = rank ? EDOM : EPERM;
    let_others_run();
    const int error = errno;
    printf("%a, division by zero %d, errno %d\n", one / 3, fetestexcept(FE_DIVBYZERO) != 0, error);
}

static const char *value_of(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "unset";
}

static void environment(void)
{
    setenv("ADDED", rank ? "odd" : "even", 1);
    if (rank == 0)
        unsetenv("GIVEN");
    if (rank == 1)
        setenv("GIVEN", "changed", 1);
    let_others_run();
    printf("%s %s\n", value_of("ADDED"), value_of("GIVEN"));
}

static void directories(void)
{
    char name[16];
    snprintf(name, sizeof name, "work%d", rank);
    if (rank > 0 && (mkdir(name, 0700) != 0 || chdir(name) != 0))
        MPI_Abort(MPI_COMM_WORLD, 1);
    umask(rank == 1 ? 077 : 022);
    let_others_run();
    close(creat("mark", 0666));
}

static void descriptors(void)
{
    const int original = dup(STDOUT_FILENO);
    if (rank == 0)
        dup2(creat("duplicated", 0600), STDOUT_FILENO);
    if (rank == 1 || rank == 2)
        close(STDOUT_FILENO);
    if (rank == 2 && creat("reopened", 0600) != STDOUT_FILENO)
        MPI_Abort(MPI_COMM_WORLD, 1);
    let_others_run();
    printf("rank %d at first\n", rank);
    let_others_run();
    dup2(original, STDOUT_FILENO);
    printf("rank %d at last\n", rank);
}

static void raw_input(void)
{
    char line[32] = "";
    if (rank == 2)
        dup2(open("given", O_RDONLY), STDIN_FILENO);
    for (int turn = size - 1; turn >= 0; turn--) {
        if (turn == rank && (rank == 2 ? scanf("%31s", line) : read(STDIN_FILENO, line, 5)) < 0)
            MPI_Abort(MPI_COMM_WORLD, 1);
        let_others_run();
    }
    printf("read '%s'\n", line);
}

static void machine(void)
{
    char host[64];
    struct utsname system;
    struct rusage usage;
    struct tms spent;
    gethostname(host, sizeof host);
    uname(&system);
    poll(NULL, 0, 100 * 1000);
    select(0, NULL, NULL, NULL, &(struct timeval){200, 0});
    getrusage(RUSAGE_SELF, &usage);
    times(&spent);
    printf("%s %s, %ld s, %ld s\n", host, system.nodename, (long)usage.ru_utime.tv_sec,
           (long)spent.tms_utime / sysconf(_SC_CLK_TCK));
}

static void aligned_memory(void)
{
    size_t stale = 0;
    for (size_t bytes = 4 << 20; bytes >= 64; bytes /= 2) {
        volatile char *block = aligned_alloc(64, bytes);
        for (size_t i = 0; i < bytes; i++) {
            stale += block[i] != 0;
            block[i] = 1;
        }
        free((char *)block);
    }
    printf("%zu stale bytes\n", stale);
}

static void say_first(void)
{
    puts("registered first");
}

static void say_status(int status, void *text)
{
    printf("%s, status %d\n", (const char *)text, status);
}

static void handlers(void)
{
    atexit(say_first);
    on_exit(say_status, "registered last");
}

static void huge_array(void)
{
    volatile char array[32 << 20];
    for (size_t i = 0; i < sizeof array; i += 4096)
        array[i] = (char)rank;
    let_others_run();
    printf("%d\n", array[0]);
}

RUN_CASES(CASE(tokens), CASE(grouped_options), CASE(arithmetic), CASE(environment), CASE(directories),
          CASE(descriptors), CASE(raw_input), CASE(machine), CASE(aligned_memory), CASE(handlers),
          CASE(huge_array))
