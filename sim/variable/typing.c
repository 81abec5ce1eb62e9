#include "sim/variable/typing.h"

#include "sim/mpi/datatype_internal.h"
#include "sim/type/basic.h"
#include "sim/type/walk.h"
#include "sim/variable/view.h"

#include <inttypes.h>
#include <string.h>

/* Arrays repeat themselves, so what is wrong with one shows early. */
enum { ELEMENTS_COMPARED = 64 };

/* A complex number counts as two reals. */
typedef struct {
    TypeForm form;
    int64_t size;
} Scalar;

static Scalar scalar(TypeForm form, int64_t size)
{
    return form == FORM_COMPLEX ? (Scalar){FORM_REAL, size / 2} : (Scalar){form, size};
}

#define CLASS_TEXT(type) FORM_BYTES
#define CLASS_BYTE(type) FORM_BYTES
#define CLASS_PACKED(type) FORM_BYTES
#define CLASS_C_INTEGER(type) (sizeof(type) == 1 ? FORM_BYTES : (type)-1 > 0 ? FORM_UNSIGNED : FORM_SIGNED)
#define CLASS_INTEGER(type) (sizeof(type) == 1 ? FORM_BYTES : FORM_INTEGER)
#define CLASS_LOGICAL(type) FORM_INTEGER
#define CLASS_FLOATING(type) FORM_REAL
#define CLASS_COMPLEX(type) FORM_COMPLEX
#define X(name, c_type, class) {class(c_type), sizeof(c_type)},
static const Scalar BASICS[BASIC_TYPES] = {BASIC_TYPES_TABLE(X)};
#undef X

static TypingVerdict compare_scalars(Scalar have, Scalar want)
{
    if (have.size != want.size || (have.form == FORM_REAL) != (want.form == FORM_REAL))
        return TYPING_WRONG;
    const bool has_other_sign = (have.form == FORM_SIGNED && want.form == FORM_UNSIGNED) ||
                                (have.form == FORM_UNSIGNED && want.form == FORM_SIGNED);
    return has_other_sign ? TYPING_WRONG_SIGN : TYPING_SOUND;
}

static bool is_scalar(const VariableType *type)
{
    return type->form >= FORM_SIGNED && type->form <= FORM_POINTER &&
           type->size >= (type->form == FORM_COMPLEX ? 2 : 1);
}

/* ---- One view against the datatype ---- */

typedef struct {
    const View *view;
    const Signature *signature;
    int64_t element;
    int64_t fitting; /* of those that have been compared */
    Typing worst;
} Comparison;

/* What follows a struct in its block may be more of the same, or the data that it is the header of. */
static bool is_past_header(const View *view, uintptr_t address)
{
    const VariableType *type = view->object.type;
    return view->is_repeated && type->form == FORM_STRUCT && address - view->start >= (uintptr_t)type->size;
}

/* Whether what lies in none of a struct's members is padding. */
static bool is_fully_known(const VariableType *type)
{
    for (size_t i = 0; i < type->member_count; i++)
        if (!type->members[i].type || lore_type(type->members[i].type)->form == FORM_DESCRIPTOR)
            return false;
    return type->form == FORM_STRUCT && type->member_count;
}

/* An array of characters holds anything; one character does not. */
static bool is_lone_byte(Object part, const GString *path)
{
    return part.type->form == FORM_BYTES && part.type->size == 1 && !part.type->is_fortran &&
           !g_str_has_suffix(path->str, "]");
}

static void note(Comparison *comparison, Typing typing)
{
    const bool is_worse = typing.verdict > comparison->worst.verdict;
    g_free(is_worse ? comparison->worst.text : typing.text);
    if (is_worse)
        comparison->worst = typing;
}

