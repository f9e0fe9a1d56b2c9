/* step.c: the `syncvm step` command, which vm/tools/step/stepper.h describes. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "vm/tools/cli/commands.h"
#include "vm/tools/step/stepper.h"
#include "vm/tools/terminal/messages.h"
#include "vm/tools/terminal/output.h"

int step_program(Module *module, const Arguments *arguments)
{
    StepRequest request = {.token = arguments->replay,
                           .model = arguments->has_model ? &arguments->model : NULL,
                           .at = arguments->replay && !arguments->has_at ? STEPPER_TO_END
                                                                         : arguments->at,
                           .next = arguments->next_thread};
    Buffer text = {0};
    StepProblem problem = stepper_run(&text, module, arguments->runtime, request);
    if (!problem.reason && text.failed)
        problem = (StepProblem){"write the state", strerror(ENOMEM)};
    if (problem.reason)
        messages_cannot(problem.what, problem.reason);
    else
        output_write(STDOUT_FILENO, text.bytes, text.length);
    buffer_free(&text);
    return problem.reason ? STATUS_REFUSED : messages_check_output(0);
}
