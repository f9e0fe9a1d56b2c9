/* survey.h: every object that the program can still reach, and by what name.
 *
 * A thin lock is recorded nowhere but in its object's header, so the only way to learn what a
 * thread holds is to look at every object. Unlike the collector, the survey knows the types, so
 * it can also say how the program would get there: `forks[2]`, or `account.owner`.
 */
#ifndef VM_SURVEY_H
#define VM_SURVEY_H

#include "bytecode/buffer.h"
#include "gc/object.h"

typedef struct {
    Buffer sightings;
} Survey;

/* The roster must be locked and every other thread safe, until the survey is freed.
 * If memory runs out, the survey covers what it had found by then. */
Survey survey_take(void);
void survey_free(Survey *survey);

size_t survey_count(const Survey *survey);
Object *survey_object(const Survey *survey, size_t index);

/* Returns survey_count if no object that the program can reach has this address. */
size_t survey_find(const Survey *survey, const void *address);

/* Writes a shortest path from a static, or failing that, from a local. Returns false, and writes
 * nothing, for an object that is only on an operand stack. */
bool survey_write_path(Buffer *out, const Survey *survey, size_t index);

#endif
