/* Sequences are compared by a polynomial hash modulo a prime. The hash of any prefix follows from one descent
 * of the tree, so a binary search finds the first difference. A collision could hide a difference, but never
 * invent one. */
#include "sim/type/signature.h"

#include "sim/type/basic.h"
#include "sim/type/counted.h"
#include "sim/type/external32.h"

#include <glib.h>

static const uint64_t MODULUS = (UINT64_C(1) << 61) - 1;
static const uint64_t RADIX = UINT64_C(0x13c6ef372fe94f8e); /* a primitive root */

/* The powers of RADIX repeat after MODULUS - 1 elements, so we compare fewer: still more than any memory
 * holds. */
static const int64_t LONGEST_COMPARED = INT64_C(1) << 60;

typedef enum { ELEMENTS, BYTES, EXTERNAL_BYTES, UNITS } Unit;

/* All that must be known of a sequence to join it to another. */
typedef struct {
    int64_t length[UNITS];
    uint64_t hash;
    uint64_t shift; /* RADIX to the power of its elements */
} Digest;

static const Digest EMPTY = {.shift = 1};

typedef struct {
    Repetition repetition; /* never empty */
    Digest before;         /* of the parts that precede it */
} Part;

struct Signature {
    Counted counted;
    Digest digest;
    BasicType basic; /* if it has elements but no parts */
    bool untyped;
    size_t part_count;
    Part parts[];
};

static const struct {
    const char *name;
    int64_t size;
} BASICS[] = {
#define X(name, c_type, class) {"MPI_" #name, sizeof(c_type)},
    BASIC_TYPES_TABLE(X)
#undef X
};

const char *basic_type_name(BasicType type)
{
    return BASICS[type].name;
}

/* ---- Digests ---- */

static int64_t capped_sum(int64_t left, int64_t right)
{
    int64_t sum;
    return __builtin_add_overflow(left, right, &sum) ? INT64_MAX : sum;
}

static int64_t capped_product(int64_t left, int64_t right)
{
    int64_t product;
    return __builtin_mul_overflow(left, right, &product) ? INT64_MAX : product;
}

static uint64_t multiply_add(uint64_t left, uint64_t right, uint64_t addend)
{
    const unsigned __int128 whole = (unsigned __int128)left * right + addend;
    const uint64_t folded = (uint64_t)(whole & MODULUS) + (uint64_t)(whole >> 61);
    return folded >= MODULUS ? folded - MODULUS : folded;
}

static Digest join(Digest left, Digest right)
{
    return (Digest){
        .length[ELEMENTS] = capped_sum(left.length[ELEMENTS], right.length[ELEMENTS]),
        .length[BYTES] = capped_sum(left.length[BYTES], right.length[BYTES]),
        .length[EXTERNAL_BYTES] = capped_sum(left.length[EXTERNAL_BYTES], right.length[EXTERNAL_BYTES]),
        .hash = multiply_add(left.hash, right.shift, right.hash),
        .shift = multiply_add(left.shift, right.shift, 0),
    };
}

static Digest append(Digest start, Digest repeated, int64_t count)
{
    for (; count > 0; count /= 2) {
        if (count % 2)
            start = join(start, repeated);
        repeated = join(repeated, repeated);
    }
    return start;
}

/* ---- Making signatures ---- */

static void destroy(void *node)
{
    Signature *signature = node;
    for (size_t i = 0; i < signature->part_count; i++)
        signature_unref(signature->parts[i].repetition.signature);
}

Signature *signature_basic(BasicType type)
{
    static Signature *shared[BASIC_TYPES];
    if (!shared[type]) {
        Signature *signature = shared[type] = counted_new(sizeof(Signature), destroy);
        signature->digest =
            (Digest){{[ELEMENTS] = 1, [BYTES] = BASICS[type].size, [EXTERNAL_BYTES] = external32_size(type)},
                     type + 1,
                     RADIX};
        signature->basic = type;
        signature->untyped = type == BASIC_BYTE || type == BASIC_PACKED;
    }
    return counted_ref(shared[type]);
}

static bool is_empty(Repetition repetition)
{
    return repetition.count <= 0 || signature_elements(repetition.signature) == 0;
}

/* Makes one repetition of a repetition of a repetition. As every part has been through here, a signature of
 * one basic type, however it was built, comes out as a count of that type. */
static Repetition simplify(Repetition outer)
{
    if (outer.signature->part_count != 1)
        return outer;
    const Repetition inner = outer.signature->parts[0].repetition;
    return (Repetition){inner.signature, capped_product(outer.count, inner.count)};
}

/* Leaves out empty parts, and merges neighbours that repeat the same signature. */
static GArray *merge(const Repetition *parts, size_t count)
{
    GArray *merged = g_array_new(false, false, sizeof(Repetition));
    for (size_t i = 0; i < count; i++) {
        if (is_empty(parts[i]))
            continue;
        const Repetition part = simplify(parts[i]);
        Repetition *last = merged->len ? &g_array_index(merged, Repetition, merged->len - 1) : NULL;
        if (last && last->signature == part.signature)
            last->count = capped_sum(last->count, part.count);
        else
            g_array_append_val(merged, part);
    }
    return merged;
}

Signature *signature_sequence(const Repetition *parts, size_t count)
{
    g_autoptr(GArray) merged = merge(parts, count);
    Signature *signature = counted_new(sizeof(Signature) + merged->len * sizeof(Part), destroy);
    signature->digest = EMPTY;
    signature->part_count = merged->len;
    for (size_t i = 0; i < merged->len; i++) {
        const Repetition part = g_array_index(merged, Repetition, i);
        signature->parts[i] = (Part){{counted_ref(part.signature), part.count}, signature->digest};
        signature->digest = append(signature->digest, part.signature->digest, part.count);
        signature->untyped |= part.signature->untyped;
    }
    return signature;
}

