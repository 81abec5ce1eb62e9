#include "sim/run/plans.h"

#include "sim/run/run.h"
#include "sim/schedule/parcel.h"

bool plans_fetch(Schedule *schedule, GError **error)
{
    GByteArray *pieces = g_byte_array_new();
    Answer answer;
    do {
        answer = run_ask((QuestionEvent){.kind = QUESTION_PLAN}, NULL, 0);
        g_byte_array_append(pieces, answer.plan, answer.plan_size);
    } while (answer.plan_size == PLAN_BYTES_PER_ANSWER);
    g_autoptr(GBytes) parcel = g_byte_array_free_to_bytes(pieces);
    return parcel_open(parcel, schedule, error);
}
