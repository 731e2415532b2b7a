//! The packed site, served from a sub-folder as a static host would.

use axum::{
    Router,
    extract::Request,
    http::{StatusCode, header::CONTENT_LENGTH},
    middleware::{self, Next},
    response::{Html, IntoResponse},
    routing::get,
};
use std::{
    path::Path,
    sync::{Arc, Mutex},
    time::Duration,
};

const FOLDER: &str = "/games/stormbow/";
const FRAME: &str = r#"<body style="margin: 0"><iframe src="games/stormbow/" width="960" height="540"
    style="border: 0" allow="fullscreen; gamepad; autoplay"></iframe>"#;

/// What the server does with a request.
#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Send,
    Hold,
    Fail,
}

/// It is given a file's path, and the bytes that will have been sent once that has.
type Rule = fn(&str, u64) -> Answer;

pub struct Site {
    pub address: String,
    /// Another page, which has the game in an iframe.
    pub framed: String,
    gate: Arc<Mutex<(Rule, u64)>>,
}

impl Site {
    pub async fn serve(folder: &Path) -> Self {
        assert!(folder.join("index.html").exists(), "`./run test-web` packs the site first");
        let gate = Arc::new(Mutex::new(((|_, _| Answer::Send) as Rule, 0)));
        let kept = gate.clone();
        let through_the_gate = move |request: Request, next: Next| {
            let (gate, path) = (gate.clone(), request.uri().path().to_owned());
            async move {
                let response = next.run(request).await;
                let length = response.headers().get(CONTENT_LENGTH);
                let length = length.map_or(0, |length| length.to_str().unwrap().parse().unwrap());
                loop {
                    {
                        let (rule, sent) = &mut *gate.lock().unwrap();
                        match rule(&path, *sent + length) {
                            Answer::Send => break *sent += length,
                            Answer::Fail => return StatusCode::BAD_GATEWAY.into_response(),
                            Answer::Hold => {}
                        }
                    }
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
                response
            }
        };
        let routes = Router::new()
            .nest_service(FOLDER, stormbow_web::site(folder))
            .route("/", get(Html(FRAME)))
            .layer(middleware::from_fn(through_the_gate));
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let host = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, routes).into_future());
        Self { address: format!("{host}{FOLDER}"), framed: format!("{host}/"), gate: kept }
    }

    pub fn answer(&self, rule: Rule) {
        self.gate.lock().unwrap().0 = rule;
    }
}
