// labels.ts: the page's words for the values in syncvm's JSON.
import type { MemoryModel, Verdict } from "../process/results.ts";

export const MEMORY_MODELS: Record<MemoryModel, string> = { sc: "In order", x86: "x86", arm: "Arm" };

export const FAILURES: Record<Exclude<Verdict, "clean">, string> = {
  deadlock: "a deadlock", assertion: "a failed assertion", exception: "an unhandled exception", race: "a data race", hang: "a hang",
};
