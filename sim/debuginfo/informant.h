/* Answers the simulator's inquiries, whatever they hold, from the program's debug information and source. */
#pragma once

#include "sim/check/catalog.h"
#include "sim/event/steering.h"

typedef struct Informant Informant;

/* The catalog must outlive it. */
Informant *informant_new(const Catalog *catalog);
void informant_free(Informant *informant);

/* For many runs of one program, one after another: from now on what one has learnt serves the next. */
void informant_keep(void);

/* For a QUESTION_DEBUG_INFO. */
Answer informant_answer(Informant *informant, const Event *question);
