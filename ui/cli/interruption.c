#include "ui/cli/interruption.h"

#include <glib.h>
#include <signal.h>
#include <sys/signalfd.h>

static const int INTERRUPTIONS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

static sigset_t held;
static int set_aside;

static void do_nothing(G_GNUC_UNUSED int number)
{
}

int interruption_hold(void)
{
    static int descriptor = -1;
    /* A write beyond the limit on file sizes then fails as on a full disk. Unlike SIG_IGN, this is not
     * inherited. */
    signal(SIGXFSZ, do_nothing);
    signal(SIGCHLD, SIG_DFL);
    for (size_t i = 0; i < G_N_ELEMENTS(INTERRUPTIONS); i++) {
        struct sigaction action;
        if (sigaction(INTERRUPTIONS[i], NULL, &action) == 0 &&
            action.sa_handler != SIG_IGN) /* as under nohup */
            sigaddset(&held, INTERRUPTIONS[i]);
    }
    sigprocmask(SIG_BLOCK, &held, NULL);
    return descriptor = signalfd(descriptor, &held, SFD_CLOEXEC);
}

void interruption_ignore_keyboard(void)
{
    sigset_t keyboard;
    sigemptyset(&keyboard);
    sigaddset(&keyboard, SIGINT);
    signal(SIGINT, SIG_IGN);
    sigprocmask(SIG_UNBLOCK, &keyboard, NULL);
}

int interruption_pending(void)
{
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < G_N_ELEMENTS(INTERRUPTIONS); i++)
        if (sigismember(&pending, INTERRUPTIONS[i]))
            return INTERRUPTIONS[i];
    return 0;
}

bool interruption_set_aside(void)
{
    for (int number; (number = sigtimedwait(&held, NULL, &(struct timespec){0})) > 0;)
        set_aside = number;
    return set_aside;
}

void interruption_deliver(void)
{
    if (set_aside)
        raise(set_aside);
    sigprocmask(SIG_UNBLOCK, &held, NULL);
}

void interruption_release(G_GNUC_UNUSED void *unused)
{
    sigprocmask(SIG_UNBLOCK, &held, NULL);
}
