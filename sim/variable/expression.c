#include "sim/variable/expression.h"

#include <dwarf.h>
#include <sys/uio.h>
#include <unistd.h>

enum { DEEPEST_STACK = 16 };

typedef struct {
    uintptr_t values[DEEPEST_STACK];
    unsigned depth;
} Machine;

bool peek(uintptr_t address, size_t size, uintptr_t *word)
{
    *word = 0;
    if (size > sizeof *word)
        return false;
    const struct iovec to = {(char *)word + (G_BYTE_ORDER == G_BIG_ENDIAN ? sizeof *word - size : 0), size};
    const struct iovec from = {(void *)address, size};
    return process_vm_readv(gettid(), &to, 1, &from, 1, 0) == (ssize_t)size;
}

static bool push(Machine *machine, uintptr_t value)
{
    if (machine->depth == DEEPEST_STACK)
        return false;
    machine->values[machine->depth++] = value;
    return true;
}

static bool combine(Machine *machine, unsigned atom)
{
    if (machine->depth < 2)
        return false;
    const uintptr_t right = machine->values[--machine->depth], left = machine->values[--machine->depth];
    return push(machine, atom == DW_OP_plus    ? left + right
                         : atom == DW_OP_minus ? left - right
                                               : left * right);
}

static bool step(Machine *machine, unsigned atom, uintptr_t operand, const FrameState *frame)
{
    if (atom >= DW_OP_lit0 && atom <= DW_OP_lit31)
        return push(machine, atom - DW_OP_lit0);
    if (atom >= DW_OP_const1u && atom <= DW_OP_consts)
        return push(machine, operand);
    if (atom >= DW_OP_breg0 && atom <= DW_OP_breg31)
        return (frame->known >> (atom - DW_OP_breg0) & 1) &&
               push(machine, frame->registers[atom - DW_OP_breg0] + operand);

    uintptr_t *top = machine->depth ? &machine->values[machine->depth - 1] : NULL;
    switch (atom) {
    case DW_OP_addr:
        return push(machine, frame->module + operand);
    case DW_OP_fbreg:
        return frame->cfa && push(machine, frame->cfa + operand);
    case DW_OP_deref:
    case DW_OP_deref_size:
        return top && peek(*top, atom == DW_OP_deref ? sizeof *top : operand, top);
    case DW_OP_plus_uconst:
        return push(machine, operand) && combine(machine, DW_OP_plus);
    case DW_OP_plus:
    case DW_OP_minus:
    case DW_OP_mul:
        return combine(machine, atom);
    default:
        return false;
    }
}

Evaluation expression_evaluate(GVariant *expression, const FrameState *frame, uintptr_t object)
{
    Machine machine = {.depth = 0};
    Evaluation result = {0};
    /* A "(yx)", read in place: each rank evaluates thousands as it starts, and GVariant unpacks them slowly.
     */
    typedef struct {
        guchar atom;
        gint64 operand;
    } Instruction;
    gsize count;
    const Instruction *instructions = g_variant_get_fixed_array(expression, &count, sizeof(Instruction));
    for (gsize i = 0; i < count; i++) {
        const guchar atom = instructions[i].atom;
        if (atom == DW_OP_stack_value)
            result.is_value = true;
        else if (!(atom == DW_OP_push_object_address
                       ? push(&machine, object)
                       : step(&machine, atom, (uintptr_t)instructions[i].operand, frame)))
            return (Evaluation){0};
    }
    result.is_known = machine.depth > 0;
    result.number = machine.depth ? machine.values[machine.depth - 1] : 0;
    return result;
}