static void compare_element(Comparison *comparison, BasicType basic, uintptr_t address)
{
    const Scalar want = scalar(BASICS[basic].form, BASICS[basic].size);
    if (want.form == FORM_BYTES || is_past_header(comparison->view, address))
        return;
    g_autoptr(GString) path = g_string_new(NULL);
    const Object part = view_part(comparison->view, address, path);
    const char *wanted = basic_type_name(basic);
    if (part.type && is_fully_known(part.type))
        note(comparison, (Typing){TYPING_WRONG, g_strdup_printf("%s has padding at byte %" PRIuPTR
                                                                ", but the datatype has %s there",
                                                                path->str, address - part.address, wanted)});
    if (!part.type || (!is_scalar(part.type) && !is_lone_byte(part, path)))
        return;

    const Scalar have = scalar(part.type->form, part.type->size);
    const int64_t skew = (int64_t)(address - part.address) % have.size;
    const TypingVerdict verdict = skew ? TYPING_WRONG : compare_scalars(have, want);
    comparison->fitting += verdict != TYPING_WRONG;
    if (verdict <= comparison->worst.verdict)
        return;
    g_autofree char *place = skew ? g_strdup_printf("at its byte %" PRId64, skew) : g_strdup("there");
    note(comparison, (Typing){verdict, g_strdup_printf("%s has the type %s, but the datatype has %s %s",
                                                       path->str, part.type->name, wanted, place)});
}

static bool compare_runs(const Runs *runs, void *state)
{
    Comparison *comparison = state;
    for (int64_t run = 0; run < runs->count; run++)
        for (int64_t offset = 0; offset < runs->length;) {
            const BasicType basic = signature_element(comparison->signature, comparison->element);
            compare_element(comparison, basic, runs->address + (uintptr_t)(run * runs->stride + offset));
            offset += BASICS[basic].size;
            if (++comparison->element == ELEMENTS_COMPARED)
                return false;
        }
    return true;
}

static const VariableType *element_of(const VariableType *type)
{
    for (int depth = 0; type_is_array(type) && depth < ELEMENTS_COMPARED; depth++)
        type = lore_type(type->target);
    return type;
}

/* Programs keep mixed data in an array of doubles, and move a mixed struct as so many words. */
static bool is_deliberate(const Comparison *comparison, const Buffer *buffer)
{
    const View *view = comparison->view;
    const VariableType *element = element_of(view->object.type);
    if (element->form != FORM_STRUCT)
        return buffer->type->element == ELEMENT_MIXED &&
               (view->is_repeated || type_is_array(view->object.type));
    const bool is_words = buffer->type->element >= 0 && !is_pair_type(buffer->type->element) &&
                          layout_is_one_run(buffer->type->layout, buffer->count);
    return is_words && comparison->fitting && element->size > 0 && buffer_bytes(*buffer) % element->size == 0;
}

static Typing compare(const View *view, const Buffer *buffer)
{
    Comparison comparison = {view, .signature = layout_signature(buffer->type->layout)};
    layout_walk(buffer->type->layout, buffer->address, buffer->count, compare_runs, &comparison);
    if (!comparison.worst.verdict || !is_deliberate(&comparison, buffer))
        return comparison.worst;
    g_free(comparison.worst.text);
    return (Typing){0};
}

/* ---- Which view counts ---- */

/* Fortran has no void: a routine for any data declares its argument as it likes, and only its caller knows.
 */
static bool may_be_generic(const View *view)
{
    return view->is_parameter && view->object.type->is_fortran &&
           view->object.type->form != FORM_DESCRIPTOR && view->object.type->form != FORM_STRUCT;
}

/* Looks outwards from the call for as long as the address was a parameter. One function that sees the right
 * type, or that casts, is enough to make it sound. */
Typing typing_of(Levels *levels, const Storage *storage, uintptr_t given, const Buffer *buffer)
{
    Typing found = {0};
    bool is_sound = false;
    Level level;
    for (unsigned i = 0; !is_sound && levels_get(levels, i, &level); i++) {
        g_auto(View) view = view_from(level, storage, given);
        is_sound = level.scope && level.scope->casts && (view.path || !found.verdict);
        if (!view.path || is_sound)
            break;
        if (view.object.type->form == FORM_VOID) {
            is_sound = view.start != given;
        } else {
            const Typing typing = compare(&view, buffer);
            is_sound = !typing.verdict;
            if (!found.verdict && !may_be_generic(&view))
                found = typing;
            else
                g_free(typing.text);
        }
        if (!view.is_parameter)
            break;
    }
    if (is_sound) {
        g_free(found.text);
        return (Typing){0};
    }
    if (found.verdict || !storage->object.type || !is_scalar(storage->object.type))
        return found;
    g_auto(View) own = view_of_storage(storage);
    return compare(&own, buffer);
}
