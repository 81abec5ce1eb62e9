/* Reads a compiler's command line as far as a wrapper must. */
#pragma once

typedef enum {
    PRODUCT_UNLINKED, /* an object, preprocessed text, a precompiled header, or only an answer */
    PRODUCT_LIBRARY,
    PRODUCT_PROGRAM,
} Product;

/* What the compiler makes of these NULL-terminated words, and of the response files (@FILE) among them. */
Product product_of(char **words);
