#include "sim/event/handover.h"

#include "sim/loader/fusion.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { INPUT = FAR_END_DESCRIPTORS, HANDED };

/* A search that has got this far will repay the cost. */
enum { FORKS_BEFORE_FUSION = 32 };

typedef struct {
    char byte;
    struct iovec content;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(HANDED * sizeof(int))];
    struct msghdr header;
} Parcel;

static struct cmsghdr *parcel_init(Parcel *parcel)
{
    *parcel = (Parcel){.content = {&parcel->byte, 1}};
    parcel->header = (struct msghdr){.msg_iov = &parcel->content,
                                     .msg_iovlen = 1,
                                     .msg_control = parcel->control,
                                     .msg_controllen = sizeof parcel->control};
    return CMSG_FIRSTHDR(&parcel->header);
}

static bool template_is_gone(GError **error)
{
    return fail(error, STATUS_UNABLE, "the simulator that the search's runs start from has ended");
}

/* What it says while it loads, an ordinary run has said already. */
bool handover_await_template(const Channel *template, GError **error)
{
    for (char request, discarded[BUFSIZ]; TEMP_FAILURE_RETRY(recv(template->socket, &request, 1, 0)) == 1;) {
        if (request == REQUEST_ORDERS)
            return true;
        template->ring->read = template->ring->written;
        for (int stream = 0; stream < STREAMS; stream++)
            while (read(template->output[stream], discarded, sizeof discarded) > 0)
                continue;
        if (request != REQUEST_NUDGE)
            send(template->socket, &request, 1, MSG_NOSIGNAL);
    }
    return template_is_gone(error);
}

bool handover_fork(const Channel *template, int input, Channel *channel, GPid *pid, GError **error)
{
    int descriptors[HANDED] = {[INPUT] = input};
    if (!channel_open(channel, descriptors, error))
        return false;
    Parcel parcel;
    struct cmsghdr *control = parcel_init(&parcel);
    *control = (struct cmsghdr){CMSG_LEN(sizeof descriptors), SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(control), descriptors, sizeof descriptors);
    const bool has_answered =
        sendmsg(template->socket, &parcel.header, MSG_NOSIGNAL) == 1 &&
        TEMP_FAILURE_RETRY(recv(template->socket, pid, sizeof *pid, MSG_WAITALL)) == sizeof *pid;
    channel_release_far_end(descriptors);
    if (has_answered && *pid > 0)
        return true;
    channel_close(channel);
    return has_answered ? fail(error, STATUS_UNABLE, "cannot fork a run: %s", g_strerror(-*pid))
                        : template_is_gone(error);
}

/* By system calls, since a rank's replacements for these would act for that rank alone. */
static bool become_run(Channel *channel, const int descriptors[HANDED])
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int i = 0; i < HANDED; i++) {
        syscall(SYS_dup3, descriptors[i], i == INPUT ? STDIN_FILENO : FAR_END_NUMBERS[i], 0);
        syscall(SYS_close, descriptors[i]);
    }
    return channel_inherit(channel, NULL);
}

bool handover_serve(Channel *channel)
{
    const char ready = REQUEST_ORDERS;
    send(channel->socket, &ready, 1, MSG_NOSIGNAL);
    for (int64_t forks = 0;; forks++) {
        if (forks == FORKS_BEFORE_FUSION)
            fusion_carry_out();
        Parcel parcel;
        const struct cmsghdr *control = parcel_init(&parcel);
        int descriptors[HANDED];
        if (TEMP_FAILURE_RETRY(recvmsg(channel->socket, &parcel.header, 0)) != 1 ||
            control->cmsg_len != CMSG_LEN(sizeof descriptors))
            return false;
        memcpy(descriptors, CMSG_DATA(control), sizeof descriptors);
        const long child = syscall(SYS_clone, CLONE_PARENT | SIGCHLD, NULL, NULL, NULL, NULL);
        if (child == 0)
            return become_run(channel, descriptors);
        const GPid answer = child > 0 ? (GPid)child : -errno;
        for (int i = 0; i < HANDED; i++)
            syscall(SYS_close, descriptors[i]);
        send(channel->socket, &answer, sizeof answer, MSG_NOSIGNAL);
    }
}
