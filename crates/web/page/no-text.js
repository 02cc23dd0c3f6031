// The sound thread lacks these two. The generated bindings make them as they load, though the mixer passes no text.

class NoText {
  decode() {
    return "";
  }
}

if (typeof TextDecoder === "undefined") Object.assign(globalThis, { TextDecoder: NoText, TextEncoder: NoText });
