/* runtime.c: the one Runtime of the process. */
#include "vm/runtime.h"

Runtime runtime;
