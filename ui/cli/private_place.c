#include "ui/cli/private_place.h"

#include "sim/base/installation.h"
#include "sim/overlay/layout.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Debian 12's headers end before version 3. */
#define ACCESS_TRUNCATE (1ULL << 14)

char **private_place_announce(const Workspace *place, char **environment)
{
    g_autofree char *library = installation_path("libexec/mpistep/private-files.so");
    environment = g_environ_setenv(environment, OVERLAY_PRELOAD_VARIABLE, library, TRUE);
    return g_environ_setenv(environment, OVERLAY_VARIABLE, place->path, TRUE);
}

static void allow(int rules, const char *folder, uint64_t access)
{
    const struct landlock_path_beneath_attr rule = {access, open(folder, O_PATH | O_CLOEXEC)};
    syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

void private_place_confine(const Workspace *place, const Workspace *workspace)
{
    /* Version 1 would forbid any renaming from one folder to another. */
    const long version = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (version < 2)
        return;
    const uint64_t reading =
        LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
    const uint64_t writing =
        ((LANDLOCK_ACCESS_FS_REFER * 2 - 1) & ~reading) | (version > 2 ? ACCESS_TRUNCATE : 0);
    const struct landlock_ruleset_attr handled = {.handled_access_fs = writing};
    const int rules = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    allow(rules, place->path, writing);
    allow(rules, workspace->path, writing);
    allow(rules, "/dev", writing);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    syscall(SYS_landlock_restrict_self, rules, 0);
}
