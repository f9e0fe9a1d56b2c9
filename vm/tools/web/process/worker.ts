// worker.ts: a worker, which runs one command. Its script begins with Emscripten's syncvm.js.
import { type CreateSyncvm, type Host, type Input, launch } from "./launch.ts";
import type { ToWorker } from "./messages.ts";

declare const createSyncvm: CreateSyncvm;

const channel = new MessageChannel();
const host: Host = {
  createSyncvm,
  send: (message) => { postMessage(message); },
  soon: (callback) => {
    channel.port1.onmessage = callback;
    channel.port2.postMessage(null);
  },
};

let launched: Promise<(input: Input) => void>;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") launched = launch(host, data.module, data.command);
  launched.then(
    (sendInput) => { if (data.kind !== "start") sendInput(data); },
    (error: unknown) => { host.send({ kind: "ended", ending: { kind: "crashed", reason: String(error) } }); },
  );
});
