//! The preview server. It serves only the output of the last good build, never arbitrary files.

mod http;
mod poll;
mod respond;
mod watch;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::time::SystemTime;

use crate::diagnostic::{self, Diagnostic};
use crate::pipeline::{self, Build};
use crate::render::Output;
use crate::site::Options;
use crate::source::Root;

const PORTS_TRIED: u16 = 20;

pub struct Server {
    listener: TcpListener,
    pub address: SocketAddr,
}

#[derive(Default)]
struct Preview {
    /// Changes with each build, and from one run of the server to the next.
    version: u128,
    site: Output,
    home: String,
    /// The errors of the latest build, if it failed.
    errors: String,
}

/// The current preview, and a way to wait for the next.
type Previews = tokio::sync::watch::Receiver<Preview>;

/// Waits for the sources to change.
trait Changes {
    fn wait(&mut self) -> Result<(), Diagnostic>;
}

impl Server {
    /// Listens on localhost only, at `port` or else at a free port.
    pub fn bind(port: u16) -> Result<Self, Diagnostic> {
        let mut ports = (port..=port.saturating_add(PORTS_TRIED)).chain([0]);
        let listen = |port| {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok()?;
            Some(Self { address: listener.local_addr().ok()?, listener })
        };
        ports.find_map(listen).ok_or_else(|| Diagnostic::error("no port on this computer could be opened"))
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Builds, serves and rebuilds until the process ends. `on_build` is called once each build is being served.
    pub fn run(
        self,
        root: &Root,
        options: &Options,
        poll: bool,
        mut on_build: impl FnMut(&Build),
    ) -> Result<(), Diagnostic> {
        let mut changes: Box<dyn Changes> =
            if poll { Box::new(poll::Poll::start(&root.path)) } else { Box::new(watch::Watch::start(&root.path)?) };
        let (current, previews) = tokio::sync::watch::channel(Preview::default());
        let mut rebuild = || {
            let build = pipeline::build(root, options).without_advice();
            current.send_modify(|preview| preview.take_in(&build));
            on_build(&build);
        };
        rebuild();
        http::start(self.listener, previews)
            .map_err(|error| Diagnostic::error(format!("cannot start the preview: {error}")))?;
        loop {
            changes.wait()?;
            rebuild();
        }
    }
}

impl Preview {
    fn take_in(&mut self, build: &Build) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        self.version = now.max(self.version + 1);
        match &build.output {
            Some(site) => *self = Self { site: site.clone(), home: build.home.clone(), errors: String::new(), ..*self },
            None => self.errors = diagnostic::report(&build.diagnostics, false),
        }
    }
}
