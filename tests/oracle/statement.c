/* statement.c: random control flow that always compiles and always ends.
 *
 * Every variable is given a value where it is declared. Every loop has a counter that nothing else
 * may assign. A function becomes visible only after its body, so none can call itself.
 */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "generator.h"
#include "grammar.h"

#define STATEMENTS_PER_CASE 20
#define MOST_NESTING        3

/* What the enclosing statements allow. */
typedef struct {
    uint32_t nesting;
    const char *return_pattern; /* NULL in a finally block, which no jump may leave. */
    bool may_break;
    bool may_continue;
    bool may_rethrow;
    bool may_yield;
} Context;

static void print_statement(Generator *g, Context context);

static void print_named(Generator *g, const char *before, const Variable *variable,
                        const char *pattern)
{
    print_text(g, before);
    print_text(g, variable->name);
    expression_print(g, pattern);
}

static void declare(Generator *g, const char *kind, const char *initializer)
{
    Variable variable = variable_new(g, kind, true);
    print_text(g, grammar_type(kind));
    print_named(g, " ", &variable, initializer);
    scope_add(g, variable);
}

/* `own` is a variable that only these statements see, or NULL. `last` is the pattern of a
 * statement to end with. */
static void print_statements(Generator *g, Context context, const Variable *own, const char *last)
{
    uint32_t outer_count = g->variable_count;
    if (own)
        scope_add(g, *own);
    context.nesting++;
    for (uint32_t count = 1 + random_below(g, 3); count > 0; count--)
        print_statement(g, context);
    expression_print(g, last);
    g->variable_count = outer_count;
}

static void print_block(Generator *g, Context context, const Variable *own)
{
    print_open(g);
    if (random_one_in(g, 12))
        expression_print(g, "using %resource;\n");
    print_statements(g, context, own, "");
    print_close(g);
}

/* The variables that `head` declares are visible in the block alone. */
static void print_headed_block(Generator *g, Context context, const char *head)
{
    uint32_t outer_count = g->variable_count;
    expression_print(g, head);
    print_block(g, context, NULL);
    g->variable_count = outer_count;
}

/* ---- Statements that hold no others ---- */

static void print_one_line(Generator *g, Context context)
{
    bool yields = context.may_yield && random_one_in(g, 2);
    expression_print(g, yields ? "yield return %ToInt;\n" : "%statement;\n");
}

static void print_declaration(Generator *g, Context context)
{
    (void)context;
    Word kind = g->scope[random_below(g, g->kind_count)].kind;
    char initializer[64];
    snprintf(initializer, sizeof initializer, " = %%To%c%s;\n",
             toupper((unsigned char)kind.text[0]), kind.text + 1);
    declare(g, kind.text, initializer);
}

static void print_jump(Generator *g, Context context)
{
    /* Most jumps have a condition, so that what follows them sometimes runs. */
    if (context.nesting < 2 || !random_one_in(g, 4))
        expression_print(g, "if (%bool) ");
    if (context.may_continue && random_one_in(g, 2))
        print_text(g, "continue;\n");
    else if (context.may_break && !random_one_in(g, 4))
        print_text(g, "break;\n");
    else if (context.may_rethrow && random_one_in(g, 2))
        print_text(g, "throw;\n");
    else if (context.return_pattern && !random_one_in(g, 3))
        expression_print(g, context.return_pattern);
    else
        expression_print(g, "throw new `Fault Worse InvalidOperationException`();\n");
}

/* ---- Branches ---- */

static void print_if(Generator *g, Context context)
{
    expression_print(g, "if (%Bool)\n");
    print_block(g, context, NULL);
    if (random_one_in(g, 4)) {
        expression_print(g, "else if (%bool)\n");
        print_block(g, context, NULL);
    }
    if (random_one_in(g, 2)) {
        print_text(g, "else\n");
        print_block(g, context, NULL);
    }
}

