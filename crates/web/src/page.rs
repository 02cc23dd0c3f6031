//! What the game asks of its page. `page/page.js` does it.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('./page.js').Page")]
    pub type Page;

    /// In place of the one before, since a canvas keeps its first kind of context for ever.
    #[wasm_bindgen(method, js_name = newCanvas)]
    pub fn new_canvas(this: &Page) -> HtmlCanvasElement;

    #[wasm_bindgen(method, js_name = showStatus)]
    pub fn show_status(this: &Page, title: &str, language: &str, cursor: &str, is_typing: bool);

    #[wasm_bindgen(method, js_name = setFullscreen)]
    pub fn set_fullscreen(this: &Page, is_on: bool);

    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str);

    #[wasm_bindgen(method, js_name = chooseFiles)]
    pub fn choose_files(this: &Page);

    #[wasm_bindgen(method)]
    pub fn download(this: &Page, name: &str, bytes: Vec<u8>);

    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    pub fn log(message: &str);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log_error(message: &str);
}
