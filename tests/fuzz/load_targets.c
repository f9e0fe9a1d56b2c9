/* load_targets.c: the three readers. Each must refuse properly, or make a module that survives
 * being stored and listed. */
#include "bytecode/binary/sbc.h"
#include "bytecode/csharp/compiler.h"
#include "bytecode/load.h"
#include "bytecode/support/source.h"
#include "bytecode/verifier/verifier.h"
#include "tests/fuzz/target.h"
#include "vm/tools/write/disassembler.h"
#include "vm/tools/write/sbc_write.h"

static Module *must_load(const char *name, const Buffer *file)
{
    Sources sources = {.name = name};
    Diagnostic error;
    Module *module =
        sources_add(&sources, name, span_in(file), &error) ? load_module(&sources, &error) : NULL;
    REQUIRE(module, "%s:%u: %s", name, error.place.line, error.message);
    sources_free(&sources);
    return module;
}

/* Frees the module. Returns false for NULL. */
static bool check_round_trip(Module *module, bool is_compiled)
{
    if (!module)
        return false;
    Buffer binary = {0};
    sbc_write(&binary, module);
    Module *stored = must_load("stored.sbc", &binary);
    Buffer again = {0};
    sbc_write(&again, stored);
    require_same(&binary, &again, "a stored module must be written back the same");

    Buffer listing = {0};
    disassemble(&listing, stored);
    Module *listed = must_load("listed.sasm", &listing);
    buffer_clear(&again);
    disassemble(&again, listed);
    require_same(&listing, &again, "a listing must assemble to the same program");

    buffer_clear(&again);
    disassemble(&again, module);
    if (is_compiled) /* Its listing also has the source, as comments. */
        module_free(must_load("compiled.sasm", &again));
    else
        require_same(&again, &listing, "storing a module must not change it");

    buffer_free(&binary);
    buffer_free(&again);
    buffer_free(&listing);
    module_free(module);
    module_free(stored);
    module_free(listed);
    return true;
}

/* The assembler */

static bool check_script(Span input)
{
    return check_round_trip(load_input("input.sasm", input), false);
}

static void gather_scripts(Seeds *seeds)
{
    seeds_add_samples(seeds, ".sasm");
}

const FuzzTarget assembler_target = {"assembler", check_script, gather_scripts, 20000};

/* The binary module */

/* The header is made to agree with the body, or no change would get past the checksum. */
static bool check_binary(Span input)
{
    Buffer file = {0};
    span_write(&file, input);
    if (file.length >= SBC_BODY_AT) {
        Span body = {file.bytes + SBC_BODY_AT, file.length - SBC_BODY_AT};
        uint32_t checksum = sbc_checksum(body);
        for (int i = 0; i < 4; i++) {
            file.bytes[SBC_LENGTH_AT + i] = (char)(body.length >> (8 * i));
            file.bytes[SBC_CHECKSUM_AT + i] = (char)(checksum >> (8 * i));
        }
    }
    Module *module = load_input("input.sbc", span_in(&file));
    buffer_free(&file);
    return check_round_trip(module, false);
}

static void gather_binaries(Seeds *seeds)
{
    Seeds scripts = {0};
    gather_scripts(&scripts);
    for (uint32_t i = 0; i < scripts.inputs.count; i++) {
        Module *module = load_input("seed.sasm", scripts.inputs.items[i]);
        Buffer binary = {0};
        if (module)
            sbc_write(&binary, module);
        seeds_add(seeds, span_in(&binary));
        buffer_free(&binary);
        module_free(module);
    }
    arena_free(&scripts.arena);
}

const FuzzTarget sbc_target = {"sbc", check_binary, gather_binaries, 20000};

/* C# */

/* The stages are called one by one, since load_module does not say which of them refused. */
static Module *compile(Module *module, CsharpSession *session, Span text, CsharpMode mode)
{
    Arena scratch = {0};
    Diagnostic error;
    ModuleMark mark = module_mark(module);
    module_set_file(module, "input.cs");
    Sources sources = {.name = "input.cs"};
    bool is_accepted = sources_add(&sources, sources.name, text, &error) &&
                       csharp_compile(module, session, &sources, mode, &scratch, &error);
    if (is_accepted) {
        REQUIRE(verify_methods(module, module->file_start.methods, &scratch, &error) &&
                    (mode != CSHARP_PROGRAM || verify_entry(module, &error)),
                "it compiles, but does not verify: line %u: %s", error.place.line, error.message);
    } else {
        check_refusal(&error, text);
        module_undo(module, mark);
    }
    arena_free(&scratch);
    sources_free(&sources);
    return is_accepted ? module : NULL;
}

/* As the REPL does: lines pile up until they are finished, and an error does not end the session.
 */
static void type_at_prompt(Module *module, Span text)
{
    CsharpSession session = {0};
    for (const char *start = text.start; text.length > 0;) {
        span_take_until(&text, "\n");
        span_take_char(&text, '\n');
        Span typed = {start, (size_t)(text.start - start)};
        if (!csharp_is_unfinished(typed)) {
            compile(module, &session, typed, CSHARP_LINE);
            start = text.start;
        }
    }
}

static bool check_csharp(Span input)
{
    Buffer text = {0};
    span_write(&text, input);
    Module *module = load_empty_module();
    Diagnostic error;
    bool is_accepted = false;
    if (!source_decode(&text, &error))
        check_refusal(&error, span_in(&text));
    else if (text.length % 8 == 0) /* Any rule would do that picks some, and always the same. */
        type_at_prompt(module, span_in(&text));
    else
        is_accepted = check_round_trip(compile(module, NULL, span_in(&text), CSHARP_PROGRAM), true);
    if (!is_accepted)
        module_free(module);
    buffer_free(&text);
    return is_accepted;
}

static void gather_csharp(Seeds *seeds)
{
    seeds_add_samples(seeds, ".cs");
}

const FuzzTarget csharp_target = {"csharp", check_csharp, gather_csharp, 500};