void signature_unref(Signature *signature)
{
    counted_unref(signature);
}

int64_t signature_bytes(const Signature *signature)
{
    return signature->digest.length[BYTES];
}

int64_t signature_elements(const Signature *signature)
{
    return signature->digest.length[ELEMENTS];
}

bool signature_is_untyped(const Signature *signature)
{
    return signature->untyped;
}

/* ---- Prefixes ---- */

typedef struct {
    Digest digest;
    BasicType next;
} Prefix;

static const Part *part_at(const Signature *signature, Unit unit, int64_t position)
{
    size_t low = 0, high = signature->part_count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (signature->parts[middle].before.length[unit] <= position)
            low = middle;
        else
            high = middle;
    }
    return &signature->parts[low];
}

/* The whole elements within the first `length` units of an endless repetition of a signature that is not
 * empty. The length is below INT64_MAX, so whatever has been capped lies beyond it. */
static Prefix prefix_of(const Signature *signature, Unit unit, int64_t length)
{
    Digest digest = EMPTY;
    for (;;) {
        digest = append(digest, signature->digest, length / signature->digest.length[unit]);
        length %= signature->digest.length[unit];
        if (signature->part_count == 0)
            return (Prefix){digest, signature->basic};
        const Part *part = part_at(signature, unit, length);
        digest = join(digest, part->before);
        length -= part->before.length[unit];
        signature = part->repetition.signature;
    }
}

static int64_t convert(const Signature *signature, Unit from, int64_t length, Unit to)
{
    if (length == 0)
        return 0;
    if (length < 0 || length == INT64_MAX || signature_elements(signature) == 0)
        return -1;
    const Digest digest = prefix_of(signature, from, length).digest;
    return digest.length[from] == length && digest.length[to] < INT64_MAX ? digest.length[to] : -1;
}

int64_t signature_elements_in(const Signature *signature, int64_t bytes)
{
    return convert(signature, BYTES, bytes, ELEMENTS);
}

int64_t signature_bytes_of(const Signature *signature, int64_t elements)
{
    return convert(signature, ELEMENTS, elements, BYTES);
}

int64_t signature_external_bytes_of(const Signature *signature, int64_t elements)
{
    return convert(signature, ELEMENTS, elements, EXTERNAL_BYTES);
}

int64_t signature_elements_in_external(const Signature *signature, int64_t bytes)
{
    if (bytes <= 0 || signature_elements(signature) == 0)
        return 0;
    return prefix_of(signature, EXTERNAL_BYTES, MIN(bytes, INT64_MAX - 1)).digest.length[ELEMENTS];
}

/* ---- Walking ---- */

typedef struct {
    const Signature *signature;
    int64_t copies_left;
    size_t next_part;
} Frame;

void signature_walk(const Signature *signature, int64_t elements, ElementVisitor *visit, void *state)
{
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(Frame));
    const Repetition all = simplify((Repetition){(Signature *)signature, elements});
    g_array_append_val(frames, ((Frame){all.signature, all.count, 0}));
    while (elements > 0 && frames->len > 0) {
        Frame *frame = &g_array_index(frames, Frame, frames->len - 1);
        if (frame->signature->part_count == 0) {
            const int64_t count = MIN(frame->copies_left, elements);
            visit(frame->signature->basic, count, state);
            elements -= count;
            g_array_set_size(frames, frames->len - 1);
        } else if (frame->next_part < frame->signature->part_count) {
            const Repetition part = frame->signature->parts[frame->next_part++].repetition;
            g_array_append_val(frames, ((Frame){part.signature, part.count, 0}));
        } else if (--frame->copies_left > 0) {
            frame->next_part = 0;
        } else {
            g_array_set_size(frames, frames->len - 1);
        }
    }
}

/* ---- Comparing ---- */

static bool are_equal(const Signature *left, const Signature *right)
{
    return left->digest.hash == right->digest.hash && signature_elements(left) == signature_elements(right);
}

static bool start_alike(const Signature *left, const Signature *right, int64_t elements)
{
    return prefix_of(left, ELEMENTS, elements).digest.hash ==
           prefix_of(right, ELEMENTS, elements).digest.hash;
}

static int64_t elements_of(Repetition repetition)
{
    return MIN(capped_product(signature_elements(repetition.signature), repetition.count), LONGEST_COMPARED);
}

BasicType signature_element(const Signature *signature, int64_t index)
{
    return prefix_of(signature, ELEMENTS, index).next;
}

bool signature_differ(Repetition left, Repetition right, SignatureDifference *difference)
{
    if (is_empty(left) || is_empty(right))
        return false;
    left = simplify(left);
    right = simplify(right);
    if (are_equal(left.signature, right.signature))
        return false;

    int64_t alike = 0, unlike = MIN(elements_of(left), elements_of(right));
    if (start_alike(left.signature, right.signature, unlike))
        return false;
    while (unlike - alike > 1) {
        const int64_t middle = alike + (unlike - alike) / 2;
        if (start_alike(left.signature, right.signature, middle))
            alike = middle;
        else
            unlike = middle;
    }
    *difference = (SignatureDifference){alike, prefix_of(left.signature, ELEMENTS, alike).next,
                                        prefix_of(right.signature, ELEMENTS, alike).next};
    return true;
}
