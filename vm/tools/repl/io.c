/* io.c: holds the front end's callbacks, with shorthands for the two commonest calls. */
#include "vm/tools/repl/io.h"

ReplIo repl_io;

void io_print(Span text)
{
    repl_io.write(STREAM_OUTPUT, text);
}

void io_report(const Diagnostic *error)
{
    repl_io.write_errors(&(Sources){.name = REPL_FILE_NAME}, error);
}
