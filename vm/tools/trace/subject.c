/* subject.c: a hash table with chains, and reference counts. */
#include "vm/tools/trace/subject.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_BUCKETS 256u

static Party **buckets;
static size_t bucket_count, party_count;

static Party **bucket_of(uintptr_t key)
{
    return &buckets[(key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & (bucket_count - 1)];
}

static void link_in(Party *party)
{
    party->next = *bucket_of(party->key);
    *bucket_of(party->key) = party;
}

static bool grow(void)
{
    size_t old_count = bucket_count;
    size_t count = old_count ? 2 * old_count : FIRST_BUCKETS;
    Party **old = buckets;
    Party **larger = calloc(count, sizeof(Party *));
    if (!larger)
        return false;
    buckets = larger;
    bucket_count = count;
    for (size_t i = 0; i < old_count; i++) {
        for (Party *party = old[i], *next; party; party = next) {
            next = party->next;
            link_in(party);
        }
    }
    free(old);
    return true;
}

Party *party_find(uintptr_t key)
{
    Party *party = buckets ? *bucket_of(key) : NULL;
    while (party && party->key != key)
        party = party->next;
    return party;
}

Party *party_new(uintptr_t key, const char *name)
{
    Party *party = malloc(sizeof *party);
    if (!party)
        return NULL;
    *party = (Party){strdup(name), .key = key, .uses = 1};
    if (!party->name || (key && party_count == bucket_count && !grow())) {
        party_release(party);
        return NULL;
    }
    if (key) {
        link_in(party);
        party_count++;
    }
    return party;
}

void party_rename(Party *party, const char *name)
{
    char *copy = strdup(name);
    if (!copy)
        return;
    free(party->name);
    party->name = copy;
}

Party *party_retain(Party *party)
{
    if (party)
        party->uses++;
    return party;
}

void party_release(Party *party)
{
    if (party && --party->uses == 0) {
        free(party->name);
        free(party);
    }
}

static void unlink_at(Party **link)
{
    Party *party = *link;
    *link = party->next;
    party_count--;
    party_release(party);
}

void party_remove(Party *party)
{
    Party **link = bucket_of(party->key);
    while (*link != party)
        link = &(*link)->next;
    unlink_at(link);
}

void party_sweep(bool (*leaves)(Party *party))
{
    for (size_t i = 0; i < bucket_count; i++) {
        for (Party **link = &buckets[i]; *link;) {
            if (leaves(*link))
                unlink_at(link);
            else
                link = &(*link)->next;
        }
    }
}

void party_close(void)
{
    free(buckets);
    buckets = NULL;
    bucket_count = 0;
}
