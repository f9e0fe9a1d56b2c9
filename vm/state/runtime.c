/* runtime.c: the one Runtime of the process. */
#include "vm/state/runtime.h"

Runtime runtime;
