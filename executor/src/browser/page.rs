//! What the page's script offers. `executor/web/page/page.js` says what each does.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    pub type ChosenFile;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &ChosenFile) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn contents(this: &ChosenFile) -> Option<Vec<u8>>;

    pub fn canvas() -> HtmlCanvasElement;
    pub fn crashed(cause: &str);
    pub fn print(line: &str);
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;

    #[wasm_bindgen(js_name = dataNames)]
    pub fn data_names() -> Vec<String>;
    #[wasm_bindgen(js_name = dataNow)]
    pub fn data_now(name: &str) -> Option<Uint8Array>;
    #[wasm_bindgen(js_name = dataLater)]
    pub fn data_later(name: &str) -> Promise;

    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, contents: &[u8]);
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<ChosenFile>;

    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(on: bool);
    #[wasm_bindgen(js_name = hasLeftFullScreen)]
    pub fn has_left_full_screen() -> bool;
}
