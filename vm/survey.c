/* survey.c: a breadth-first walk, whose list of sightings is also its queue.
 *
 * It marks objects with the header bit that .NET reserves for its collector, and clears the marks
 * before it returns. That is relaxed, since no other thread is running.
 */
#include "vm/survey.h"

#include "bytecode/literal.h"
#include "vm/frame.h"
#include "vm/roster.h"
#include "vm/runtime.h"

#define LONGEST_PATH    6 /* Steps; the middle of a longer one is left out. */
#define LONGEST_LITERAL 40

typedef enum {
    VIA_STATIC,
    VIA_LITERAL,
    VIA_LOCAL,
    VIA_OPERAND,
    VIA_THREAD,
    VIA_FIELD,
    VIA_ELEMENT
} Via;

typedef struct {
    Object *object;
    Via via;
    uint32_t index; /* Of an element, or the id of a thread. */
    union {
        size_t holder;        /* The sighting of the object that has the field or element. */
        const Method *method; /* The one whose frame it is in. */
    };
    const Variable *variable;
} Sighting;

static const Sighting *sighting_at(const Survey *survey, size_t index)
{
    return (const Sighting *)survey->sightings.bytes + index;
}

size_t survey_count(const Survey *survey)
{
    return survey->sightings.length / sizeof(Sighting);
}

Object *survey_object(const Survey *survey, size_t index)
{
    return sighting_at(survey, index)->object;
}

size_t survey_find(const Survey *survey, const void *address)
{
    size_t index = 0;
    while (index < survey_count(survey) && survey_object(survey, index) != address)
        index++;
    return index;
}

static void sight(Survey *survey, const Type *type, Value value, Sighting sighting)
{
    if (!type_is_reference(type) || !value.object)
        return;
    Header *header = object_header(value.object);
    if (header_load(header) & HEADER_GC_RESERVED)
        return;
    sighting.object = value.object;
    buffer_add(&survey->sightings, &sighting, sizeof sighting);
    if (!survey->sightings.failed)
        atomic_fetch_or_explicit(header, HEADER_GC_RESERVED, memory_order_relaxed);
}

static void look_inside(Survey *survey, size_t holder)
{
    const Object *object = survey_object(survey, holder);
    const Type *type = object_type(object);
    if (type->kind == TYPE_ARRAY && type_is_reference(type->element)) {
        const Cell *elements = array_elements(object);
        for (uint32_t i = 0; i < array_length(object); i++)
            sight(survey, type->element, cell_load(&elements[i]),
                  (Sighting){.via = VIA_ELEMENT, .index = i, .holder = holder});
    }
    if (type->kind == TYPE_THREAD) {
        const ThreadObject *thread = (const ThreadObject *)object;
        Sighting part = {.via = VIA_THREAD, .index = thread->id};
        sight(survey, type, cell_load(&thread->name), part);
        sight(survey, type, cell_load(&thread->job), part);
    }
    for (; type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            const Variable *field = type->fields.items[i];
            sight(survey, field->type, cell_load(&object->fields[program_field_position(field)]),
                  (Sighting){.via = VIA_FIELD, .holder = holder, .variable = field});
        }
    }
}

/* Follows everything that has been sighted from `*done` on, and all that it leads to. */
static void follow(Survey *survey, size_t *done)
{
    while (*done < survey_count(survey))
        look_inside(survey, (*done)++);
}

/* Each gives better names than the next. */
typedef enum { OWN_LOCALS, LIBRARY_LOCALS, UNNAMED_VALUES } Pass;

static void sight_frame(Survey *survey, const Frame *frame, Pass pass)
{
    bool named = pass != UNNAMED_VALUES;
    const Function *function = op_function(frame->op);
    const Method *method = function->method;
    if (named && method_is_library(method) != (pass == LIBRARY_LOCALS))
        return;
    Sighting sighting = {.via = VIA_OPERAND, .method = method};
    for (uint32_t i = 0; i < method->locals.count; i++) {
        const Variable *local = sighting.variable = method->locals.items[i];
        sighting.via = local->name[0] == '$' ? VIA_OPERAND : VIA_LOCAL;
        if (named == (sighting.via == VIA_LOCAL))
            sight(survey, local->type, frame->slots[i], sighting);
    }
    sighting.via = VIA_OPERAND;
    for (const Stack *entry = op_instruction(frame->op)->stack; !named && entry->depth > 0;
         entry = entry->below) {
        const Value *slot = frame->slots + function->operand_slot + entry->depth - 1;
        if (slot < frame->top)
            sight(survey, entry->type, *slot, sighting);
    }
}

