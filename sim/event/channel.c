#include "sim/event/channel.h"

#include "generated/config.h"
#include "sim/base/chains.h"
#include "sim/base/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

/* Where the started process finds its end: well clear of the numbers that programs assume are theirs. */
enum { INHERITED_MEMORY = 200, INHERITED_SOCKET, INHERITED_OUTPUT, INHERITED_ERROR, OUTPUT_WATCH };

const int FAR_END_NUMBERS[FAR_END_DESCRIPTORS] = {INHERITED_MEMORY, INHERITED_SOCKET, INHERITED_OUTPUT,
                                                  INHERITED_ERROR,  STDOUT_FILENO,    STDERR_FILENO};

size_t event_body_size(EventKind kind)
{
#define X(kind, Body, name) [kind] = sizeof(Body),
    static const size_t SIZES[] = {EVENT_KINDS_TABLE(X)};
#undef X
    return SIZES[kind];
}

static size_t guard_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

/* Between two inaccessible pages, so that a program which overruns a neighbouring array crashes first. */
static Ring *map_ring(int memory)
{
    char *guarded =
        mmap(NULL, sizeof(Ring) + 2 * guard_size(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (guarded == MAP_FAILED)
        return NULL;
    Ring *ring =
        mmap(guarded + guard_size(), sizeof(Ring), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, memory, 0);
    return ring == MAP_FAILED ? NULL : ring;
}

static bool cannot_connect(GError **error)
{
    return fail(error, STATUS_UNABLE, "cannot connect the simulator and its supervisor: %s",
                g_strerror(errno));
}

static int create_memory(void)
{
    const int memory = memfd_create("mpistep-events", MFD_CLOEXEC);
    if (memory >= 0 && ftruncate(memory, sizeof(Ring)) != 0) {
        close(memory);
        return -1;
    }
    return memory;
}

bool channel_open(Channel *channel, int far_end[FAR_END_DESCRIPTORS], GError **error)
{
    int sockets[2], output[2], errors[2];
    const int memory = create_memory();
    if (memory < 0 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0 ||
        pipe2(output, O_CLOEXEC) != 0 || pipe2(errors, O_CLOEXEC) != 0)
        return cannot_connect(error);
    *channel = (Channel){map_ring(memory), sockets[0], {output[0], errors[0]}, -1};
    if (!channel->ring)
        return cannot_connect(error);
    g_unix_set_fd_nonblocking(output[0], TRUE, NULL);
    g_unix_set_fd_nonblocking(errors[0], TRUE, NULL);
    const int descriptors[] = {memory, sockets[1], output[0], errors[0], output[1], errors[1]};
    memcpy(far_end, descriptors, sizeof descriptors);
    return true;
}

void channel_release_far_end(const int far_end[FAR_END_DESCRIPTORS])
{
    for (int i = 0; i < FAR_END_DESCRIPTORS; i++)
        if (FAR_END_NUMBERS[i] != INHERITED_OUTPUT && FAR_END_NUMBERS[i] != INHERITED_ERROR)
            close(far_end[i]);
}

bool channel_spawn(Channel *channel, Peer peer, char **command, char **environment, Preparation prepare,
                   GPid *pid, GError **error)
{
    enum { OUTPUT = FAR_END_DESCRIPTORS - STREAMS, ERRORS };
    int far_end[FAR_END_DESCRIPTORS] = {0};
    if (!channel_open(channel, far_end, error))
        return false;
    const bool starts_simulator = peer == PEER_SIMULATOR;
    const GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN |
                              (starts_simulator ? G_SPAWN_CHILD_INHERITS_STDIN : G_SPAWN_STDIN_FROM_DEV_NULL);
    g_autoptr(GError) cause = NULL;
    g_spawn_async_with_pipes_and_fds(
        NULL, (const char *const *)command, (const char *const *)environment, flags, prepare.function,
        prepare.state, -1, starts_simulator ? far_end[OUTPUT] : -1, starts_simulator ? far_end[ERRORS] : -1,
        far_end, FAR_END_NUMBERS, OUTPUT, pid, NULL, NULL, NULL, &cause);
    if (!cause && !starts_simulator) {
        dup2(far_end[OUTPUT], STDOUT_FILENO);
        dup2(far_end[ERRORS], STDERR_FILENO);
    }
    channel_release_far_end(far_end);
    return !cause || fail(error, STATUS_UNABLE, "%s", cause->message);
}

bool channel_inherit(Channel *channel, GError **error)
{
    *channel =
        (Channel){map_ring(INHERITED_MEMORY), INHERITED_SOCKET, {INHERITED_OUTPUT, INHERITED_ERROR}, -1};
    if (!channel->ring)
        return cannot_connect(error);
    close(INHERITED_MEMORY);
    for (int descriptor = INHERITED_SOCKET; descriptor <= INHERITED_ERROR; descriptor++)
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return true;
}

bool channel_watch_output(Channel *channel, GError **error)
{
    const int watch = epoll_create1(0);
    channel->output_watch = fcntl(watch, F_DUPFD_CLOEXEC, OUTPUT_WATCH);
    close(watch);
    for (int stream = 0; stream < STREAMS; stream++)
        if (epoll_ctl(channel->output_watch, EPOLL_CTL_ADD, channel->output[stream],
                      &(struct epoll_event){.events = EPOLLIN}) != 0)
            return cannot_connect(error);
    return true;
}

void channel_close(Channel *channel)
{
    munmap((char *)channel->ring - guard_size(), sizeof(Ring) + 2 * guard_size());
    close(channel->socket);
    for (int stream = 0; stream < STREAMS; stream++)
        close(channel->output[stream]);
}

typedef struct {
    Settings settings;
    size_t text_size; /* of what follows: the executable and the arguments, each ending in NUL */
    size_t library_size, plan_size; /* of what follows that */
} InvocationHeader;

/* Of the release, and of the sizes of all that crosses. It is sent first, as the rest depends on it. */
static uint32_t build_stamp(void)
{
    uint32_t stamp = chains_hash(g_str_hash(MPISTEP_VERSION), sizeof(InvocationHeader));
    stamp = chains_hash(chains_hash(stamp, sizeof(Ring)), sizeof(Answer));
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        stamp = chains_hash(stamp, event_body_size(kind));
    return stamp;
}

/* A simulator that has already died is noticed elsewhere. */
void channel_send_invocation(const Channel *channel, const Invocation *invocation)
{
    g_autoptr(GString) text = g_string_new(invocation->executable);
    for (char **argument = invocation->arguments; *argument; argument++)
        g_string_append(g_string_append_c(text, '\0'), *argument);
    const InvocationHeader header = {invocation->settings, text->len + 1, invocation->library_size,
                                     invocation->plan_size};
    const uint32_t stamp = build_stamp();
    g_autoptr(GByteArray) whole = g_byte_array_new(); /* or each part would wake the simulator */
    g_byte_array_append(whole, (const guint8 *)&stamp, sizeof stamp);
    g_byte_array_append(whole, (const guint8 *)&header, sizeof header);
    g_byte_array_append(whole, (const guint8 *)text->str, header.text_size);
    g_byte_array_append(whole, (const guint8 *)invocation->library, header.library_size);
    g_byte_array_append(whole, invocation->plan, header.plan_size);
    socket_send_all(channel->socket, whole->data, whole->len);
}

bool channel_receive_invocation(const Channel *channel, Invocation *invocation, GError **error)
{
    uint32_t stamp;
    if (!socket_receive_all(channel->socket, &stamp, sizeof stamp))
        return false;
    if (stamp != build_stamp()) {
        shutdown(channel->socket, SHUT_RD); /* or a long invocation would wait to be read */
        return fail(error, STATUS_UNABLE,
                    "libmpistep and mpistep are from different builds; install mpistep again");
    }
    InvocationHeader header;
    if (!socket_receive_all(channel->socket, &header, sizeof header))
        return false;
    g_autofree char *text = g_malloc(header.text_size);
    g_autofree void *library = g_malloc(header.library_size);
    g_autofree void *plan = g_malloc(header.plan_size);
    if (!socket_receive_all(channel->socket, text, header.text_size) ||
        !socket_receive_all(channel->socket, library, header.library_size) ||
        !socket_receive_all(channel->socket, plan, header.plan_size))
        return false;

    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    for (const char *word = text + strlen(text) + 1; word < text + header.text_size; word += strlen(word) + 1)
        g_strv_builder_add(arguments, word);
    *invocation = (Invocation){.arguments = g_strv_builder_end(arguments),
                               .executable = g_strdup(text),
                               .settings = header.settings,
                               .library = g_steal_pointer(&library),
                               .library_size = header.library_size,
                               .plan = g_steal_pointer(&plan),
                               .plan_size = header.plan_size};
    return true;
}
