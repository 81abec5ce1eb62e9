#include "sim/mpi/attribute.h"

#include "generated/implementations.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/datatype.h"
#include "sim/mpi/keyval.h"

#include <string.h>

/* An object has few, so they are a plain array, oldest first, which exists only while it has elements.
 * A callback may change that array, so no pointer into it is kept across one. */
typedef struct {
    Keyval *keyval;
    AttributeValue value;
    bool dying; /* its delete callback is running: it can still be read, but is not deleted again */
} Attribute;

static Attribute *find(const Attributes *attributes, const Keyval *keyval)
{
    if (!attributes->entries)
        return NULL;
    for (guint i = attributes->entries->len; i-- > 0;) {
        Attribute *attribute = &g_array_index(attributes->entries, Attribute, i);
        if (attribute->keyval == keyval)
            return attribute;
    }
    return NULL;
}

static void append(Attributes *attributes, Keyval *keyval, AttributeValue value)
{
    if (!attributes->entries)
        attributes->entries = g_array_new(FALSE, FALSE, sizeof(Attribute));
    g_array_append_vals(attributes->entries, &(Attribute){.keyval = keyval, .value = value}, 1);
    keyval_hold(keyval);
}

/* Removes it without a callback. */
static void discard(Attributes *attributes, const Attribute *attribute)
{
    keyval_release(attribute->keyval);
    attribute_value_free(attribute->value);
    g_array_remove_index(attributes->entries, attribute - (Attribute *)attributes->entries->data);
    if (attributes->entries->len == 0)
        g_clear_pointer(&attributes->entries, g_array_unref);
}

static bool callback_succeeded(Call *call, int error)
{
    if (error != MPI_SUCCESS)
        call_fail(call, error);
    return error == MPI_SUCCESS;
}

/* If the callback fails, the attribute stays. */
static bool delete_if_set(Call *call, void *owner, Attributes *attributes, const Keyval *keyval)
{
    Attribute *attribute = find(attributes, keyval);
    if (!attribute || attribute->dying)
        return true;
    attribute->dying = true;
    const bool deleted = callback_succeeded(call, keyval_delete(keyval, owner, attribute->value));

    attribute = find(attributes, keyval);
    if (attribute && attribute->dying) {
        attribute->dying = false;
        if (deleted)
            discard(attributes, attribute);
    }
    return deleted;
}

bool attributes_delete_all(Call *call, void *owner, Attributes *attributes)
{
    while (attributes->entries) {
        const Attribute *newest =
            &g_array_index(attributes->entries, Attribute, attributes->entries->len - 1);
        if (newest->dying)
            discard(attributes, newest);
        else if (!delete_if_set(call, owner, attributes, newest->keyval))
            return false;
    }
    return true;
}

bool attributes_copy(Call *call, void *owner, const Attributes *from, Attributes *to)
{
    if (!from->entries)
        return true;
    g_autoptr(GArray) at_start = g_array_copy(from->entries);
    for (guint i = 0; i < at_start->len; i++) {
        Keyval *keyval = g_array_index(at_start, Attribute, i).keyval;
        const Attribute *original = find(from, keyval);
        if (!original)
            continue;
        AttributeValue copy;
        int keep;
        if (!callback_succeeded(call, keyval_copy(keyval, owner, original->value, &copy, &keep)))
            return false;
        if (keep)
            append(to, keyval, copy);
    }
    return true;
}

void attributes_set(Call *call, HandleKind kind, void *owner, Attributes *attributes, int key, void *value)
{
    Keyval *keyval = keyval_resolve(call, kind, key);
    if (!keyval || !delete_if_set(call, owner, attributes, keyval))
        return;
    Attribute *remaining = find(attributes, keyval); /* if a delete callback sets its own key */
    const AttributeValue stored =
        call->from_fortran ? attribute_integer((MPI_Aint)value) : (AttributeValue){.pointer = value};
    if (remaining) {
        attribute_value_free(remaining->value);
        *remaining = (Attribute){.keyval = keyval, .value = stored};
    } else {
        append(attributes, keyval, stored);
    }
}

void attribute_give(const Call *call, void *result, const void *in_c, MPI_Aint in_fortran)
{
    if (call->from_fortran)
        memcpy(result, &in_fortran, sizeof in_fortran);
    else
        memcpy(result, &in_c, sizeof in_c);
}

void attributes_get(Call *call, HandleKind kind, const Attributes *attributes, int key, void *value,
                    int *flag)
{
    const Keyval *keyval = keyval_resolve(call, kind, key);
    if (!keyval)
        return;
    const Attribute *attribute = find(attributes, keyval);
    *flag = attribute != NULL;
    if (attribute)
        attribute_give(call, value, attribute->value.pointer, attribute_as_integer(attribute->value));
}

void attributes_delete(Call *call, HandleKind kind, void *owner, Attributes *attributes, int key)
{
    const Keyval *keyval = keyval_resolve(call, kind, key);
    if (keyval)
        delete_if_set(call, owner, attributes, keyval);
}

void mpi_comm_set_attr(Call *call, Comm *comm, int keyval, void *attribute_val)
{
    comm_ref(comm);
    attributes_set(call, HANDLE_COMM, comm->handle, &comm->attributes, keyval, attribute_val);
    comm_unref(comm);
}

void mpi_comm_get_attr(Call *call, Comm *comm, int keyval, void *attribute_val, int *flag)
{
    const int *predefined = keyval_predefined_value(keyval);
    if (predefined) {
        attribute_give(call, attribute_val, predefined, *predefined);
        *flag = true;
    } else {
        attributes_get(call, HANDLE_COMM, &comm->attributes, keyval, attribute_val, flag);
    }
}

void mpi_comm_delete_attr(Call *call, Comm *comm, int keyval)
{
    comm_ref(comm);
    attributes_delete(call, HANDLE_COMM, comm->handle, &comm->attributes, keyval);
    comm_unref(comm);
}

void mpi_type_set_attr(Call *call, Datatype *type, int keyval, void *attribute_val)
{
    datatype_ref(type);
    attributes_set(call, HANDLE_DATATYPE, datatype_handle(type), datatype_attributes(type), keyval,
                   attribute_val);
    datatype_unref(type);
}

void mpi_type_get_attr(Call *call, Datatype *type, int keyval, void *attribute_val, int *flag)
{
    attributes_get(call, HANDLE_DATATYPE, datatype_attributes(type), keyval, attribute_val, flag);
}

void mpi_type_delete_attr(Call *call, Datatype *type, int keyval)
{
    datatype_ref(type);
    attributes_delete(call, HANDLE_DATATYPE, datatype_handle(type), datatype_attributes(type), keyval);
    datatype_unref(type);
}
