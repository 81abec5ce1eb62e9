/* An exception that nothing catches becomes the rank's crash, with its type and text. The rest of C++ needs
 * no help, as each rank has a libstdc++ of its own. This is C, so it goes by the names of the Itanium C++
 * ABI. */
#include "sim/base/export.h"
#include "sim/process/signals.h"
#include "sim/rank/images.h"
#include "sim/run/connection.h"

#include <stdlib.h>

typedef struct {
    const void *methods;
    const char *name;
} TypeInfo;

typedef struct Exception Exception;
struct Exception {
    const struct {
        void *destructors[2];
        const char *(*what)(const Exception *);
    } * methods;
};

/* std::exception_ptr, made large enough that C also returns it in memory. */
typedef struct {
    void *object, *padding[3];
} ExceptionPointer;

/* NULL unless it is derived from std::exception. */
static const char *current_text(const TypeInfo *type)
{
    ExceptionPointer (*current_exception)(void) = images_symbol("_ZSt17current_exceptionv");
    bool (*catches)(const TypeInfo *caught, const TypeInfo *thrown, void **object, unsigned depth) =
        images_symbol("_ZNK10__cxxabiv117__class_type_info10__do_catchEPKSt9type_infoPPvj");
    void *object = current_exception().object;
    if (!object || !catches(images_symbol("_ZTISt9exception"), type, &object, 1))
        return NULL;
    const Exception *exception = object;
    return exception->methods->what(exception);
}

static char *phrase_termination(void)
{
    const TypeInfo *(*current_type)(void) = images_symbol("__cxa_current_exception_type");
    char *(*demangle)(const char *, char *, size_t *, int *) = images_symbol("__cxa_demangle");
    const TypeInfo *type = current_type();
    if (!type)
        return g_strdup("ended in std::terminate(), with no exception under way");
    const char *mangled =
        type->name + (*type->name == '*'); /* the mark of a type that is local to its file */
    g_autofree char *name = demangle(mangled, NULL, NULL, NULL);
    const char *text = current_text(type);
    return g_strdup_printf("threw %s, which was not caught%s%s", name ? name : mangled, text ? ": " : "",
                           text ? text : "");
}

/* What std::terminate() calls, unless the program sets a handler. */
EXPORT void default_terminate_handler(void) __asm__("_ZN9__gnu_cxx27__verbose_terminate_handlerEv");
EXPORT void default_terminate_handler(void)
{
    if (connection_is_ours())
        signals_report_failure(phrase_termination());
    abort();
}
