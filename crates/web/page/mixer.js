// On the browser's sound thread.

import "./no-text.js";
import { initSync, Mixer } from "./plinkton.js";

class MixerProcessor extends AudioWorkletProcessor {
  #mixer;

  /** @param {{ processorOptions: { module: WebAssembly.Module } }} options */
  constructor({ processorOptions }) {
    super();
    initSync(processorOptions);
    const mixer = Mixer.start(sampleRate);
    if (!mixer) throw new Error(`the mixer cannot work at ${sampleRate} Hz`);
    this.#mixer = mixer;
    this.port.addEventListener("message", (event) => mixer.hear(event.data));
    this.port.start();
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {[[Float32Array, Float32Array]]} outputs
   */
  process(_inputs, [[left, right]]) {
    this.#mixer.render(left, right);
    return true;
  }
}

registerProcessor("mixer", MixerProcessor);
