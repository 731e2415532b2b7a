//! The page: downloading, and saying what has gone wrong.

use crate::{
    play::{FIRST_STAGE, PLAY, TO_THE_WALL, in_battle},
    rig::Browser,
    site::Answer,
};
use serde_json::json;

fn see_notice(browser: &Browser, heading: &str) {
    browser.wait_until("!notice.hidden");
    assert_eq!(browser.ask("notice.firstElementChild.textContent"), heading);
}

#[test]
fn a_bar_shows_at_once_and_the_title_takes_input_within_six_megabytes() {
    let browser = Browser::new();
    browser
        .site
        .answer(|path, _| if path.ends_with(".wasm") { Answer::Hold } else { Answer::Send });
    browser.go(&browser.site.address);
    browser.wait_until("progress.value > 0 && progress.checkVisibility()");
    browser.site.answer(|_, sent| if sent > 6_000_000 { Answer::Hold } else { Answer::Send });
    browser.click("Play", PLAY);
    browser.click("stage 1", FIRST_STAGE);
    browser.click("To the wall", TO_THE_WALL);
    browser.site.answer(|_, _| Answer::Send);
    browser.see("the battle", in_battle);
}

#[test]
fn it_plays_in_an_iframe() {
    let browser = Browser::new();
    browser.go(&browser.site.framed);
    browser.click("Play", [480, 201]);
    browser.see_lit("stage 1", [106, 221]);
}

#[test]
fn it_is_sharp_on_a_dense_screen_and_follows_the_windows_size() {
    let browser = Browser::new();
    browser.set_screen([640, 360], 2, false);
    browser.open();
    assert_eq!(browser.ask("[game.width, game.height]"), json!([1280, 720]));
    browser.set_screen([500, 400], 2, false);
    browser.wait_until("game.width == 1000 && game.height == 800");
}

#[test]
fn the_first_click_starts_the_sound_and_a_button_fills_the_screen() {
    let browser = Browser::new();
    browser.before_each_page(
        "window.loudest = 0;
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (...when) {
            if (this.context.state == 'running') loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
            start.apply(this, when);
        };",
    );
    browser.open();
    browser.click("Full screen", [640, 640]);
    browser.wait_until("loudest > 0.01 && document.fullscreenElement != null");
}

#[test]
fn a_failed_download_is_tried_again() {
    let browser = Browser::new();
    browser
        .site
        .answer(|path, _| if path.ends_with(".wasm") { Answer::Fail } else { Answer::Send });
    browser.go(&browser.site.address);
    see_notice(&browser, "A download failed");
    browser.site.answer(|_, _| Answer::Send);
    browser.ask("notice.querySelector('button').click()");
    browser.see_lit("Play", PLAY);
}

#[test]
fn a_lost_context_a_panic_and_no_webgl_each_show_a_message() {
    let browser = Browser::new();
    browser.open();
    browser.ask("game.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()");
    see_notice(&browser, "The picture was lost");

    // The engine panics if it cannot have its context after all.
    browser.before_each_page(
        "const get = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (...kind) { return this.id ? null : get.apply(this, kind); };",
    );
    browser.go(&browser.site.address);
    see_notice(&browser, "Stormbow has crashed");
    assert!(browser.ask("notice.textContent").as_str().unwrap().contains("panicked"));

    browser.before_each_page("HTMLCanvasElement.prototype.getContext = () => null;");
    browser.go(&browser.site.address);
    see_notice(&browser, "Stormbow needs WebGL 2 and WebAssembly");
}
