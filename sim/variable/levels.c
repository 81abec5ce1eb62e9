#include "sim/variable/levels.h"

#include "sim/rank/sites.h"

#include <unwind.h>

/* DWARF's numbers for the stack pointer, and for the registers that a call preserves. */
#if defined __x86_64__
enum { STACK_POINTER = 7 };
static const int PRESERVED[] = {3, 6, 12, 13, 14, 15};
#elif defined __aarch64__
enum { STACK_POINTER = 31 };
static const int PRESERVED[] = {29};
#endif

typedef struct {
    CodeAddress instruction;
    FrameState state;
} LiveFrame;

struct Levels {
    GArray *frames; /* of LiveFrame, the program's own */
    GArray *levels; /* of Level, for the first `described` of them */
    unsigned described;
    uintptr_t top;
};

bool levels_locate(uintptr_t address, CodeAddress *place, uintptr_t *module)
{
    if (!site_code_address(address, place))
        return false;
    *module = address - place->offset;
    return true;
}

static void read_registers(G_GNUC_UNUSED struct _Unwind_Context *context, G_GNUC_UNUSED FrameState *state)
{
#if defined __x86_64__ || defined __aarch64__
    state->registers[STACK_POINTER] = _Unwind_GetCFA(context);
    state->known = 1U << STACK_POINTER;
    for (size_t i = 0; i < G_N_ELEMENTS(PRESERVED); i++) {
        state->registers[PRESERVED[i]] = _Unwind_GetGR(context, PRESERVED[i]);
        state->known |= 1U << PRESERVED[i];
    }
#endif
}

/* What the unwinder calls a frame's CFA is that of the function which it has called. */
static _Unwind_Reason_Code visit_frame(struct _Unwind_Context *context, void *state)
{
    Levels *levels = state;
    GArray *frames = levels->frames;
    FrameState *callee = frames->len ? &g_array_index(frames, LiveFrame, frames->len - 1).state : NULL;
    if (callee && !callee->cfa)
        levels->top = callee->cfa = _Unwind_GetCFA(context);

    LiveFrame frame = {0};
    if (levels_locate(_Unwind_GetIP(context) - 1, &frame.instruction, &frame.state.module)) {
        read_registers(context, &frame.state);
        g_array_append_val(frames, frame);
    }
    return _URC_NO_REASON;
}

Levels *levels_new(void)
{
    Levels *levels = g_new0(Levels, 1);
    levels->frames = g_array_new(false, false, sizeof(LiveFrame));
    levels->levels = g_array_new(false, false, sizeof(Level));
    _Unwind_Backtrace(visit_frame, levels);
    return levels;
}

void levels_free(Levels *levels)
{
    g_array_unref(levels->frames);
    g_array_unref(levels->levels);
    g_free(levels);
}

static void describe_next_frame(Levels *levels)
{
    const LiveFrame *frame = &g_array_index(levels->frames, LiveFrame, levels->described++);
    const ScopeList *list = lore_scopes(frame->instruction);
    for (size_t i = 0; i < MAX(list->count, 1); i++) {
        const Level level = {list->count ? &list->scopes[i] : NULL, &frame->state};
        g_array_append_val(levels->levels, level);
    }
}

bool levels_get(Levels *levels, unsigned index, Level *level)
{
    while (index >= levels->levels->len && levels->described < levels->frames->len)
        describe_next_frame(levels);
    if (index < levels->levels->len)
        *level = g_array_index(levels->levels, Level, index);
    return index < levels->levels->len;
}

uintptr_t levels_top(const Levels *levels)
{
    return levels->top;
}
