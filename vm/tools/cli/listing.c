/* listing.c: a program's bytecode or its errors, as JSON. docs/commands.md lists the fields. */
#include "vm/tools/cli/listing.h"

#include <stdlib.h>

#include "vm/tools/trace/json.h"
#include "vm/tools/write/disassembler.h"

static json_t *list_code(const Method *method)
{
    bool *has_label = disassemble_find_labels(method);
    json_t *code = has_label ? json_array() : NULL;
    for (uint32_t i = 0; code && i < method->length; i++) {
        const Instruction *instruction = &method->code[i];
        Buffer text = {0};
        if (i + 1 < method->length)
            disassemble_instruction(&text, instruction);
        else
            buffer_add_text(&text, ".end");
        json_t *entry = json_pack("{s:o,s:I,s:i}", "text", json_text(span_in(&text)), "line",
                                  (json_int_t)instruction->place.line, "depth",
                                  (int)disassemble_depth(instruction));
        if (has_label[i])
            json_object_set_new(entry, "label", json_sprintf("L%u", i));
        json_array_append_new(code, entry);
        buffer_free(&text);
    }
    free(has_label);
    return code;
}

static void write_listing(Buffer *out, json_t *listing)
{
    json_write(out, listing);
    buffer_add_char(out, '\n');
}

void listing_write_code(Buffer *out, const Module *module)
{
    json_t *methods = json_array();
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        if (method_is_library(method) || method_is_native(method) || !method->place.line)
            continue;
        Buffer signature = {0};
        disassemble_signature(&signature, method);
        json_t *entry =
            json_pack("{s:o,s:o,s:o}", "signature", json_text(span_in(&signature)), "file",
                      json_text(span_of(method->file)), "code", list_code(method));
        out->failed |= json_array_append_new(methods, entry) != 0;
        buffer_free(&signature);
    }
    write_listing(out, json_pack("{s:[],s:o}", "errors", "methods", methods));
}

void listing_write_errors(Buffer *out, const Sources *sources, const Diagnostic *error)
{
    json_t *errors = json_array();
    SourceFile file;
    const Diagnostic *one;
    for (uint32_t i = 0; (one = sources_error_at(sources, error, i, &file)); i++) {
        Place place = one->place;
        json_array_append_new(
            errors, json_pack("{s:o,s:I,s:I,s:o}", "file", json_text(span_of(file.name)), "line",
                              (json_int_t)place.line, "column", (json_int_t)place.column, "message",
                              json_text(span_of(one->message))));
    }
    write_listing(out,
                  json_pack("{s:o,s:[],s:s*}", "errors", errors, "methods", "note", error->note));
}
