/* subject.c: the table of live threads and objects: a hash table with separate chaining.
 * Each entry is a Subject, which is reference counted, and so can outlive what it names. */
#include "vm/tools/trace/subject.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_BUCKETS 256u

static Subject **buckets;
static size_t bucket_count; /* 0, or a power of two. */
static size_t subject_count;

/* Fibonacci hashing: the multiplier spreads keys that differ in only a few bits. */
static Subject **bucket_of(uintptr_t key)
{
    return &buckets[(key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & (bucket_count - 1)];
}

static void link_in(Subject *subject)
{
    subject->next = *bucket_of(subject->key);
    *bucket_of(subject->key) = subject;
}

static bool grow(void)
{
    size_t old_count = bucket_count;
    size_t count = old_count ? 2 * old_count : FIRST_BUCKETS;
    Subject **old = buckets;
    Subject **larger = calloc(count, sizeof(Subject *));
    if (!larger)
        return false;
    buckets = larger;
    bucket_count = count;
    for (size_t i = 0; i < old_count; i++) {
        for (Subject *subject = old[i], *next; subject; subject = next) {
            next = subject->next;
            link_in(subject);
        }
    }
    free(old);
    return true;
}

Subject *subject_find(uintptr_t key)
{
    Subject *subject = buckets ? *bucket_of(key) : NULL;
    while (subject && subject->key != key)
        subject = subject->next;
    return subject;
}

Subject *subject_new(uintptr_t key, const char *name)
{
    Subject *subject = malloc(sizeof *subject);
    if (!subject)
        return NULL;
    *subject = (Subject){strdup(name), .key = key, .reference_count = 1};
    if (!subject->name || (key && subject_count == bucket_count && !grow())) {
        subject_release(subject);
        return NULL;
    }
    if (key) {
        link_in(subject);
        subject_count++;
    }
    return subject;
}

void subject_rename(Subject *subject, const char *name)
{
    char *copy = strdup(name);
    if (!copy)
        return;
    free(subject->name);
    subject->name = copy;
}

Subject *subject_retain(Subject *subject)
{
    if (subject)
        subject->reference_count++;
    return subject;
}

void subject_release(Subject *subject)
{
    if (subject && --subject->reference_count == 0) {
        free(subject->name);
        free(subject);
    }
}

static void unlink_at(Subject **link)
{
    Subject *subject = *link;
    *link = subject->next;
    subject_count--;
    subject_release(subject);
}

void subject_remove(Subject *subject)
{
    Subject **link = bucket_of(subject->key);
    while (*link != subject)
        link = &(*link)->next;
    unlink_at(link);
}

void subject_sweep(bool (*should_remove)(Subject *subject))
{
    for (size_t i = 0; i < bucket_count; i++) {
        for (Subject **link = &buckets[i]; *link;) {
            if (should_remove(*link))
                unlink_at(link);
            else
                link = &(*link)->next;
        }
    }
}

void subject_close(void)
{
    free(buckets);
    buckets = NULL;
    bucket_count = 0;
}
