// Written by `cargo xtask web`.
/* tslint:disable */
/* eslint-disable */

/**
 * A file to store, or with no bytes to remove.
 */
export class Change {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    get bytes(): Uint8Array | undefined;
    set bytes(value: Uint8Array | number[] | null | undefined);
    path: string;
}

/**
 * The game, once the stored files have been [put](store::put_file) in place.
 */
export class Game {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Does what the app has asked for. Some of it a browser allows only in answer to an event.
     */
    act(): void;
    /**
     * Takes one of them, or no bytes if it could not be fetched.
     */
    addFont(bytes: Uint8Array | number[]): void;
    /**
     * Whether a file is small enough to be read. If not, the player is told.
     */
    admits(name: string, bytes: number): boolean;
    /**
     * The tab is hidden, or has lost the focus.
     */
    blur(): void;
    /**
     * Takes up what another tab has saved, once the files are up to date.
     */
    catchUp(): void;
    /**
     * Forgets the files that were handed over before.
     */
    clearUploads(): void;
    /**
     * What an input method has so far, or has settled on.
     */
    compose(text: string, is_settled: boolean): void;
    /**
     * What is on the screen, as JSON, for a bug report or a test.
     */
    describe(): string;
    /**
     * The page has begun or ceased to fill the screen, or has been refused.
     */
    followFullscreen(is_fullscreen: boolean): void;
    /**
     * Lets time pass and draws, on a page of this size. Says whether a frame was shown.
     */
    frame(width: number, height: number, pixel_ratio: number): boolean;
    /**
     * Whether there is anything to [`serve`](Self::serve).
     */
    hasErrand(): boolean;
    /**
     * The tab is hidden, and may never be shown again. If it `is_closing`, the run ends as it would on a desktop.
     */
    hide(is_closing: boolean): void;
    /**
     * Takes a key event's `code` and `key`. Says whether the browser should keep out of it.
     */
    key(code: string, key: string, down: boolean, is_repeat: boolean): boolean;
    /**
     * Comes before each event of a key or the pointer. `command` is Ctrl or Cmd.
     */
    modifiers(shift: boolean, command: boolean, alt: boolean): void;
    /**
     * The mouse is here on the page, with these buttons down.
     */
    mouse(x: number, y: number, buttons: number): void;
    /**
     * `languages` are the browser's, and `address` is the page's without its fragment.
     */
    constructor(page: import('./page.js').Page, address: string, languages: string[], is_phone: boolean);
    /**
     * Plays what the address names after its `#`.
     */
    openLink(fragment: string): void;
    /**
     * Opens one that has been taken.
     */
    openUpload(name: string): void;
    /**
     * How a gamepad is now, with a bit for each button.
     */
    pad(id: number, buttons: number, x: number, y: number): void;
    /**
     * The clipboard's text.
     */
    paste(text: string): void;
    /**
     * The changes could not be stored. The errand is run again on the old files, which refuse them as a full disk
     * would, so that the app says so and tries again later.
     */
    refuse(is_full: boolean): void;
    /**
     * Runs the next errand, and gives what it has changed.
     */
    serve(): Change[];
    /**
     * The errand is over.
     */
    settle(): void;
    /**
     * Whether closing the tab now would lose something, or is likely to be a slip.
     */
    shouldStay(): boolean;
    /**
     * Takes this frame's cues and mix, for the mixer to hear.
     */
    sound(): Uint8Array;
    /**
     * `kind` is the type of the pointer event.
     */
    touch(kind: string, id: number, x: number, y: number): void;
    /**
     * Takes back what was not stored, so that the errand can be served again.
     */
    undo(): void;
    /**
     * A gamepad has been unplugged.
     */
    unplug(id: number): void;
    /**
     * Takes a file, beside those that came with it: a level may need its pictures.
     */
    upload(name: string, bytes: Uint8Array | number[]): void;
    /**
     * The files that could help, the likeliest first. The page fetches the first that it has not tried.
     */
    wantedFonts(): string[];
    /**
     * Tells the player why there is none.
     */
    warnOfNoSound(cause: string): void;
    /**
     * The browser has no storage to give at all.
     */
    warnOfNoStore(): void;
    /**
     * Positive is up.
     */
    wheel(lines: number): void;
}

/**
 * The game's mixer. Only bytes and numbers pass, since that thread cannot encode text.
 */
export class Mixer {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Takes what [`Game::sound`] gave.
     */
    hear(news: Uint8Array | number[]): void;
    /**
     * Fills two channels of one length.
     */
    render(left: Float32Array, right: Float32Array): void;
    /**
     * `None` for a rate that it cannot work at.
     */
    static start(sample_rate: number): Mixer | undefined;
}

/**
 * Drops every stored file from memory, before they are put anew.
 */
export function forgetFiles(): void;

/**
 * Puts a stored file in memory. `modified` is in milliseconds since 1970.
 */
export function putFile(path: string, bytes: Uint8Array | number[], modified: number): void;

/**
 * Plays a replay through, and gives the hash that it ends with.
 */
export function verify(replay: Uint8Array | number[]): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
