// The game's files, in IndexedDB. `src/store.rs` says how an errand goes.

import { forgetFiles, putFile } from "./plinkton.js";

/** @import { Game } from "./plinkton.js" */

const FILES = "files";
const FULL = "QuotaExceededError";
/** Holds a number that each change replaces, so that a tab knows when another has been there. */
const STAMP = "stamp";
/** A browser that takes longer than this to open its storage is taken to have none. */
const PATIENCE_MS = 20_000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

async function connect() {
  const request = indexedDB.open("plinkton", 1);
  request.addEventListener("upgradeneeded", () => {
    request.result.createObjectStore(FILES, { keyPath: "path" });
    request.result.createObjectStore(STAMP);
  });
  const late = new Promise((_, reject) => setTimeout(() => reject(new DOMException("no answer", "TimeoutError")), PATIENCE_MS));
  await Promise.race([result(request), late]);
  return request.result;
}

export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {number | undefined} */
  #stamp;
  #isBusy = false;
  #mayBeBehind = false;

  /** Puts the stored files in the game's memory. Where the browser stores nothing, that is all they will be in. */
  static async open() {
    const store = new Store();
    try {
      const database = await connect();
      await store.#update(database.transaction([FILES, STAMP]));
      store.#database = database;
    } catch (cause) {
      console.warn(cause);
    }
    return store;
  }

  /** @param {Game} game */
  attach(game) {
    if (!this.#database) game.warnOfNoStore();
    const lookAgain = () => (this.#mayBeBehind = true);
    addEventListener("focus", lookAgain);
    // A hidden tab gets no frames.
    /** @param {boolean} isClosing */
    const hide = (isClosing) => {
      game.hide(isClosing);
      this.serve(game);
    };
    document.addEventListener("visibilitychange", () => (document.hidden ? hide(false) : lookAgain()));
    addEventListener("pagehide", (event) => hide(!event.persisted));
  }

  /**
   * Runs the errands that wait, unless that is under way.
   * @param {Game} game
   */
  async serve(game) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (game.hasErrand() || this.#mayBeBehind) {
      this.#mayBeBehind = false;
      try {
        await this.#serveOne(game).catch(async (cause) => {
          if (cause.name === FULL) throw cause;
          // A browser may close the connection, as Safari does for a tab that was long hidden.
          game.undo();
          this.#database = await connect();
          await this.#serveOne(game);
        });
      } catch (cause) {
        if (!(cause instanceof DOMException)) throw cause;
        console.warn(cause);
        game.refuse(cause.name === FULL);
      }
      game.settle();
    }
    this.#isBusy = false;
  }

  /** @param {Game} game */
  async #serveOne(game) {
    if (!this.#database) return game.serve().forEach((change) => change.free());
    const transaction = this.#database.transaction([FILES, STAMP], "readwrite");
    const ended = new Promise((resolve) => {
      transaction.addEventListener("complete", () => resolve(undefined));
      transaction.addEventListener("abort", () => resolve(transaction.error ?? new DOMException("", "AbortError")));
    });
    if (await this.#update(transaction)) game.catchUp();
    const changes = game.serve();
    const files = transaction.objectStore(FILES);
    for (const change of changes) {
      const { path, bytes } = change;
      change.free();
      if (bytes) files.put({ path, bytes, modified: Date.now() });
      else files.delete(path);
    }
    const stamp = changes.length > 0 ? Math.random() : this.#stamp;
    if (stamp !== this.#stamp) transaction.objectStore(STAMP).put(stamp, STAMP);
    const failure = await ended;
    if (failure) throw failure;
    this.#stamp = stamp;
  }

  /**
   * Reads the files anew if another tab has changed them, and says whether it did.
   * @param {IDBTransaction} transaction
   */
  async #update(transaction) {
    const stamp = await result(transaction.objectStore(STAMP).get(STAMP));
    if (stamp === this.#stamp) return false;
    const files = await result(transaction.objectStore(FILES).getAll());
    forgetFiles();
    for (const { path, bytes, modified } of files) putFile(path, bytes, modified);
    this.#stamp = stamp;
    return true;
  }
}
