/* Turns the links that a message crosses into the hosts and switches that it passes. */
#pragma once

/* A new string: "a on s_UP, b on s_DOWN" becomes "a > s > b". A list that is not an unbroken way from host to
 * host over links named by fabric_connect() stays as it is. */
char *route_from_links(const char *links);
