/* statement.c: random control flow that always compiles and always ends.
 *
 * Every variable is given a value where it is declared. Every loop has a counter that nothing else
 * may assign. A function becomes visible only after its body, so none can call itself.
 */
#include "generator.h"

#define STATEMENTS_PER_CASE 12
#define MOST_NESTING        3

/* What the enclosing statements allow. */
typedef struct {
    uint32_t nesting;
    const char *return_pattern; /* NULL in a finally block, which no jump may leave. */
    bool may_break;
    bool may_continue;
    bool may_rethrow;
    bool sees_ref_parameter; /* No lambda or local function may capture one. */
} Context;

typedef struct {
    const char *name;
    const char *initializer;
    const char *constant;
} Type;

static const Type types[] = {
    {"int", " = %ToInt;\n", " = %intConstant;\n"},
    {"long", " = %ToLong;\n", " = %longConstant;\n"},
    {"double", " = %ToDouble;\n", " = %doubleConstant;\n"},
    {"bool", " = %Bool;\n", " = %boolConstant;\n"},
    {"char", " = %Char;\n", " = %charConstant;\n"},
    {"string", " = %Clipped;\n", " = %stringConstant;\n"},
    {"Hue", " = %Hue;\n", " = %hueConstant;\n"},
    {"object", " = %ToObject;\n", " = `1 5 -8 2L 0.5 'c' true Word Hue.Red null`;\n"},
};

static void print_statement(Generator *g, Context context);

static void print_named(Generator *g, const char *before, const Variable *variable,
                        const char *pattern)
{
    print_text(g, before);
    print_text(g, variable->name);
    expression_print(g, pattern);
}

static void declare(Generator *g, const char *type, const char *initializer)
{
    Variable variable = variable_new(g, type, true);
    print_text(g, type);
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
    for (uint32_t count = 1 + random_below(g, 2); count > 0; count--)
        print_statement(g, context);
    expression_print(g, last);
    g->variable_count = outer_count;
}

static void print_block(Generator *g, Context context, const Variable *own)
{
    print_open(g);
    print_statements(g, context, own, "");
    print_close(g);
}

/* ---- Statements that hold no others ---- */

static void print_effect(Generator *g, Context context)
{
    (void)context;
    expression_print(g, random_one_in(g, 2) ? "%effect;\n" : "Note(%Any);\n");
}

