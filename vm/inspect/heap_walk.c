/* heap_walk.c: a breadth-first walk, whose list of sightings is also its queue.
 *
 * It marks objects with the header bit that .NET reserves for its collector, and clears the marks
 * before it returns. That is relaxed, since no other thread is running. A glance marks nothing: it
 * may meet an object many times, and only its limit keeps it from going round in circles.
 */
#include "vm/inspect/heap_walk.h"

#include "vm/inspect/frame.h"
#include "vm/inspect/value_text.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"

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

static bool has_found(const Survey *survey)
{
    return survey_count(survey) > 0 &&
           survey_object(survey, survey_count(survey) - 1) == survey->wanted;
}

static bool is_over(const Survey *survey)
{
    return survey->wanted && (survey->looks_left == 0 || has_found(survey));
}

static bool may_look(Survey *survey)
{
    if (is_over(survey))
        return false;
    survey->looks_left -= survey->wanted != NULL;
    return true;
}

static void sight(Survey *survey, const Type *type, Value value, Sighting sighting)
{
    if (!type_is_reference(type) || !may_look(survey) || !value.object)
        return;
    sighting.object = value.object;
    if (survey->wanted) {
        buffer_add(&survey->sightings, &sighting, sizeof sighting);
        return;
    }
    Header *header = object_header(value.object);
    if (header_load(header) & HEADER_GC_RESERVED)
        return;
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
        for (uint32_t i = 0; i < array_length(object) && !is_over(survey); i++)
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
    for (; *done < survey_count(survey); ++*done)
        if (!is_over(survey))
            look_inside(survey, *done);
}

/* Each gives better names than the next. One thread's `from` may well be another's `to`. */
typedef enum { OWN_LOCALS, OWN_PARAMETERS, LIBRARY_LOCALS, UNNAMED_VALUES } Pass;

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
        bool is_due = pass != (i < method->parameter_count ? OWN_LOCALS : OWN_PARAMETERS);
        if (is_due && named == (sighting.via == VIA_LOCAL))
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

static void sight_frames(Survey *survey, const Thread *thread, Pass pass)
{
    for (Frame frame = frame_innermost(thread); frame_exists(&frame) && may_look(survey);
         frame_to_caller(&frame))
        sight_frame(survey, &frame, pass);
    if (pass == UNNAMED_VALUES) {
        Sighting sighting = {.via = VIA_THREAD, .index = thread->sync.id};
        const Type *any = module_builtin(runtime.program.module, TYPE_OBJECT);
        sight(survey, any, (Value){.object = (Object *)thread->object}, sighting);
        sight(survey, any, (Value){.object = thread->exception}, sighting);
    }
}

static void sight_statics(Survey *survey)
{
    const Variables *statics = &runtime.program.module->statics;
    for (uint32_t i = 0; i < statics->count && !is_over(survey); i++)
        sight(survey, statics->items[i]->type, cell_load(runtime.program.statics.items[i]),
              (Sighting){.via = VIA_STATIC, .variable = statics->items[i]});
}

static void sight_literals(Survey *survey)
{
    const Program *program = &runtime.program;
    for (uint32_t i = 0; i < program->literals.count && !is_over(survey); i++)
        sight(survey, module_builtin(program->module, TYPE_STRING),
              (Value){.object = program->literals.items[i]}, (Sighting){.via = VIA_LITERAL});
}

/* The roots that give the best names go first. */
Survey survey_take(void)
{
    Survey survey = {0};
    size_t done = 0;
    sight_statics(&survey);
    follow(&survey, &done);
    sight_literals(&survey);
    for (Pass pass = OWN_LOCALS; pass <= UNNAMED_VALUES; pass++) {
        for (uint32_t i = 0; i < roster_count(); i++)
            sight_frames(&survey, roster_at(i), pass);
        follow(&survey, &done);
    }

    for (size_t i = 0; i < done; i++)
        atomic_fetch_and_explicit(object_header(survey_object(&survey, i)), ~HEADER_GC_RESERVED,
                                  memory_order_relaxed);
    return survey;
}

Survey survey_glance(const Thread *self, const Object *wanted, size_t looks)
{
    Survey survey = {.wanted = wanted, .looks_left = looks};
    size_t done = 0;
    if (object_type(wanted)->kind == TYPE_STRING)
        sight_literals(&survey);
    sight_statics(&survey);
    follow(&survey, &done);

    /* A sleeper's frames keep still, and so do everyone's where threads take turns. */
    for (Pass pass = OWN_LOCALS; pass <= OWN_PARAMETERS; pass++) {
        survey.looks_left = looks;
        for (uint32_t i = 0; i < roster_count() && may_look(&survey); i++)
            if (roster_at(i) == self || roster_at(i)->wait || host.is_deterministic)
                sight_frames(&survey, roster_at(i), pass);
        follow(&survey, &done);
    }
    return survey;
}

void survey_free(Survey *survey)
{
    buffer_free(&survey->sightings);
}

static void write_root(Buffer *out, const Sighting *root, PathStyle style)
{
    if (root->via == VIA_LITERAL) {
        text_write_quoted(out, root->object, LONGEST_LITERAL);
    } else if (root->via == VIA_STATIC) {
        const char *name = root->variable->name;
        span_write(out, style == PATH_BRIEF ? name_without_class(name) : name_as_written(name));
    } else if (root->via == VIA_THREAD) {
        if (style == PATH_FULL)
            buffer_printf(out, "thread %u's ", root->index);
        buffer_add_text(out, type_name(object_type(root->object)).text);
    } else {
        if (style == PATH_FULL) {
            span_write(out, name_as_written(root->method->name));
            buffer_add_text(out, "'s ");
        }
        span_write(
            out, name_as_written(root->via == VIA_LOCAL ? root->variable->name : "unnamed value"));
    }
}

bool survey_write_path(Buffer *out, const Survey *survey, size_t index, PathStyle style)
{
    const Sighting *steps[LONGEST_PATH];
    size_t count = 0;
    const Sighting *at = sighting_at(survey, index);
    for (; at->via == VIA_FIELD || at->via == VIA_ELEMENT; at = sighting_at(survey, at->holder))
        if (count++ < LONGEST_PATH)
            steps[count - 1] = at;

    if (at->via == VIA_OPERAND && count == 0)
        return false;
    write_root(out, at, style);
    if (count > LONGEST_PATH) {
        buffer_printf(out, ".(%zu steps)", count - LONGEST_PATH);
        count = LONGEST_PATH;
    }
    while (count-- > 0) {
        if (steps[count]->via == VIA_ELEMENT) {
            buffer_printf(out, "[%u]", steps[count]->index);
        } else if (!type_is_cell(steps[count]->variable->owner)) {
            buffer_add_char(out, '.');
            span_write(out, name_as_written(steps[count]->variable->name));
        }
    }
    return true;
}
