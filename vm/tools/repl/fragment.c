/* fragment.c: making the tiny methods that each run one line typed at the prompt. */
#include "vm/tools/repl/fragment.h"

#include "bytecode/assembler/parts.h"
#include "bytecode/verifier/verifier.h"

/* The arguments and the result, in a struct so that they can pass through arena_guard. The code is
 * a call of `callee` if there is one, and otherwise `line`. */
typedef struct {
    Module *module;
    Method *scope;
    const Stack *stack;
    Diagnostic *error;
    Span line;
    const Method *callee;
    Arena scratch;
    Method *fragment;
} Request;

/* Makes `call CALLEE; ret` the method's code. */
static void set_code_to_call(Module *module, Method *method, const Method *callee)
{
    Instruction code[] = {{.opcode = OP_CALL, .place = PLACE_START, .method = callee},
                          {.opcode = OP_RET, .place = PLACE_START}};
    method->code = arena_copy(&module->arena, code, sizeof code);
    method->length = sizeof code / sizeof *code;
}

/* Whether the current word makes sense only inside a method, and so not as a line of the REPL. */
static bool needs_a_method(const Assembler *a)
{
    Opcode opcode = a->lexer.token.kind == TOKEN_WORD ? opcode_named(a->lexer.token.text) : OP_NOP;
    if (opcode == OPCODE_COUNT)
        return assembler_is_at(a, ".lock");
    return opcode == OP_TRY || opcode == OP_RET || opcode_ends_part(opcode) ||
           opcode_info[opcode].operand == OPERAND_LABEL;
}

/* Makes the line, an instruction or a .local, the code of the scope. */
static bool set_code_to_line(Request *request)
{
    Assembler a = {request->module, &request->scratch, request->error,
                   .lexer = lexer_start(request->line, request->error)};
    if (!assemble_start_of_plain_line(&a))
        return false;
    return needs_a_method(&a) ? assembler_refuse_word(&a)
                              : assemble_single_line(&a, request->scope);
}

static bool read_fragment(void *context)
{
    Request *request = context;
    if (request->callee)
        set_code_to_call(request->module, request->scope, request->callee);
    else if (!set_code_to_line(request))
        return false;
    /* The next line overwrites the scope's code, but a stack trace may still refer to this line's.
     * So each fragment is a copy of the scope. */
    request->fragment = arena_copy(&request->module->arena, request->scope, sizeof(Method));
    request->fragment->is_fragment = true;
    return verify_fragment(request->module, request->fragment, request->stack, &request->scratch,
                           request->error);
}

static const Method *make_fragment(Request request)
{
    ModuleMark mark = module_mark(request.module);
    uint32_t local_count = request.scope->locals.count;
    bool out_of_memory;
    bool is_made = arena_guard(read_fragment, &request, &out_of_memory);
    arena_free(&request.scratch);
    if (is_made)
        return request.fragment;
    if (out_of_memory)
        diagnostic_set(request.error, PLACE_START, "out of memory while reading the line");
    module_undo(request.module, mark);
    request.scope->locals.count = local_count; /* The line may have been a .local. */
    return NULL;
}

const Method *fragment_of_line(Module *module, Method *scope, Span line, const Stack *stack,
                               Diagnostic *error)
{
    return make_fragment((Request){module, scope, stack, error, .line = line});
}

const Method *fragment_of_call(Module *module, Method *scope, const Method *callee,
                               const Stack *stack, Diagnostic *error)
{
    return make_fragment((Request){module, scope, stack, error, .callee = callee});
}
