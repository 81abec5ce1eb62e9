/* The collectives on a file that wait for all members, who must agree on their arguments. */
#pragma once

#include "sim/mpi/file/file.h"

/* What the last member to enter does for all. It gets each one's number, and may replace it by an answer. */
typedef int64_t FileMotion(File *file, int64_t *numbers);

typedef struct {
    const char *terms; /* the arguments that must be alike, in words; or NULL */
    int64_t number;    /* this member's, and afterwards its answer */
    FileMotion *motion;
    bool is_lenient; /* the call goes on though the terms differ, as it does in real libraries */
    int64_t outcome; /* what the motion has returned */
} FileAgenda;

/* If the terms differ it reports that; and unless it is lenient, only fails the call on all members. */
bool file_convene(Call *call, File *file, FileAgenda *agenda);

/* What one member has asked for, in the call under way. */
typedef struct {
    int rank;
    SiteId site;
    const char *terms;
} FileWish;

void file_report_mismatch(Call *call, const char *terms, FileWish other, bool fails_call);
