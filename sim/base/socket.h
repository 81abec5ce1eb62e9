/* Whole messages on a stream socket. Each fails if the other end has gone, and raises no signal. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool socket_send_all(int socket, const void *bytes, size_t size);
bool socket_receive_all(int socket, void *bytes, size_t size);
