/* Pairs the products of two runs: outputs by rank, and files by their names as masked. */
#include "sim/divergence/divergence.h"

#include "sim/divergence/digest.h"
#include "sim/divergence/internal.h"
#include "sim/divergence/lines.h"

#include <string.h>

/* Each rank's output has the subject of its number. */
#define SUBJECT_OF_NAMES UINT64_MAX

/* One of the two is set: there is something to learn, or to find. */
typedef struct {
    Masks *learnt;
    Differences *differences;
} Purpose;

typedef struct {
    GArray *products[SIDES];
    Hosts *hosts[SIDES];
} Runs;

static const Product *product_at(const Runs *runs, int side, size_t index)
{
    return index < runs->products[side]->len ? &g_array_index(runs->products[side], Product, index) : NULL;
}

static Runs runs_unpack(const GArray *usual, const GArray *other)
{
    Runs runs = {.products = {products_unpack(usual), products_unpack(other)}};
    for (int side = 0; side < SIDES; side++)
        runs.hosts[side] = runs.products[side]->len ? hosts_new(product_at(&runs, side, 0)) : NULL;
    return runs;
}

static void runs_clear(Runs *runs)
{
    for (int side = 0; side < SIDES; side++) {
        g_clear_pointer(&runs->hosts[side], hosts_free);
        g_array_unref(runs->products[side]);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Runs, runs_clear)

/* ---- One pair ---- */

static void note_other_kind(Purpose purpose, const Pair *pair)
{
    static const char *const WORDS[] = {[PRODUCT_TEXT] = "(text)",
                                        [PRODUCT_BINARY] = "(binary)",
                                        [PRODUCT_LINK] = "(a link)",
                                        [PRODUCT_REMOVED] = "(removed)"};
    const uint64_t key = mask_key(MASK_KIND, pair->subject, 0);
    if (purpose.learnt)
        masks_add(purpose.learnt, key);
    if (masks_have(pair->masks, key))
        return;
    Sample *sample = differences_add(purpose.differences, pair, LIKENESS_DIFFERENT, pair->subject);
    for (int side = 0; sample && side < SIDES; side++) {
        const Product *product = pair->products[side];
        const bool is_lone = product && !pair->products[!side] && product->kind != PRODUCT_REMOVED;
        sample->texts[side] = g_strdup(is_lone   ? "(written)"
                                       : product ? WORDS[product->kind]
                                                 : "(not touched)");
    }
}

static void apply_form(Purpose purpose, const Form *form, const Pair *pair)
{
    if (purpose.learnt)
        form->learn(purpose.learnt, pair);
    else
        form->compare(purpose.differences, pair);
}

static void visit_pair(Purpose purpose, Pair pair)
{
    const Product *usual = pair.products[USUAL], *other = pair.products[OTHER];
    if (!usual || !other || usual->kind != other->kind) {
        note_other_kind(purpose, &pair);
    } else if (usual->is_digest != other->is_digest) {
        const int side = usual->is_digest ? OTHER : USUAL;
        g_autoptr(Digest) digest = digest_new(pair.products[side], pair.hosts[side]);
        digest_add(digest, pair.products[side]->data, pair.products[side]->size);
        const Product digested = digest_product(digest);
        pair.products[side] = &digested;
        apply_form(purpose, &DIGEST_FORM, &pair);
    } else if (!products_are_identical(usual, other)) {
        apply_form(purpose,
                   usual->is_digest                ? &DIGEST_FORM
                   : usual->kind == PRODUCT_BINARY ? &BINARY_FORM
                                                   : &TEXT_FORM,
                   &pair);
    }
}

/* ---- All pairs ---- */

/* Each line's number is the index of its product. */
static Lines list_names(const Runs *runs, const Masks *masks, int side)
{
    Lines names = lines_start(masks, runs->hosts[side], SUBJECT_OF_NAMES, true);
    const Product *product;
    for (size_t i = 0; (product = product_at(runs, side, i)); i++)
        if (*product->name)
            lines_add(&names, product->name, strlen(product->name), i);
    lines_sort(&names);
    return names;
}

static void visit_files(Purpose purpose, const Runs *runs, Pair pair)
{
    g_auto(Lines) one = list_names(runs, pair.masks, USUAL);
    g_auto(Lines) other = list_names(runs, pair.masks, OTHER);
    for (unsigned i = 0, j = 0;;) {
        const Line *left = line_at(&one, i), *right = line_at(&other, j);
        if (!left && !right)
            return;
        const int order = !left ? 1 : !right ? -1 : lines_order(&one, left, &other, right);
        pair.subject = (order <= 0 ? left : right)->shape;
        pair.products[USUAL] = order <= 0 ? product_at(runs, USUAL, left->number) : NULL;
        pair.products[OTHER] = order >= 0 ? product_at(runs, OTHER, right->number) : NULL;
        visit_pair(purpose, pair);
        i += order <= 0;
        j += order >= 0;
    }
}

static void visit_pairs(Purpose purpose, const Runs *runs, const Masks *masks)
{
    Pair pair = {masks, .hosts = {runs->hosts[USUAL], runs->hosts[OTHER]}};
    for (size_t i = 1;; i++) {
        const Product *usual = product_at(runs, USUAL, i), *other = product_at(runs, OTHER, i);
        if (!usual || !other || *usual->name || *other->name)
            break;
        pair.products[USUAL] = usual;
        pair.products[OTHER] = other;
        pair.subject = usual->rank;
        visit_pair(purpose, pair);
    }
    visit_files(purpose, runs, pair);
}

static bool are_identical(const GArray *one, const GArray *other)
{
    return one->len == other->len && (!one->len || memcmp(one->data, other->data, one->len) == 0);
}

void masks_learn(Masks *masks, const GArray *products, const GArray *again)
{
    if (are_identical(products, again) || !products->len || !again->len)
        return;
    g_auto(Runs) runs = runs_unpack(products, again);
    g_auto(Lines) names = list_names(&runs, masks, USUAL);
    g_auto(Lines) names_again = list_names(&runs, masks, OTHER);
    lines_learn(masks, &names, &names_again);
    visit_pairs((Purpose){.learnt = masks}, &runs, masks);
}

void differences_find(Differences *differences, const Masks *masks, const GArray *usual, const GArray *other)
{
    if (are_identical(usual, other))
        return;
    g_auto(Runs) runs = runs_unpack(usual, other);
    visit_pairs((Purpose){.differences = differences}, &runs, masks);
}

Divergence divergence_between(const Masks *masks, const GArray *usual, const GArray *other)
{
    Differences differences = {0};
    differences_find(&differences, masks, usual, other);
    return differences.divergence;
}
