//! Handles HTTP connections, with hyper on a thread of its own.

use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::thread;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;

use super::{Previews, respond};

/// `accept` fails while the process has too many files open, so wait a moment before retrying.
const PAUSE_AFTER_REFUSAL: Duration = Duration::from_millis(50);

/// Answers every connection until the process ends.
pub fn start(listener: TcpListener, previews: Previews) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    thread::spawn(move || runtime.block_on(accept(listener, previews)));
    Ok(())
}

async fn accept(listener: tokio::net::TcpListener, previews: Previews) {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(PAUSE_AFTER_REFUSAL).await;
            continue;
        };
        // Otherwise the end of a response may wait 40 ms for the browser to acknowledge its start.
        let _ = stream.set_nodelay(true);
        let previews = previews.clone();
        let service = service_fn(move |request: hyper::Request<_>| {
            let answer = respond::to(request.into_parts().0, previews.clone());
            async { Ok::<_, Infallible>(answer.await) }
        });
        // The result is ignored, because it is an error whenever the browser navigates away.
        tokio::spawn(http1::Builder::new().half_close(true).serve_connection(TokioIo::new(stream), service));
    }
}
