/* host.c: the variable that holds the host in use. host_native.c has the usual value. */
#include "sync/host.h"

Host host;
