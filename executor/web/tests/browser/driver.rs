//! Chromium, through WebDriver.

use axum::http::Method;
use fantoccini::{Client, ClientBuilder, wd::WebDriverCompatibleCommand};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};
use url::{ParseError, Url};

/// It draws without a graphics card, and has no business on the network. Its sandbox cannot start
/// in a container, and it opens only our own pages.
const ARGUMENTS: &str = "--headless=new --window-size=1400,900 --use-angle=swiftshader \
    --enable-unsafe-swiftshader --no-sandbox --disable-dev-shm-usage --no-first-run --no-proxy-server \
    --disable-background-networking --disable-component-update --disable-sync --disable-quic";

/// Starts `chromedriver`, and a browser that saves its downloads in a folder.
pub async fn start(downloads: &Path) -> (Child, Client) {
    let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
    let mut driver = driver.expect("`./run test-web` installs chromedriver");
    let port = BufReader::new(driver.stdout.as_mut().unwrap()).lines().find_map(|line| {
        Some(line.ok()?.split_once("successfully on port ")?.1.trim_end_matches('.').to_owned())
    });
    let options = json!({
        "args": ARGUMENTS.split_whitespace().collect::<Vec<_>>(),
        "prefs": { "download.default_directory": downloads },
    });
    let client = ClientBuilder::new(HttpConnector::new())
        .capabilities([("goog:chromeOptions".to_owned(), options)].into_iter().collect())
        .connect(&format!("http://127.0.0.1:{}", port.unwrap()))
        .await;
    (driver, client.unwrap())
}

/// A command of the DevTools protocol, which has the input and the screens that WebDriver lacks.
#[derive(Debug)]
pub struct DevTools(pub &'static str, pub Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, ParseError> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap()))
    }

    fn method_and_body(&self, _: &Url) -> (Method, Option<String>) {
        (Method::POST, Some(json!({ "cmd": self.0, "params": self.1 }).to_string()))
    }
}
