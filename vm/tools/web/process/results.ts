// results.ts: the JSON that syncvm's commands print. Lines and columns count from 1, and a column
// counts Unicode characters.

export type MemoryModel = "sc" | "x86" | "arm";
export type Verdict = "clean" | "deadlock" | "assertion" | "exception" | "race" | "hang";

export interface Place {
  file: string;
  line: number;
}

/** `syncvm dis --json FILE`. If there are errors, the status is 2 and there are no methods. */
export interface Listing {
  /** An error that has no place has line 0. */
  errors: (Place & { column: number; message: string })[];
  /** What the list of errors leaves out. */
  note?: string;
  /** The program's own, without the library's. */
  methods: {
    signature: string;
    file: string;
    /** `line` is 0 in generated code. `depth` counts the enclosing `.try`s. */
    code: { text: string; line: number; depth: number; label?: string }[];
  }[];
}

/** A line that `syncvm explore --progress FILE` writes to standard error, now and then. */
export interface Progress {
  schedules: number;
  seconds: number;
}

/** `syncvm explore --json FILE`; see docs/explore.md. */
export interface Findings {
  verdict: Verdict;
  complete: boolean;
  schedules: number;
  seconds: number;
  memory: MemoryModel;
  weak_memory_matters: boolean;
  /** Sentences that say what an incomplete search has covered, and what any search left untried. */
  notes: string[];
  // The rest come with a failure.
  replay?: string;
  preemptions?: number;
  reorderings?: number;
  livelock?: boolean;
  message?: string;
  cure?: string;
  /** The steps that the failure needs. */
  steps?: (Partial<Place> & { thread: number; name?: string; what: string; source?: string })[];
}

export interface Variable {
  name: string;
  value: string;
}

export interface ThreadState {
  id: number;
  name: string;
  /** To choose a thread that is `timed` makes its sleep or its wait time out. */
  readiness: "ready" | "timed" | "blocked";
  /** Where it is in the program's own code. A thread of the pool's may be nowhere. */
  place?: Place;
  /** What it waits for; or else what it is about to do, if other threads could see that. */
  doing?: string;
  /** The id of the thread that it waits for. */
  waits_for?: number;
  locals: Variable[];
}

export interface LockState {
  name: string;
  /** The object's header word. */
  header: number;
  /** A thread's id, or 0 if the lock is free. */
  owner: number;
  entering: number[];
  awaiting_pulse: number[];
}

/** `syncvm step [--replay=TOKEN] [--at=N] [--next=THREAD] FILE`; see docs/explore.md. */
export interface Snapshot {
  /** With `--replay` and `--at`, these two give this state again. */
  replay: string;
  at: number;
  memory: MemoryModel;
  /** The latest steps that led here, and how many came before those. `at` is the state after it. */
  steps: (Partial<Place> & { at: number; thread: number; name: string; what: string })[];
  earlier_steps: number;
  threads: ThreadState[];
  threads_left_out: number;
  /** The statics, and what they and the threads' locals lead to. */
  variables: Variable[];
  locks: LockState[];
  /** Under weak memory, what the debugger's `!buffers` says. */
  buffers?: string;
  /** What the program has printed. */
  output: string;
  /** Present once no step can follow. "long" means that a limit was reached first. */
  ending?: { verdict: Verdict | "long"; message: string };
}
