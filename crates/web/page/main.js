// Loads the game, and runs its frames.

import { listen, pollPads } from "./input.js";
import { Page } from "./page.js";
import init, { Game } from "./plinkton.js";
import { Sound } from "./sound.js";
import { Store } from "./store.js";
import initUnpack, { unpack } from "./unpack.js";

const page = new Page();

async function start() {
  const size = Number(document.querySelector('meta[name="module-bytes"]')?.getAttribute("content"));
  const unpacker = initUnpack({ module_or_path: "unpack_bg.wasm" });
  const [packed] = await Promise.all([page.fetch("plinkton.packed", size), unpacker]);
  const bytes = unpack(packed);
  if (!bytes) throw new Error("its download is damaged");
  const module = await WebAssembly.compile(bytes.slice());
  await init({ module_or_path: module });
  const store = await Store.open();
  const isPhone = matchMedia("(pointer: coarse)").matches;
  const game = new Game(page, location.origin + location.pathname, [...navigator.languages], isPhone);
  const sound = new Sound(game, module);
  store.attach(game);
  game.openLink(location.hash);
  listen(game, page);
  const fonts = new Fonts(game);
  // For the browser's console, and for tests.
  const plinkton = { game, sound, frames: 0 };
  Object.assign(globalThis, { plinkton });

  const frame = () => {
    pollPads(game);
    const { clientWidth, clientHeight } = page.stage;
    if (game.frame(clientWidth, clientHeight, devicePixelRatio)) plinkton.frames += 1;
    sound.send(game.sound());
    store.serve(game).catch((cause) => page.fail(cause));
    fonts.keepUp();
    if (plinkton.frames > 0 && !fonts.isLoading) page.cover.hidden = true;
  };
  for (;;) await new Promise(requestAnimationFrame).then(frame);
}

/** Fetches the large typefaces, one at a time and each once. */
class Fonts {
  isLoading = false;
  #tried = new Set();
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  async keepUp() {
    const name = this.#game.wantedFonts().find((name) => !this.#tried.has(name));
    if (!name || this.isLoading) return;
    this.#tried.add(name);
    this.isLoading = true;
    this.#game.addFont(await page.fetch(name).catch(() => new Uint8Array()));
    this.isLoading = false;
  }
}

start().catch((cause) => page.fail(cause));
