/* result.h: how an operation in sync/ ends. The VM turns the failures into managed exceptions. */
#ifndef SYNC_RESULT_H
#define SYNC_RESULT_H

typedef enum {
    SYNC_OK,
    SYNC_TIMED_OUT,
    SYNC_ALERTED,      /* The thread has an interrupt or an abort to attend to; see thread.h. */
    SYNC_NOT_OWNER,    /* Only a monitor's owner may exit, wait or pulse. */
    SYNC_NO_RESOURCES, /* No memory, descriptor or index was to be had. The lock is unharmed. */
    SYNC_VICTIM,       /* The host ended the wait, to break a deadlock. */
} SyncResult;

#endif
