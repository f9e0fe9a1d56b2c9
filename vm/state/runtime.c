/* runtime.c: defines the global `runtime`, which runtime.h describes. */
#include "vm/state/runtime.h"

Runtime runtime;
