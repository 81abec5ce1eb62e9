/* Amounts of data, compared by their type signatures. */
#include "sim/check/internal.h"

static int64_t measure(const Checker *checker, Amount amount, int64_t (*of_one)(const Signature *))
{
    const TypeEntry *type = catalog_type(checker->catalog, amount.type);
    int64_t total;
    return type && amount.count >= 0 && !__builtin_mul_overflow(amount.count, of_one(type->signature), &total)
               ? total
               : -1;
}

int64_t amount_bytes(const Checker *checker, Amount amount)
{
    return measure(checker, amount, signature_bytes);
}

int64_t amount_elements(const Checker *checker, Amount amount)
{
    return measure(checker, amount, signature_elements);
}

bool amounts_differ(const Checker *checker, Amount left, Amount right, SignatureDifference *difference)
{
    if (left.type == right.type)
        return false;
    const TypeEntry *left_type = catalog_type(checker->catalog, left.type);
    const TypeEntry *right_type = catalog_type(checker->catalog, right.type);
    return left_type && right_type && !signature_is_untyped(left_type->signature) &&
           !signature_is_untyped(right_type->signature) &&
           signature_differ((Repetition){left_type->signature, left.count},
                            (Repetition){right_type->signature, right.count}, difference);
}
