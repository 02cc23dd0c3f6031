// Starts the sound thread, and passes it each frame's cues.

/** @import { Game } from "./plinkton.js" */

export class Sound {
  /** @type {AudioWorkletNode | undefined} */
  node;
  /** @type {AudioContext | undefined} */
  context;

  /**
   * @param {Game} game
   * @param {WebAssembly.Module} module
   */
  constructor(game, module) {
    /** @param {string} cause */
    const warn = (cause) => game.warnOfNoSound(cause);
    // A browser lets a page sound only once it has been pressed.
    const wake = () => {
      if (this.context) this.context.resume();
      else this.#start(module, warn).catch((cause) => warn(cause.message));
    };
    for (const kind of ["keydown", "pointerup", "touchend", "gamepadconnected"]) addEventListener(kind, wake);
    document.addEventListener("visibilitychange", () => (document.hidden ? this.context?.suspend() : this.context?.resume()));
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {(cause: string) => void} warn
   */
  async #start(module, warn) {
    const context = new AudioContext({ latencyHint: 0.025 });
    this.context = context;
    if (!context.audioWorklet) throw new Error("the page is not served over https");
    await context.audioWorklet.addModule("mixer.js");
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { module } };
    this.node = new AudioWorkletNode(context, "mixer", options);
    this.node.addEventListener("processorerror", () => warn("the mixer has stopped"));
    this.node.connect(context.destination);
  }

  /** @param {Uint8Array} news */
  send(news) {
    // Cues must not pile up for a thread that is not running.
    if (this.context?.state === "running") this.node?.port.postMessage(news, [news.buffer]);
  }
}
