#include "recorder/python.h"

#include "recorder/chains.h"
#include "recorder/library.h"
#include "recorder/modules.h"
#include "recorder/support.h"
#include "recorder/writer.h"

#include <dlfcn.h>
#include <pthread.h>

typedef struct PyObject PyObject;

/* X(result, name, parameters). All are in the stable interface, since Python 3.9. */
#define PYTHON_CALLS(X)                                               \
    X(int, Py_IsInitialized, (void))                                  \
    X(int, PyGILState_Ensure, (void))                                 \
    X(void, PyGILState_Release, (int))                                \
    X(PyObject *, PyEval_GetFrame, (void))                            \
    X(PyObject *, PyFrame_GetBack, (PyObject *))                      \
    X(PyObject *, PyFrame_GetCode, (PyObject *))                      \
    X(int, PyFrame_GetLineNumber, (PyObject *))                       \
    X(PyObject *, PyObject_GetAttrString, (PyObject *, const char *)) \
    X(PyObject *, PyUnicode_EncodeFSDefault, (PyObject *))            \
    X(char *, PyBytes_AsString, (PyObject *))                         \
    X(void, PyErr_Fetch, (PyObject **, PyObject **, PyObject **))     \
    X(void, PyErr_Restore, (PyObject *, PyObject *, PyObject *))      \
    X(void, Py_IncRef, (PyObject *))                                  \
    X(void, Py_DecRef, (PyObject *))

static struct {
#define X(result, name, parameters) result(*name) parameters; // NOLINT(bugprone-macro-parentheses)
    PYTHON_CALLS(X)
#undef X
    bool is_complete;
} python;

/* It is known by its code object, which is kept alive. */
typedef struct {
    Link link;
    unsigned module;
} KnownFunction;

static void find_python(void)
{
    python.is_complete = true;
#define X(result, name, parameters) \
    python.is_complete &= (python.name = system_dlsym()(RTLD_DEFAULT, #name)) != NULL;
    PYTHON_CALLS(X)
#undef X
}

/* A new reference, or NULL. */
static PyObject *attribute_bytes(PyObject *object, const char *name)
{
    PyObject *text = python.PyObject_GetAttrString(object, name);
    PyObject *bytes = text ? python.PyUnicode_EncodeFSDefault(text) : NULL;
    python.Py_DecRef(text);
    return bytes;
}

/* Python is never called under the writer's lock, since it may switch to a thread that wants that. */
static unsigned module_of(PyObject *code)
{
    static Chains functions;
    writer_lock();
    KnownFunction *known = chains_find(&functions, (uintptr_t)code, NULL);
    writer_unlock();
    if (known)
        return known->module;

    PyObject *file = attribute_bytes(code, "co_filename"), *name = attribute_bytes(code, "co_name");
    known = resized(NULL, sizeof *known);
    python.Py_IncRef(code);
    const char *path = file ? python.PyBytes_AsString(file) : NULL,
               *function = name ? python.PyBytes_AsString(name) : NULL;
    writer_lock();
    known->module = path && function ? module_define_script(path, function) : 0;
    chains_add(&functions, (uintptr_t)code, &known->link);
    writer_unlock();
    python.Py_DecRef(file);
    python.Py_DecRef(name);
    return known->module;
}

static size_t walk_frames(int64_t *items, size_t room)
{
    size_t count = 0;
    PyObject *frame = python.PyEval_GetFrame();
    python.Py_IncRef(frame);
    while (frame && count + 2 <= room) {
        PyObject *code = python.PyFrame_GetCode(frame), *outer = python.PyFrame_GetBack(frame);
        items[count] = module_of(code);
        items[count + 1] = python.PyFrame_GetLineNumber(frame);
        count += items[count] ? 2 : 0;
        python.Py_DecRef(code);
        python.Py_DecRef(frame);
        frame = outer;
    }
    python.Py_DecRef(frame);
    return count;
}

size_t python_frames(int64_t *items, size_t room)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_python);
    if (!python.is_complete || !python.Py_IsInitialized())
        return 0;
    PyObject *type, *value, *traceback; /* of an exception that is on its way */
    const int state = python.PyGILState_Ensure();
    python.PyErr_Fetch(&type, &value, &traceback);
    const size_t count = walk_frames(items, room);
    python.PyErr_Restore(type, value, traceback);
    python.PyGILState_Release(state);
    return count;
}