static void sight_frames(Survey *survey, Pass pass)
{
    for (uint32_t i = 0; i < roster_count(); i++) {
        const Thread *thread = roster_at(i);
        for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame))
            sight_frame(survey, &frame, pass);
        if (pass == UNNAMED_VALUES) {
            Sighting sighting = {.via = VIA_THREAD, .index = thread->sync.id};
            const Type *any = module_builtin(runtime.program.module, TYPE_OBJECT);
            sight(survey, any, (Value){.object = (Object *)thread->object}, sighting);
            sight(survey, any, (Value){.object = thread->exception}, sighting);
        }
    }
}

/* The roots that give the best names go first. */
Survey survey_take(void)
{
    const Program *program = &runtime.program;
    const Module *module = program->module;
    Survey survey = {0};
    size_t done = 0;
    for (uint32_t i = 0; i < module->statics.count; i++) {
        const Variable *variable = module->statics.items[i];
        sight(&survey, variable->type, cell_load(program->statics.items[i]),
              (Sighting){.via = VIA_STATIC, .variable = variable});
    }
    follow(&survey, &done);
    for (uint32_t i = 0; i < module->literals.count; i++)
        sight(&survey, module_builtin(module, TYPE_STRING),
              (Value){.object = program->literals.items[i]}, (Sighting){.via = VIA_LITERAL});
    for (Pass pass = OWN_LOCALS; pass <= UNNAMED_VALUES; pass++) {
        sight_frames(&survey, pass);
        follow(&survey, &done);
    }

    for (size_t i = 0; i < done; i++)
        atomic_fetch_and_explicit(object_header(survey_object(&survey, i)), ~HEADER_GC_RESERVED,
                                  memory_order_relaxed);
    return survey;
}

void survey_free(Survey *survey)
{
    buffer_free(&survey->sightings);
}

static void write_name(Buffer *out, const char *name)
{
    Span written = name_as_written(name);
    buffer_add(out, written.start, written.length);
}

static void write_root(Buffer *out, const Sighting *root)
{
    if (root->via == VIA_LITERAL) {
        size_t length = (size_t)array_length(root->object);
        literal_write_quoted(out, array_elements(root->object),
                             length < LONGEST_LITERAL ? length : LONGEST_LITERAL, '"');
    } else if (root->via == VIA_THREAD) {
        buffer_printf(out, "thread %u's %s", root->index,
                      type_name(object_type(root->object)).text);
    } else if (root->via == VIA_STATIC) {
        write_name(out, root->variable->name);
    } else {
        write_name(out, root->method->name);
        buffer_add_text(out, "'s ");
        write_name(out, root->via == VIA_LOCAL ? root->variable->name : "unnamed value");
    }
}

bool survey_write_path(Buffer *out, const Survey *survey, size_t index)
{
    const Sighting *steps[LONGEST_PATH];
    size_t count = 0;
    const Sighting *at = sighting_at(survey, index);
    for (; at->via == VIA_FIELD || at->via == VIA_ELEMENT; at = sighting_at(survey, at->holder))
        if (count++ < LONGEST_PATH)
            steps[count - 1] = at;

    if (at->via == VIA_OPERAND && count == 0)
        return false;
    write_root(out, at);
    if (count > LONGEST_PATH) {
        buffer_printf(out, ".(%zu steps)", count - LONGEST_PATH);
        count = LONGEST_PATH;
    }
    while (count-- > 0) {
        if (steps[count]->via == VIA_ELEMENT) {
            buffer_printf(out, "[%u]", steps[count]->index);
        } else if (!type_is_cell(steps[count]->variable->owner)) {
            buffer_add_char(out, '.');
            write_name(out, steps[count]->variable->name);
        }
    }
    return true;
}
