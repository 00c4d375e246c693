// The worker for Python. Its first message is MicroPython's wasm, and each one after that is a job.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import type { Job } from "../protocol";
import harness from "./harness.py";
import { Recorder, send } from "./recorder";

/** In machine words. It must fit the deepest recursion allowed, with one tracing frame for each of the learner's. */
const PYTHON_STACK = 8192;
const NEWLINE = 10;
/** Output with no line break is passed on in pieces of this many bytes. */
const LONGEST_LINE = 1000;

addEventListener("message", ({ data }) => start(data).catch(reportError), { once: true });

async function start(wasm: ArrayBuffer): Promise<void> {
  let recorder: Recorder;
  const output = new Output((text) => recorder.print(text));

  // The loader's only way to get its wasm is `fetch`, which pages on disk may not use.
  self.fetch = async () => new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  const streams = { stdout: output.write, stderr: output.write, linebuffer: false };
  const python = await loadMicroPython({ url: "micropython.wasm", pystack: PYTHON_STACK, ...streams });
  python.registerJsModule("lab", {
    beginAnswer: () => recorder.beginAnswer(),
    enter: (name: string, values: string) => recorder.enter(name, JSON.parse(values)),
    leave: (value: string) => recorder.leave(value || undefined),
    move: (pegs: string) => recorder.move(JSON.parse(pegs)),
    input: () => recorder.interrupt({ kind: "input" }),
  });
  python.runPython(harness);
  const run = python.globals.get("run");

  addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
    recorder = new Recorder(job);
    try {
      const ending = JSON.parse(run(JSON.stringify(job)));
      output.flush();
      recorder.end(ending);
    } catch (error) {
      // MicroPython itself crashed, as it does when the browser's stack is smaller than its own.
      recorder.end({ kind: "error", name: "MicroPython", message: String(error) });
    }
  });
  send({ happenings: [] });
}

/** Gathers the bytes that Python writes into lines of text. */
class Output {
  readonly #decoder = new TextDecoder();
  #bytes: number[] = [];

  constructor(readonly print: (text: string) => void) {}

  write = (bytes: Uint8Array): void => {
    this.#bytes.push(...bytes);
    if (bytes.includes(NEWLINE) || this.#bytes.length >= LONGEST_LINE) this.flush();
  };

  flush(): void {
    if (this.#bytes.length > 0) this.print(this.#decoder.decode(Uint8Array.from(this.#bytes), { stream: true }));
    this.#bytes = [];
  }
}
