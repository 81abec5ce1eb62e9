#include "sim/divergence/product.h"

#include <string.h>

/* It has no padding, so equal lists are equal bytes. The name and the data follow. */
typedef struct {
    int32_t kind, rank, is_digest, is_shared;
    uint32_t name_size, data_size;
} Header;

void product_pack(const Product *product, GArray *bytes)
{
    const Header header = {
        product->kind, product->rank, product->is_digest, product->is_shared, strlen(product->name) + 1,
        product->size};
    g_array_append_vals(bytes, &header, sizeof header);
    g_array_append_vals(bytes, product->name, header.name_size);
    g_array_append_vals(bytes, product->data, header.data_size);
}

GArray *products_unpack(const GArray *bytes)
{
    GArray *products = g_array_new(FALSE, FALSE, sizeof(Product));
    for (size_t at = 0; at < bytes->len;) {
        Header header;
        memcpy(&header, bytes->data + at, sizeof header);
        const char *name = bytes->data + at + sizeof header;
        const Product product = {header.kind,      header.rank, header.is_digest,
                                 header.is_shared, name,        name + header.name_size,
                                 header.data_size};
        g_array_append_val(products, product);
        at += sizeof header + header.name_size + header.data_size;
    }
    return products;
}

bool products_are_identical(const Product *one, const Product *other)
{
    return one->kind == other->kind && one->is_digest == other->is_digest && one->size == other->size &&
           memcmp(one->data, other->data, one->size) == 0;
}
