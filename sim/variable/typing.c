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
    return type->form >= FORM_SIGNED && type->form <= FORM_POINTER && type->size > 0;
}

/* ---- One view against the datatype ---- */

typedef struct {
    const View *view;
    const Signature *signature;
    int64_t element;
    int64_t fitting; /* of those that have been compared */
    Typing worst;
} Comparison;

static void compare_element(Comparison *comparison, BasicType basic, uintptr_t address)
{
    g_autoptr(GString) path = g_string_new(NULL);
    const Scalar want = scalar(BASICS[basic].form, BASICS[basic].size);
    const Object part = want.form == FORM_BYTES ? (Object){0} : view_part(comparison->view, address, path);
    if (!part.type || !is_scalar(part.type))
        return;
    const Scalar have = scalar(part.type->form, part.type->size);
    const int64_t skew = (int64_t)(address - part.address) % have.size;
    const TypingVerdict verdict = skew ? TYPING_WRONG : compare_scalars(have, want);
    comparison->fitting += verdict != TYPING_WRONG;
    if (verdict <= comparison->worst.verdict)
        return;
    g_autofree char *place = skew ? g_strdup_printf("%" PRId64 " bytes into it", skew) : g_strdup("there");
    g_free(comparison->worst.text);
    comparison->worst =
        (Typing){verdict, g_strdup_printf("%s has the type %s, but the datatype has %s %s", path->str,
                                          part.type->name, basic_type_name(basic), place)};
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

/* What follows a struct in its block may be more of the same, or the data that it is the header of. */
static bool is_past_header(const View *view, uintptr_t given)
{
    const VariableType *type = view->object.type;
    return view->is_repeated && type->form == FORM_STRUCT && given - view->start >= (uintptr_t)type->size;
}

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
            const Typing typing = is_past_header(&view, given) ? (Typing){0} : compare(&view, buffer);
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
