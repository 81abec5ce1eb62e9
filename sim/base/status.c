#include "sim/base/status.h"

bool fail(GError **error, Status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const GQuark domain = g_quark_from_static_string("mpistep");
    g_propagate_error(error, g_error_new_valist(domain, (int)status, format, arguments));
    va_end(arguments);
    return false;
}
