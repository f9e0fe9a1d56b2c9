/* mode.h: the three kinds of text that the compiler can be given. */
#ifndef BYTECODE_CSHARP_COMMON_MODE_H
#define BYTECODE_CSHARP_COMMON_MODE_H

typedef enum {
    CSHARP_PROGRAM,  /* A whole program. */
    CSHARP_ADDITION, /* A file for a program that is already running. It need have no Main. */
    CSHARP_LINE,     /* Typed at a prompt. Its variables and methods stay, as statics. */
} CsharpMode;

/* What a declaration is called once a later text has replaced it: its name, and a count from 1. */
#define FORMER_NAME_FORMAT "%s_old%u"

#endif