static void print_declaration(Generator *g, Context context)
{
    (void)context;
    const Type *type = &types[random_below(g, COUNT_OF(types))];
    declare(g, type->name, type->initializer);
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

/* The lambda is called after the case has ended, and shows which variables it shared. */
static void print_deferred(Generator *g, Context context)
{
    if (context.sees_ref_parameter)
        print_effect(g, context);
    else
        expression_print(g, "later.Add(() => $int + \":\" + (%Any));\n");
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
        {"switch (%char)\n", {"case 'a': case 'b':\n", "case 'Z':\n", "case '\\u0030':\n"}},
        {"switch (%string)\n", {"case null: case \"\":\n", "case Word:\n", "case \"ab\":\n"}},
        {"switch (%hue)\n", {"case 0:\n", "case Hue.Red: case Hue.Blue:\n", "case (Hue)2:\n"}},
    };
    uint32_t form = random_below(g, COUNT_OF(forms));
    uint32_t default_at = random_below(g, 4); /* At 3, there is none. */
    expression_print(g, forms[form].head);
    print_open(g);
    context.may_break = true;
    for (uint32_t i = 0; i < COUNT_OF(forms[form].labels); i++) {
        print_text(g, i == default_at ? "default:\n" : forms[form].labels[i]);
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
    static const struct {
        const char *type;
        const char *source;
    } forms[] = {
        {"int", " in `ints list chars`)\n"},       {"int", " in new[] { %Int, %Int })\n"},
        {"long", " in `grid[0] grid[1] ints`)\n"}, {"double", " in doubles)\n"},
        {"char", " in `Word chars \"ab\"`)\n"},    {"object", " in `things ints`)\n"},
    };
    uint32_t form = random_below(g, COUNT_OF(forms));
    Variable element = variable_new(g, forms[form].type, false);
    print_text(g, "foreach (");
    print_text(g, element.kind);
    print_named(g, " ", &element, forms[form].source);
    print_loop_body(g, context, &element);
}

/* ---- Protected regions ---- */

static void print_try(Generator *g, Context context)
{
    /* A class comes before its base, as C# demands. */
    static const char *const handlers[] = {
        "catch (`Worse DivideByZeroException InvalidCastException`)\n",
        "catch (`Fault NullReferenceException IndexOutOfRangeException`)\n",
        "`catch catch(Exception)`\n",
    };
    print_text(g, "try\n");
    print_open(g);
    print_statements(g, context, NULL,
                     random_one_in(g, 2) ? "if (%bool) throw new `Fault Worse`();\n" : "");
    print_close(g);

    Context in_handler = context;
    in_handler.may_rethrow = true;
    bool has_handler = false;
    for (uint32_t i = 0; i < COUNT_OF(handlers); i++) {
        if (random_one_in(g, 2)) {
            expression_print(g, handlers[i]);
            print_block(g, in_handler, NULL);
            has_handler = true;
        }
    }
    if (!has_handler || random_one_in(g, 2)) {
        Context in_finally = {.nesting = context.nesting,
                              .sees_ref_parameter = context.sees_ref_parameter};
        print_text(g, "finally\n");
        print_block(g, in_finally, NULL);
    }
}

static void print_lock(Generator *g, Context context)
{
    expression_print(g, "lock (%box)\n");
    print_block(g, context, NULL);
}

/* ---- Functions ---- */

/* A "function" takes an int, and a "mutator" a reference to one. Both return an int. */
static void print_function(Generator *g, Context context)
{
    if (context.sees_ref_parameter) {
        print_effect(g, context);
        return;
    }
    bool is_lambda = random_one_in(g, 2);
    bool takes_ref = !is_lambda && random_one_in(g, 2);
    Variable function = variable_new(g, takes_ref ? "mutator" : "function", false);
    Variable parameter = variable_new(g, "int", true);
    if (is_lambda) {
        print_named(g, "Func<int, int> ", &function, " = ");
        print_named(g, "", &parameter, " =>\n");
    } else {
        print_named(g, "int ", &function, takes_ref ? "(ref " : "(");
        print_named(g, "int ", &parameter, ")\n");
    }
    Context inside = {.nesting = context.nesting,
                      .return_pattern = "return %ToInt;\n",
                      .sees_ref_parameter = takes_ref};
    print_open(g);
    print_statements(g, inside, &parameter, inside.return_pattern);
    g->indent--;
    print_text(g, is_lambda ? "};\n" : "}\n");

    print_named(g, "Note(", &function, takes_ref ? "(ref %intVariable));\n" : "(%ToInt));\n");
    scope_add(g, function);
}

/* ---- The choice among them ---- */

typedef void Printer(Generator *g, Context context);

static void print_statement(Generator *g, Context context)
{
    /* One that is listed twice is twice as likely. */
    static Printer *const simple[] = {print_effect, print_effect,      print_effect,  print_effect,
                                      print_jump,   print_declaration, print_deferred};
    static Printer *const compound[] = {print_if,    print_if,   print_switch,   print_for,
                                        print_while, print_do,   print_foreach,  print_try,
                                        print_try,   print_lock, print_function, print_function};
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
    for (uint32_t i = 0; i < COUNT_OF(types); i++)
        declare(g, types[i].name, types[i].constant);
    declare(g, "int", " = %nonzero;\n");
    uint32_t local_count = g->variable_count;
    scope_add(g, (Variable){.kind = "function", .name = "Traced"});
    scope_add(g, (Variable){.kind = "mutator", .name = "Triple"});

    while (g->statements_left > 0)
        print_statement(g, (Context){.return_pattern = "return %String;\n"});

    print_text(g, "return $\"");
    for (uint32_t i = 0; i < local_count; i++)
        print_named(g, i ? " {" : "{", &g->scope[i], "}");
    print_text(g, "\";\n");
    print_close(g);
}
