#include "sim/base/socket.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

bool socket_send_all(int socket, const void *bytes, size_t size)
{
    for (ssize_t sent; size && (sent = TEMP_FAILURE_RETRY(send(socket, bytes, size, MSG_NOSIGNAL))) > 0;
         size -= (size_t)sent)
        bytes = (const char *)bytes + sent;
    return !size;
}

bool socket_receive_all(int socket, void *bytes, size_t size)
{
    for (ssize_t received;
         size && (received = TEMP_FAILURE_RETRY(recv(socket, bytes, size, MSG_WAITALL))) > 0;
         size -= (size_t)received)
        bytes = (char *)bytes + received;
    return !size;
}
