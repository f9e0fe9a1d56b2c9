/* browser.c: EM_JS defines a C function whose body is JavaScript. A pointer is an index into
 * HEAPU8, and `Module.browser` is the object that launch.ts passes in. */
#include "vm/tools/web/posix/browser.h"

#include <emscripten.h>

/* clang-format off */
EM_JS(bool, browser_has_terminal, (void), { return Module.browser.isTerminal; })
EM_JS(void, browser_write, (int descriptor, const void *bytes, size_t length), {
    Module.browser.write(descriptor, HEAPU8.subarray(bytes, bytes + length));
})
EM_JS(void, browser_prompt, (const char *prompt, const char *words), {
    Module.browser.prompt(UTF8ToString(prompt), UTF8ToString(words));
})
EM_JS(void, browser_abandon_prompt, (void), { Module.browser.abandonPrompt(); })
EM_JS(void, browser_want_input, (void), { Module.browser.wantInput(); })
EM_JS(void, browser_resume_after, (double milliseconds), { Module.browser.resumeAfter(milliseconds); })
EM_JS(void, browser_exit, (int status), { Module.browser.exit(status); })
EM_JS(void, browser_die_of_signal, (void), { Module.browser.dieOfSignal(); })