static void print_switch(Generator *g, Context context)
{
    static const struct {
        const char *head;
        const char *labels[3];
    } forms[] = {
        {"switch (%index)\n", {"case 0:\n", "case 1: case Seven:\n", "case 1 + 1:\n"}},
        {"switch ((%long) % 3)\n", {"case -1:\n", "case 0L:\n", "case 2: case Billions:\n"}},
        {"switch (%char)\n", {"case 'a': case 'b':\n", "case 'Z':\n", "case '0':\n"}},
        {"switch (%string)\n", {"case null: case \"\":\n", "case Word:\n", "case \"ab\":\n"}},
        {"switch (%hue)\n", {"case 0:\n", "case Hue.Red: case Hue.Blue:\n", "case (Hue)2:\n"}},
        {"switch (%int)\n", {"case %intPattern when %bool:\n", "case < 0:\n", "case 1 or > 9:\n"}},
        {"switch (%maybe)\n", {"case null:\n", "case int \\n when \\r > $int:\n", "case < 5:\n"}},
        {"switch (%shape)\n", {"case Cube:\n", "case Square { Area: > 9 }:\n", "case Point:\n"}},
    };
    uint32_t form = random_below(g, COUNT_OF(forms));
    uint32_t default_at = random_below(g, 4); /* At 3, there is none. */
    expression_print(g, forms[form].head);
    print_open(g);
    context.may_break = true;
    for (uint32_t i = 0; i < COUNT_OF(forms[form].labels); i++) {
        expression_print(g, i == default_at ? "default:\n" : forms[form].labels[i]);
        g->indent++;
        print_statements(g, context, NULL, "break;\n");
        g->indent--;
    }
    print_close(g);
}

/* ---- Loops ---- */

static void print_loop_body(Generator *g, Context context, const Variable *own)
{
    context.may_break = context.may_continue = true;
    print_block(g, context, own);
}

static void print_for(Generator *g, Context context)
{
    Variable counter = variable_new(g, "int", false);
    print_named(g, "for (int ", &counter, " = `0 1`; ");
    print_named(g, "", &counter, " `< <= !=` 3; ");
    print_named(g, "", &counter, random_one_in(g, 3) ? "++, %effect)\n" : "++)\n");
    print_loop_body(g, context, &counter);
}

static void print_while(Generator *g, Context context)
{
    Variable counter = variable_new(g, "int", false);
    print_named(g, "int ", &counter, " = `2 3`;\n");
    print_named(g, "while (", &counter, random_one_in(g, 2) ? "-- > 0 && @bool)\n" : "-- > 0)\n");
    print_loop_body(g, context, &counter);
}

static void print_do(Generator *g, Context context)
{
    Variable counter = variable_new(g, "int", false);
    print_named(g, "int ", &counter, " = 0;\ndo\n");
    print_loop_body(g, context, &counter);
    print_named(g, "while (++", &counter, random_one_in(g, 2) ? " < 3 && @bool);\n" : " < 3);\n");
}

static void print_foreach(Generator *g, Context context)
{
    context.may_break = context.may_continue = true;
    print_headed_block(g, context, "foreach (%foreachHead)\n");
}

/* ---- Protected regions ---- */

static void print_try(Generator *g, Context context)
{
    /* A class comes before its base, as C# demands. */
    static const char *const handlers[] = {
        "%filteredCatch\n",
        "catch (`Worse DivideByZeroException InvalidCastException`)\n",
        "catch (`Fault NullReferenceException IndexOutOfRangeException`)\n",
        "`catch catch(Exception)`\n",
    };
    /* A bit for each handler. They are chosen first, as a try block that has one cannot yield. */
    uint32_t chosen = random_one_in(g, 4) ? 0 : random_below(g, 1u << COUNT_OF(handlers));
    context.may_yield = context.may_yield && chosen == 0;
    print_text(g, "try\n");
    print_open(g);
    print_statements(g, context, NULL,
                     random_one_in(g, 2) ? "if (%bool) throw new `Fault Worse`();\n" : "");
    print_close(g);

    context.may_rethrow = true;
    for (uint32_t i = 0; i < COUNT_OF(handlers); i++)
        if (chosen & 1u << i)
            print_headed_block(g, context, handlers[i]);
    if (chosen == 0 || random_one_in(g, 2))
        print_headed_block(g, (Context){.nesting = context.nesting}, "finally\n");
}

static void print_lock_or_using(Generator *g, Context context)
{
    print_headed_block(g, context, random_one_in(g, 2) ? "lock (%box)\n" : "using (%usingHead)\n");
}

/* ---- Instructions to the compiler ---- */

static void print_unchecked(Generator *g, Context context)
{
    print_headed_block(g, context, "unchecked\n");
}

static void print_directives(Generator *g, Context context)
{
    expression_print(g, "`#if` `DEBUG !DEBUG ABSENT DEBUG&&!ABSENT (ABSENT||false)`\n");
    print_block(g, context, NULL);
    expression_print(g, random_one_in(g, 2) ? "`#else`\n" : "`#elif` `DEBUG ABSENT`\n");
    print_block(g, context, NULL);
    print_text(g, random_one_in(g, 4) ? "#endif\n#line 500\n#line default\n" : "#endif\n");
}

