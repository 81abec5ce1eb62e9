/* What a rank leaves behind at MPI_Finalize: requests that are still open, and objects that it never freed.
 */
#pragma once

#include "sim/mpi/request.h"

/* The call is about to store a new request where the program may have held an open one. */
void leaks_note_new_request(Call *call);

/* The program has given up an active request, which then stays on file until leaks_forget(). */
void leaks_note_free(Call *call, Request *request);
void leaks_forget(Request *request);

/* As the rank enters MPI_Finalize, once its attributes' callbacks have run. */
void leaks_report_requests(Call *call);

/* Once all ranks are there, and no message is under way. */
void leaks_report_rest(Call *call);
