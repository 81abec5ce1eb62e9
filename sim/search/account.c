#include "sim/search/account.h"

#include <string.h>

static const struct {
    size_t field;
    guint element_size;
} LISTS[] = {
    {offsetof(Account, symptoms), sizeof(Symptom)},    {offsetof(Account, decisions), sizeof(Decision)},
    {offsetof(Account, rivals), sizeof(Rival)},        {offsetof(Account, stalls), sizeof(Pin)},
    {offsetof(Account, sizes), sizeof(int64_t)},       {offsetof(Account, collectives), sizeof(CallId)},
    {offsetof(Account, site_names), sizeof(SiteName)}, {offsetof(Account, products), 1},
};

#define LIST_OF(account, index) G_STRUCT_MEMBER(GArray *, account, LISTS[index].field)

Account *account_new(void)
{
    Account *account = g_new0(Account, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++)
        LIST_OF(account, i) = g_array_new(FALSE, FALSE, LISTS[i].element_size);
    return account;
}

void account_free(Account *account)
{
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++)
        g_array_unref(LIST_OF(account, i));
    g_free(account);
}

GBytes *account_pack(const Account *account)
{
    GByteArray *bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const guint8 *)&account->summary, sizeof account->summary);
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++) {
        const GArray *list = LIST_OF(account, i);
        g_byte_array_append(bytes, (const guint8 *)&list->len, sizeof list->len);
        g_byte_array_append(bytes, (const guint8 *)list->data, list->len * LISTS[i].element_size);
    }
    return g_byte_array_free_to_bytes(bytes);
}

Account *account_unpack(const void *bytes)
{
    Account *account = account_new();
    memcpy(&account->summary, bytes, sizeof account->summary);
    const char *next = (const char *)bytes + sizeof account->summary;
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++) {
        guint length;
        memcpy(&length, next, sizeof length);
        g_array_append_vals(LIST_OF(account, i), next + sizeof length, length);
        next += sizeof length + (size_t)length * LISTS[i].element_size;
    }
    return account;
}

const Symptom *account_failure(const Account *account)
{
    for (unsigned i = 0; i < account->symptoms->len; i++)
        if (g_array_index(account->symptoms, Symptom, i).fails_run)
            return &g_array_index(account->symptoms, Symptom, i);
    return NULL;
}

/* Without its folder, which may differ between the shards of a search. */
static uint64_t hash_of_line(const Frame *frame)
{
    const char *slash = strrchr(frame->file, '/');
    return (uint64_t)g_str_hash(slash ? slash + 1 : frame->file) << 32 | (uint32_t)frame->line;
}

static uint64_t hash_of_stack(const Stack *stack)
{
    uint64_t hash = 1;
    for (const Frame *frame = stack->frames; frame < stack->frames + stack->depth; frame++)
        hash = mix(hash, frame->file ? hash_of_line(frame) : frame->offset);
    return hash;
}

/* Which rank comes first, and where the bystanders are, differs from schedule to schedule. So a finding is
 * known by its kind and its first two stacks, in either order. */
Symptom symptom_of(const Finding *finding, bool fails_run)
{
    uint64_t places = 0;
    for (unsigned i = 0, taken = 0; i < finding->lines->len && taken < 2; i++) {
        const Stack *stack = ((const FindingLine *)finding->lines->pdata[i])->stack;
        if (stack)
            places += hash_of_stack(stack);
        taken += stack != NULL;
    }
    Symptom symptom = {finding->kind, finding->severity, fails_run,
                       mix(mix(places, finding->kind), finding->severity), ""};
    g_strlcpy(symptom.headline, finding->message, sizeof symptom.headline);
    return symptom;
}
