/* help.c: the text of `help`: a short tour of a lock in each language, and the REPL's commands. */
#include "vm/tools/repl/help.h"

#define COMMANDS                                                                        \
    "\n"                                                                                \
    "  :thread NAME    switch to that thread, making it if need be; alone, list them\n" \
    "  :csharp, :asm   switch language; the heap and the statics stay\n"                \
    "  :load FILE      add a file's declarations; then try 'call main', or 'main()'\n"  \
    "  :save FILE      write what has been typed as a program: NAME.cs or NAME.sasm\n"  \
    "  :reset          start again, with no declarations, objects or threads\n"         \
    "  :stop           stop the threads that your code has started\n"                   \
    "  :quit           or Ctrl-D. Ctrl-C stops a line that runs or waits\n"             \
    "  help opcodes    list the instructions; 'help monenter' explains one\n"           \
    "  help directives, help natives   the same for .lock, syncvm.Write and the like\n" \
    "  help commands   list the debugger's commands, such as !syncblk and !gcroot\n"

static const char for_bytecode[] =
    "Type one bytecode instruction a line. It runs at once, and the stack is shown.\n"
    "To see a lock inflate, type these in turn:\n"
    "\n"
    "  .static object gate     a variable that all threads share\n"
    "  newobj object\n"
    "  stsfld gate\n"
    "  ldsfld gate\n"
    "  monenter                main takes a thin lock\n"
    "  :thread b               become another thread\n"
    "  ldsfld gate\n"
    "  monenter                b cannot have it: it spins, inflates the lock, and sleeps\n"
    "  !header gate            look at the header word; try !syncblk too\n"
    "  :thread main\n"
    "  ldsfld gate\n"
    "  monexit                 this wakes b\n"
    "\n"
    "Declarations stay: .static TYPE name, .local TYPE name, .class Name ... .end, and\n"
    ".method RESULT name(TYPE a) ... .end; so do .interface Name ... .end, .alias Name : TYPE\n"
    "and .implement TYPE : INTERFACE. Labels, .try and .lock belong in a method.\n"
    "A name can be declared again; older code and objects keep the old declaration.\n" COMMANDS;

static const char for_csharp[] =
    "Type C#. A statement runs at once, and an expression with no ';' shows its value.\n"
    "To see a lock inflate, type these in turn:\n"
    "\n"
    "  var gate = new object();    a variable that all threads share\n"
    "  Monitor.Enter(gate);        main takes a thin lock\n"
    "  :thread b\n"
    "  Monitor.Enter(gate);        b cannot have it: it spins, inflates the lock, and sleeps\n"
    "  !header gate\n"
    "  :thread main\n"
    "  Monitor.Exit(gate);         this wakes b\n"
    "\n"
    "Variables, methods, classes and usings stay. Anything unfinished goes on to the next "
    "line.\n"
    "A name can be declared again; older code and objects keep the old declaration.\n" COMMANDS;

const char *help_text(bool is_csharp)
{
    return is_csharp ? for_csharp : for_bytecode;
}
