/* What the simulator may ask about the program's variables, and the replies, which are GVariants.
 *
 * Debug information is read in the supervisor, which knows no addresses: a reply says how to compute them,
 * and holds for every rank and every later call. */
#pragma once

#include "sim/event/event.h"

typedef uint32_t VariableTypeId; /* 0 is void, or unknown */

typedef enum { TOPIC_SCOPES, TOPIC_GLOBAL, TOPIC_TYPE } Topic;

typedef struct {
    Topic topic;
    VariableTypeId type;
    CodeAddress place;  /* an instruction, or a byte of static data */
    uint64_t delivered; /* how much of the reply earlier answers held */
} DebugInquiry;

/* DWARF operations with their operands; empty if unknown. DW_OP_fbreg is from the canonical frame address,
 * DW_OP_addr is from the module's, and what a register holds ends in DW_OP_stack_value. */
#define EXPRESSION_FORMAT "a(yx)"

typedef enum {
    VARIABLE_NAMED = 1,     /* by the statement under way */
    VARIABLE_OWNER = 2,     /* its bytes are its own: it is no alias for another's */
    VARIABLE_PARAMETER = 4, /* a caller has chosen it */
} VariableTraits;

/* Name, type, VariableTraits, location. */
#define VARIABLE_FORMAT "(suu" EXPRESSION_FORMAT ")"

/* For each function under way at an instruction, innermost first: the words of its statement, whether that
 * casts a pointer, and the variables that are named or owners. */
#define SCOPE_FORMAT "(asba" VARIABLE_FORMAT ")"
#define SCOPES_REPLY "a" SCOPE_FORMAT

/* The symbol that holds a byte: offset, size (0 if there is none), name and type. */
#define GLOBAL_REPLY "(ttsu)"

typedef enum {
    FORM_VOID,
    FORM_BYTES, /* characters, unions, bit fields: anything may be kept there */
    FORM_SIGNED,
    FORM_UNSIGNED,
    FORM_INTEGER, /* enumerations and truth values, which have no sign to get wrong */
    FORM_REAL,
    FORM_COMPLEX,
    FORM_POINTER,
    FORM_REFERENCE,
    FORM_ARRAY,
    FORM_DESCRIPTOR, /* an array whose data lie where its first word points */
    FORM_STRUCT,
} TypeForm;

/* First index, last index, and the stride in bytes where it is not implied. */
#define DIMENSION_FORMAT "(" EXPRESSION_FORMAT EXPRESSION_FORMAT EXPRESSION_FORMAT ")"

/* Name (empty for a base class), offset, type. */
#define MEMBER_FORMAT "(sxu)"

/* Name, TypeForm, size (-1 if it is not constant), whether it is Fortran's, the type of its elements or
 * target, dimensions with the slowest first, and members. */
#define TYPE_REPLY "(suxbua" DIMENSION_FORMAT "a" MEMBER_FORMAT ")"
