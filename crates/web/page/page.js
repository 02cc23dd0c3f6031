// The page's elements, and what the game asks of them.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export class Page {
  stage = element("stage", HTMLDivElement);
  cover = element("cover", HTMLDivElement);
  progress = element("progress", HTMLProgressElement);
  chooser = element("chooser", HTMLInputElement);
  /** Has the focus while the editor takes text, for input methods and a phone's keyboard. */
  typing = element("typing", HTMLInputElement);

  newCanvas() {
    const canvas = document.createElement("canvas");
    canvas.addEventListener("webglcontextlost", () => canvas.toggleAttribute("data-lost", true));
    this.stage.replaceChildren(canvas);
    return canvas;
  }

  /**
   * @param {string} title
   * @param {string} language
   * @param {string} cursor
   * @param {boolean} isTyping
   */
  showStatus(title, language, cursor, isTyping) {
    if (document.title !== title) document.title = title;
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
    this.stage.style.cursor = cursor;
    if (isTyping === (document.activeElement === this.typing)) return;
    // Later, since leaving the field can end a composition, which calls the game.
    queueMicrotask(() => (isTyping ? this.typing.focus() : this.typing.blur()));
  }

  /** @param {boolean} isOn */
  async setFullscreen(isOn) {
    await Promise.resolve();
    try {
      await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      // An iPhone has no way to. The setting goes back to how things are.
      document.dispatchEvent(new Event("fullscreenchange"));
    }
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      setTimeout(() => prompt("", text));
    }
  }

  chooseFiles() {
    this.chooser.value = "";
    this.chooser.click();
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** @param {unknown} cause */
  fail(cause) {
    console.error(cause);
    this.cover.hidden = false;
    this.progress.hidden = true;
    const advice = "Reloading the page may help. It needs a browser from 2023 or later.";
    element("failure", HTMLParagraphElement).textContent = `Plinkton has stopped: ${cause}. ${advice}`;
  }

  /**
   * Fetches a file, and shows how far that has come.
   * @param {string} name
   * @param {number} [size] Its bytes. A server tells only how many it sends, which may be compressed.
   */
  async fetch(name, size) {
    const response = await fetch(name);
    if (!response.ok || !response.body) throw new Error(`${name} could not be loaded (${response.status})`);
    this.progress.removeAttribute("value");
    let loaded = 0;
    const counter = new TransformStream({
      transform: (chunk, onward) => {
        loaded += chunk.length;
        if (size) this.progress.value = loaded / size;
        onward.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  }
}
