/* descriptor.h: the standard streams and pipes, on which a green thread can wait. */
#ifndef VM_TOOLS_WEB_POSIX_DESCRIPTOR_H
#define VM_TOOLS_WEB_POSIX_DESCRIPTOR_H

#include <stddef.h>

/* Standard input is a pipe, and these two are its other end. */
void descriptor_add_input(const char *bytes, size_t length);
void descriptor_end_input(void);

#endif
