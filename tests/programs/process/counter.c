/* A library with state, a constructor and a destructor. NAME tells its builds apart; with INNER it needs one.
 */
#include <stdio.h>
#include <stdlib.h>

#define TEXT(word) #word
#define TEXT_OF(macro) TEXT(macro)

static int total;

__attribute__((constructor)) static void begin(void)
{
    puts(TEXT_OF(NAME) " begins");
}

__attribute__((destructor)) static void end(void)
{
    printf(TEXT_OF(NAME) " ends with %d\n", total);
}

#ifdef INDIRECT
/* The dynamic linker runs this while it loads the library. */
static int (*choose(void))(int)
{
    return abs;
}
static int magnitude(int) __attribute__((ifunc("choose")));
int (*const chosen)(int) = magnitude;
#endif

int NAME(int amount)
{
#ifdef INNER
    int INNER(int);
    INNER(10 * amount);
#endif
    if (amount < 0)
        abort();
    return total += amount;
}
