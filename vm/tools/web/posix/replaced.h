/* replaced.h: the POSIX functions that this folder replaces.
 *
 * vm/tools/web/posix/ gives syncvm, in a browser, what an operating system gives it elsewhere. A
 * page that is opened from a file has no shared memory, and so no real threads; and it may never
 * block. Emscripten's libc does the rest, and keeps files in memory.
 *
 *     process.c     what JavaScript calls: main, more work, input, Ctrl-C
 *     browser.h     what calls JavaScript
 *     coroutine.h   stacks that can be switched, and <ucontext.h>
 *     green_thread.h  threads that take turns on those stacks; the clock
 *     pthread.c     <pthread.h>, on green threads
 *     descriptor.h  the standard streams, pipes and poll
 *     signal.c      sigaction and raise
 *     boehm.c       what the collector must know about green threads
 *     editor.c      vm/tools/terminal/editor.h, for a terminal in the page
 *     unavailable.c the commands that need a real process
 *
 * The browser's build includes this file ahead of each of ours. Each line gives a function another
 * name for the linker, so that calls of it reach our definition and not libc's.
 */
#ifndef VM_TOOLS_WEB_POSIX_REPLACED_H
#define VM_TOOLS_WEB_POSIX_REPLACED_H

#pragma redefine_extname makecontext web_makecontext
#pragma redefine_extname getcontext web_getcontext
#pragma redefine_extname swapcontext web_swapcontext

#pragma redefine_extname clock_gettime web_clock_gettime
#pragma redefine_extname nanosleep web_nanosleep
#pragma redefine_extname usleep web_usleep
#pragma redefine_extname sched_yield web_sched_yield
#pragma redefine_extname sysconf web_sysconf

#pragma redefine_extname pthread_create web_pthread_create
#pragma redefine_extname pthread_join web_pthread_join
#pragma redefine_extname pthread_self web_pthread_self
#pragma redefine_extname pthread_getspecific web_pthread_getspecific
#pragma redefine_extname pthread_setspecific web_pthread_setspecific
#pragma redefine_extname pthread_mutex_lock web_pthread_mutex_lock
#pragma redefine_extname pthread_mutex_trylock web_pthread_mutex_trylock
#pragma redefine_extname pthread_mutex_unlock web_pthread_mutex_unlock
#pragma redefine_extname pthread_cond_init web_pthread_cond_init
#pragma redefine_extname pthread_cond_wait web_pthread_cond_wait
#pragma redefine_extname pthread_cond_timedwait web_pthread_cond_timedwait
#pragma redefine_extname pthread_cond_signal web_pthread_cond_signal
#pragma redefine_extname pthread_cond_broadcast web_pthread_cond_broadcast

#pragma redefine_extname pipe web_pipe
#pragma redefine_extname read web_read
#pragma redefine_extname write web_write
#pragma redefine_extname close web_close
#pragma redefine_extname poll web_poll
#pragma redefine_extname isatty web_isatty
#pragma redefine_extname tcgetattr web_tcgetattr
#pragma redefine_extname ioctl web_ioctl

#pragma redefine_extname sigaction web_sigaction
#pragma redefine_extname signal web_signal
#pragma redefine_extname raise web_raise

#endif
