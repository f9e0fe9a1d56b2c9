/* listing.c: choosing the Listing that goes with the collector. */
#include "vm/tools/heap/listing.h"

#include "vm/state/runtime.h"

#ifndef USUAL_LISTING /* A sanitizer build defines it as never_free_listing. */
#define USUAL_LISTING boehm_listing
#endif

const Listing *listing;

void listing_open(void)
{
    listing = runtime.options.precise_collector ? &precise_listing : &USUAL_LISTING;
    if (listing->open)
        listing->open();
}