/* ---- Functions ---- */

/* Each takes an int. A "mutator" takes it by reference, and an "iterator" yields ints. */
static void print_function(Generator *g, Context context)
{
    static const struct {
        const char *kind;
        const char *before_name, *before_parameter, *after_parameter, *end;
        const char *return_pattern, *last_statement, *arguments;
    } forms[] = {
        {"function", "Func<int, int> ", " = ", " =>\n", "};\n", "return %ToInt;\n",
         "return %ToInt;\n", "(%ToInt));\n"},
        {"function", "int ", "(int ", ")\n", "}\n", "return %ToInt;\n", "return %ToInt;\n",
         "(%ToInt));\n"},
        {"mutator", "int ", "(ref int ", ")\n", "}\n", "return %ToInt;\n", "return %ToInt;\n",
         "(ref %intVariable));\n"},
        {"iterator", "IEnumerable<int> ", "(int ", ")\n", "}\n", "yield break;\n",
         "yield return %ToInt;\n", "(%ToInt).Take(`1 2 9`).Show());\n"},
    };
    uint32_t form = random_below(g, COUNT_OF(forms));
    Variable function = variable_new(g, forms[form].kind, false);
    Variable parameter = variable_new(g, "int", true);
    parameter.is_reference = strcmp(forms[form].kind, "mutator") == 0;
    print_named(g, forms[form].before_name, &function, forms[form].before_parameter);
    print_named(g, "", &parameter, forms[form].after_parameter);

    uint32_t outer_start = g->function_start;
    g->function_start = g->variable_count;
    Context inside = {.nesting = context.nesting,
                      .return_pattern = forms[form].return_pattern,
                      .may_yield = strcmp(forms[form].kind, "iterator") == 0};
    print_open(g);
    print_statements(g, inside, &parameter, forms[form].last_statement);
    g->indent--;
    print_text(g, forms[form].end);
    g->function_start = outer_start;

    print_named(g, "Note(", &function, forms[form].arguments);
    scope_add(g, function);
}

/* ---- The choice among them ---- */

typedef void Printer(Generator *g, Context context);

static void print_statement(Generator *g, Context context)
{
    /* One that is listed twice is twice as likely. */
    static Printer *const simple[] = {print_one_line, print_one_line,   print_one_line,
                                      print_one_line, print_one_line,   print_one_line,
                                      print_jump,     print_declaration};
    static Printer *const compound[] = {
        print_if,         print_if,       print_switch,        print_switch,        print_for,
        print_while,      print_do,       print_foreach,       print_foreach,       print_try,
        print_try,        print_try,      print_lock_or_using, print_lock_or_using, print_unchecked,
        print_directives, print_function, print_function,      print_function,      print_function};
    bool may_nest = g->statements_left > 0 && context.nesting < MOST_NESTING;
    if (g->statements_left > 0)
        g->statements_left--;
    if (may_nest && random_one_in(g, 2))
        compound[random_below(g, COUNT_OF(compound))](g, context);
    else
        simple[random_below(g, COUNT_OF(simple))](g, context);
}

void statement_print_case(Generator *g)
{
    g->variable_count = g->name_count = 0;
    g->statements_left = STATEMENTS_PER_CASE;
    print_open(g);

    /* From here on, there is a variable for every hole that asks for one. */
    const char *kinds = ALL_KINDS;
    for (Word kind; word_next(&kinds, &kind);) {
        char initializer[64];
        snprintf(initializer, sizeof initializer, " = %%%sConstant;\n", kind.text);
        declare(g, kind.text, initializer);
    }
    g->kind_count = g->variable_count;
    declare(g, "int", " = %nonzero;\n");
    uint32_t local_count = g->variable_count;
    scope_add(g, (Variable){.kind = {"function"}, .name = "Traced"});
    scope_add(g, (Variable){.kind = {"mutator"}, .name = "Triple"});
    scope_add(g, (Variable){.kind = {"iterator"}, .name = "Three"});

    while (g->statements_left > 0)
        print_statement(g, (Context){.return_pattern = "return %String;\n"});

    print_text(g, "return $\"");
    for (uint32_t i = 0; i < local_count; i++)
        print_named(g, i ? " {" : "{", &g->scope[i], "}");
    print_text(g, "\";\n");
    print_close(g);
}
