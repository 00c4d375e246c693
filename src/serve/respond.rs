//! Answers one request: with a file of the site, or with the news that it has been rebuilt.

use tiny_http::{Header, Request, Response};

use super::{Preview, Shared};
use crate::render::NOT_FOUND;
use crate::site::SINGLE_FILES;
use crate::source::builtin;
use crate::{address, html};

/// No source can be published under a name that starts with a dot, so these never hide a page.
const VERSION: &str = ".hanoi/version";
const SCRIPT: &str = ".hanoi/reload.js";
const HTML: &str = "text/html";
const TEXT: &str = "text/plain";

struct Answer {
    status: u16,
    kind: String,
    body: Vec<u8>,
    redirect: Option<String>,
}

impl Answer {
    fn new(status: u16, kind: &str, body: impl Into<Vec<u8>>) -> Self {
        Self { status, kind: kind.to_owned(), body: body.into(), redirect: None }
    }
}

pub fn to(request: Request, shared: &Shared) {
    let (path, query) = request.url().split_once('?').unwrap_or((request.url(), ""));
    let path = address::decode(path.trim_start_matches('/'));
    let answer = match &*path {
        _ if !is_addressed_to_us(&request) => {
            Answer::new(403, TEXT, "The preview answers only to this computer's own name.")
        }
        VERSION => Answer::new(200, TEXT, shared.version_after(query).to_string()),
        SCRIPT => {
            let scripts = builtin::templates_under("scripts/reload.js");
            Answer::new(
                200,
                "text/javascript",
                scripts.files().flat_map(|(_, bytes)| bytes.to_vec()).collect::<Vec<_>>(),
            )
        }
        path => file(&shared.preview(), path),
    };
    let kind = if answer.kind.starts_with("text/") { format!("{}; charset=utf-8", answer.kind) } else { answer.kind };
    let headers =
        [("Content-Type", Some(kind)), ("Cache-Control", Some("no-store".into())), ("Location", answer.redirect)];
    let headers = headers.into_iter().filter_map(|(name, value)| Header::from_bytes(name, value?).ok());
    let response = Response::from_data(answer.body).with_status_code(answer.status).with_chunked_threshold(usize::MAX);
    // The browser may have moved on.
    let _ = request.respond(headers.fold(response, Response::with_header));
}

/// Keeps another site from reading drafts by pointing its own name at this computer.
fn is_addressed_to_us(request: &Request) -> bool {
    let host = request.headers().iter().find(|header| header.field.equiv("Host"));
    host.and_then(|host| host.value.as_str().split(':').next())
        .is_none_or(|name| ["127.0.0.1", "localhost"].contains(&name))
}

fn file(preview: &Preview, path: &str) -> Answer {
    let address = if path.is_empty() || path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
    let Some(bytes) = preview.site.get(&address) else {
        let meant = if path.is_empty() { preview.home.clone() } else { format!("{path}/index.html") };
        if preview.site.contains_key(&meant) {
            return Answer { redirect: Some(format!("/{}", address::encode(&meant))), ..Answer::new(302, TEXT, "") };
        }
        let page = preview.site.get(NOT_FOUND).map_or(b"<!doctype html><title>hanoi</title>".as_slice(), |page| page);
        return Answer::new(404, HTML, with_reload(page, preview));
    };
    match mime_guess::from_path(&address).first_or_octet_stream().essence_str() {
        // A single-file edition is downloaded, and must not depend on this server.
        HTML if !address.starts_with(SINGLE_FILES) => Answer::new(200, HTML, with_reload(bytes, preview)),
        kind => Answer::new(200, kind, &**bytes),
    }
}

fn with_reload(page: &[u8], Preview { version, errors, .. }: &Preview) -> Vec<u8> {
    let errors = html::escape(errors);
    [
        page,
        format!("<script src=\"/{SCRIPT}\" data-version=\"{version}\" data-errors=\"{errors}\"></script>").as_bytes(),
    ]
    .concat()
}
