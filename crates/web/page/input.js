// Hands the browser's events to the game.

/** @import { Game } from "./plinkton.js" */
/** @import { Page } from "./page.js" */

/** A touchpad scrolls in pixels, and this many make a line. */
const LINE_PIXELS = 60;

/**
 * @param {Game} game
 * @param {Page} page
 */
export function listen(game, page) {
  /** @param {KeyboardEvent | MouseEvent} event */
  const noteModifiers = (event) => game.modifiers(event.shiftKey, event.ctrlKey || event.metaKey, event.altKey);

  /** @type {Map<string, string>} */
  const held = new Map();
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const isComposing = event.isComposing || event.keyCode === 229 || event.key === "Dead";
    if (isComposing && event.target === page.typing) return;
    const down = event.type === "keydown";
    noteModifiers(event);
    if (game.key(event.code, event.key, down, event.repeat)) event.preventDefault();
    if (down) held.set(event.code, event.key);
    else held.delete(event.code);
    // A Mac does not tell of keys that are let go while Cmd is down.
    if (!down && event.key === "Meta") {
      held.forEach((key, code) => game.key(code, key, false, false));
      held.clear();
    }
    game.act();
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);

  /** @param {PointerEvent} event */
  const onPointer = (event) => {
    // A drag goes on outside the page.
    if (event.type === "pointerdown") page.stage.setPointerCapture(event.pointerId);
    noteModifiers(event);
    if (event.pointerType === "touch") game.touch(event.type, event.pointerId, event.clientX, event.clientY);
    else game.mouse(event.clientX, event.clientY, event.buttons);
    // An iPhone opens its keyboard only for a focus that a touch has given.
    if (event.type === "pointerup" && event.pointerType === "touch" && document.activeElement === page.typing) {
      page.typing.blur();
      page.typing.focus();
    }
    game.act();
  };
  for (const kind of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    page.stage.addEventListener(kind, onPointer);
  }
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    event.preventDefault();
    game.wheel(-event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? LINE_PIXELS : 1));
  };
  page.stage.addEventListener("wheel", onWheel, { passive: false });
  // The menu, the side buttons' way through the history, and an iPhone's magnifier.
  for (const kind of ["contextmenu", "mouseup", "touchstart"]) {
    page.stage.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }

  listenForText(game, page);
  listenForFiles(game, page);
  addEventListener("gamepaddisconnected", (event) => game.unplug(event.gamepad.index));
  addEventListener("blur", () => queueMicrotask(() => game.blur()));
  document.addEventListener("fullscreenchange", () => game.followFullscreen(Boolean(document.fullscreenElement)));
  addEventListener("hashchange", () => game.openLink(location.hash));
  addEventListener("beforeunload", (event) => game.shouldStay() && event.preventDefault());
}

/**
 * @param {Game} game
 * @param {Page} page
 */
function listenForText(game, { typing }) {
  addEventListener("paste", (event) => {
    event.preventDefault();
    game.paste(event.clipboardData?.getData("text") ?? "");
  });
  typing.addEventListener("compositionupdate", (event) => game.compose(event.data, false));
  typing.addEventListener("compositionend", (event) => game.compose(event.data, true));
  // A phone's keyboard types without keys.
  typing.addEventListener("beforeinput", (event) => {
    if (event.inputType === "insertText" && event.data) game.compose(event.data, true);
    if (event.inputType === "deleteContentBackward") {
      for (const down of [true, false]) game.key("Backspace", "Backspace", down, false);
    }
  });
}

/**
 * @param {Game} game
 * @param {Page} page
 */
function listenForFiles(game, { chooser }) {
  /** @param {Iterable<File>} chosen */
  const open = async (chosen) => {
    const files = [...chosen].filter((file) => game.admits(file.name, file.size));
    game.clearUploads();
    // One that cannot be read, such as a folder, is then not found, and the game says so.
    await Promise.allSettled(files.map(async (file) => game.upload(file.name, new Uint8Array(await file.arrayBuffer()))));
    const others = files.filter((file) => !/\.png$/i.test(file.name));
    for (const file of others.length > 0 ? others : files) game.openUpload(file.name);
  };
  chooser.addEventListener("change", () => open(chooser.files ?? []));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files ?? []);
  });
}

/** The first axes of each pad of no known layout. A throttle or a pedal rests at one end, and must not steer. */
const restingAxes = new Map();

/** @param {Game} game */
export function pollPads(game) {
  // Unlike keys, a pad is heard by every page at once. Only a secure page hears it at all.
  for (const pad of document.hasFocus() ? (navigator.getGamepads?.() ?? []) : []) {
    if (!pad) continue;
    const buttons = pad.buttons.slice(0, 32).reduce((bits, button, index) => bits | (Number(button.pressed) << index), 0);
    if (pad.mapping !== "standard" && !restingAxes.has(pad.id)) restingAxes.set(pad.id, [...pad.axes]);
    const [x = 0, y = 0] = pad.axes.map((axis, index) => (axis === restingAxes.get(pad.id)?.[index] ? 0 : axis));
    game.pad(pad.index, buttons, x, y);
  }
}
