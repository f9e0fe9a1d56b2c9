// bits.js: decodes an object's header word and a lock's state word.
/* exported headerForm, blockIndex, LOCK_QUEUE, LOCK_SPINNERS, LOCK_WAKING, LOCK_ONE_WAITER */

// The bits of an object's header, from sync/header.h.
const HASH_OR_INDEX = 0x08000000;
const IS_HASH = 0x04000000;
const PAYLOAD = 0x03ffffff;
const THIN_OWNER = 0x0000ffff;

function headerForm(word) {
  if (word & HASH_OR_INDEX) return word & IS_HASH ? "hash" : "index";
  return word & THIN_OWNER ? "thin" : "free";
}

/** The index of the object's sync block, or 0 if it has none. */
const blockIndex = (word) => (headerForm(word) === "index" ? word & PAYLOAD : 0);

// The fields of a lock's state word, from sync/lock.h.
const LOCK_QUEUE = 0x02;
const LOCK_SPINNERS = 0x1c;
const LOCK_WAKING = 0x20;
const LOCK_ONE_WAITER = 0x40;
