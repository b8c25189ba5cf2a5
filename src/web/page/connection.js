// Starts the worker, and sends messages to it.
import { byId } from "./dom.js";

/** @type {Worker | undefined} */
let worker;

/** Whether the browser has what the player needs. The bytes are a WebAssembly module that declares an empty struct. */
export function isSupported() {
  const usesGarbageCollection = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0);
  const needed = ["WebAssembly", "Worker", "OffscreenCanvas", "DecompressionStream"];
  return needed.every((name) => name in window) && WebAssembly.validate(usesGarbageCollection);
}

/** @param {(message: ToPage) => void} onMessage */
export function connect(onMessage) {
  const engine = /** @type {{worker: string, module: string}} */ (JSON.parse(byId("engine").textContent));
  worker = new Worker(URL.createObjectURL(new Blob([engine.worker], { type: "text/javascript" })));
  worker.onmessage = (/** @type {MessageEvent<ToPage>} */ event) => onMessage(event.data);
  worker.onerror = (event) => onMessage({ kind: "failed", reason: event.message });
  post({ kind: "start", module: engine.module, pageData: byId("data").textContent });
}

/** @param {ToWorker} message */
export function post(message) {
  worker?.postMessage(message);
}

/** @param {Command} command */
export function send(command) {
  post({ kind: "command", command });
}
