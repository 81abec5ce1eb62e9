/* The wrappers link this into each program, which is a shared object. */

#ifndef INTERPRETER /* the build takes it from its own programs */
#define INTERPRETER ""
#endif

/* With an interpreter the kernel can start it. It never gets to an entry point: see restart.h. */
__attribute__((section(".interp"), used, retain)) static const char interpreter[] = INTERPRETER;

/* A name for main() that -fvisibility=hidden leaves alone. */
extern int main(int, char **, char **);
__attribute__((visibility("default"))) int (*const mpistep_main)(int, char **, char **) = main;
