/* collector.c: the collector in use. It is apart from heap.c so that mutator.c need not call that.
 */
#include "gc/collector.h"

const Collector *collector;

void heap_between_collections(void (*look)(void *context), void *context)
{
    collector->between_collections(look, context);
}
