//! Answers one request, with a file of the site or with the version of the latest build.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use hyper::body::Frame;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::http::request::Parts as Request;
use hyper::{Response, StatusCode};

use super::{Preview, Previews};
use crate::render::NOT_FOUND;
use crate::site::SINGLE_FILES;
use crate::source::{Bytes, Chunks, Contents, builtin};
use crate::{address, html};

/// No source can be published under `.hanoi`, so these never hide a page.
const VERSION: &str = ".hanoi/version";
const SCRIPT: &str = ".hanoi/reload.js";
const HTML: &str = "text/html";
const TEXT: &str = "text/plain";
/// How long a browser's long poll for changes is held open.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// The body of a response, sent in chunks.
pub struct Body(Chunks);

impl hyper::body::Body for Body {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        Poll::Ready(self.0.next().map(|chunk| chunk.map(Frame::data)))
    }
}

struct Answer {
    status: StatusCode,
    contents: Contents,
    headers: Vec<(HeaderName, String)>,
}

impl Answer {
    fn new(status: StatusCode, kind: &str, contents: Contents) -> Self {
        let kind = if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.to_owned() };
        Self {
            status,
            contents,
            headers: vec![(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-store".into())],
        }
    }

    fn text(status: StatusCode, text: impl Into<String>) -> Self {
        Self::new(status, TEXT, text.into().into())
    }

    fn with(mut self, name: HeaderName, value: String) -> Self {
        self.headers.push((name, value));
        self
    }
}

pub async fn to(request: Request, mut previews: Previews) -> Response<Body> {
    let path = address::decode(request.uri.path().trim_start_matches('/'));
    let answer = match &*path {
        _ if !is_addressed_to_us(&request) => {
            Answer::text(StatusCode::FORBIDDEN, "The preview answers only to this computer's own name.")
        }
        VERSION => {
            let is_new = |preview: &Preview| Some(preview.version.to_string().as_str()) != request.uri.query();
            let _ = tokio::time::timeout(LONGEST_WAIT, previews.wait_for(is_new)).await;
            Answer::text(StatusCode::OK, previews.borrow().version.to_string())
        }
        SCRIPT => {
            let script = "scripts/reload.js";
            let bytes = builtin::templates_under(script).get(script).cloned().unwrap_or_default();
            Answer::new(StatusCode::OK, "text/javascript", bytes.into())
        }
        path => file(&previews.borrow(), path),
    };
    send(answer, &request)
}

/// Supports range requests, which a browser uses to seek in a video.
fn send(mut answer: Answer, request: &Request) -> Response<Body> {
    let size = answer.contents.size();
    let mut part = 0..size;
    let asked = header_of(request, header::RANGE).filter(|_| answer.status == StatusCode::OK);
    let ranges = asked.and_then(|asked| http_range_header::parse_range_header(asked).ok());
    match ranges.map(|ranges| ranges.validate(size)).as_ref().map(Result::as_deref) {
        Some(Ok([range])) => {
            part = *range.start()..range.end() + 1;
            answer.status = StatusCode::PARTIAL_CONTENT;
            answer = answer.with(header::CONTENT_RANGE, format!("bytes {}-{}/{size}", range.start(), range.end()));
        }
        Some(Err(_)) => {
            part = 0..0;
            answer.status = StatusCode::RANGE_NOT_SATISFIABLE;
            answer = answer.with(header::CONTENT_RANGE, format!("bytes */{size}"));
        }
        // A server may answer several ranges with the whole file.
        Some(Ok(_)) | None => {}
    }
    let length = (part.end - part.start).to_string();
    let answer = answer.with(header::CONTENT_LENGTH, length).with(header::ACCEPT_RANGES, "bytes".into());
    let mut response = Response::new(Body(answer.contents.chunks_of(part)));
    *response.status_mut() = answer.status;
    for (name, value) in answer.headers {
        if let Ok(value) = HeaderValue::try_from(value) {
            response.headers_mut().insert(name, value);
        }
    }
    response
}

fn header_of(request: &Request, name: HeaderName) -> Option<&str> {
    Some(request.headers.get(name)?.to_str().unwrap_or_default())
}

/// Checks `Host`, so that another site cannot read drafts by pointing its name at this computer (DNS rebinding).
fn is_addressed_to_us(request: &Request) -> bool {
    let name = header_of(request, header::HOST).and_then(|host| host.split(':').next());
    name.is_none_or(|name| name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
}

fn file(preview: &Preview, path: &str) -> Answer {
    let address = if path.is_empty() || path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
    // An attachment may have been changed or deleted since the last good build.
    let Some(contents) = preview.site.get(&address).and_then(Contents::refreshed) else {
        let meant = if path.is_empty() { preview.home.clone() } else { format!("{path}/index.html") };
        if preview.site.contains_key(&meant) {
            return Answer::text(StatusCode::FOUND, "").with(header::LOCATION, format!("/{}", address::encode(&meant)));
        }
        let blank = "<!doctype html><title>hanoi</title>".to_owned().into();
        return page(StatusCode::NOT_FOUND, preview.site.get(NOT_FOUND).unwrap_or(&blank), preview);
    };
    match mime_guess::from_path(&address).first_or_octet_stream().essence_str() {
        // A single-file edition is downloaded, and must not depend on this server.
        HTML if !address.starts_with(SINGLE_FILES) => page(StatusCode::OK, &contents, preview),
        kind => Answer::new(StatusCode::OK, kind, contents),
    }
}

/// Serves a page with the live-reload script appended.
fn page(status: StatusCode, contents: &Contents, Preview { version, errors, .. }: &Preview) -> Answer {
    let errors = html::escape(errors);
    let script = format!("<script src=\"/{SCRIPT}\" data-version=\"{version}\" data-errors=\"{errors}\"></script>");
    let page = contents.read().unwrap_or_default();
    Answer::new(status, HTML, Contents::Pieces([page, Bytes::from(script)].into()))
}
