//! `hanoi serve`, asked over HTTP as a browser asks it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::support::{Page, Site};

struct Preview {
    process: Child,
    address: String,
}

impl Preview {
    fn start(site: &Site, port: u16) -> Self {
        Self::with_options(site, &["--port", &port.to_string()])
    }

    fn with_options(site: &Site, options: &[&str]) -> Self {
        let mut command = site.command(&[&["serve"], options].concat());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.split('/').nth(2).unwrap().to_owned() }
    }

    /// More headers may follow the `host`, each after a line's end.
    fn ask(&self, path: &str, host: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer)
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.ask(path, &self.address)
    }

    /// Follows rebuilds, as the page's script does, until the home page holds `words`.
    fn home_with(&self, words: &str) -> String {
        for _ in 0..4 {
            let (_, page) = self.get("/");
            if page.contains(words) {
                return page;
            }
            let version = Page::parse(&page).attributes("script", "data-version").remove(0);
            self.get(&format!("/.hanoi/version?{version}"));
        }
        panic!("the preview never showed `{words}`");
    }
}

impl Drop for Preview {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn it_serves_the_built_site_on_loopback_and_nothing_else() {
    let site = Site::with_home("[A](ação.txt)")
        .with("content/en/index.md", "# B")
        .with("content/pt/ação.txt", "file")
        .with("content/pt/unused.txt", "file")
        .with("secret.txt", "x");
    let preview = Preview::start(&site, 0);
    assert!(preview.address.starts_with("127.0.0.1:"));
    let status = |path| preview.get(path).0;
    assert_eq!(
        ["/", "/en/", "/en", "/a%C3%A7%C3%A3o.txt?x", "/.hanoi/reload.js"].map(status),
        [200, 200, 302, 200, 200]
    );
    assert_eq!(["/secret.txt", "/../secret.txt", "/%2e%2e/secret.txt", "/content/pt/index.md"].map(status), [404; 4]);
    assert_eq!(status("/unused.txt"), 404);
    assert_eq!(["another.example", "LOCALHOST:1883"].map(|host| preview.ask("/", host).0), [403, 200]);
    assert!(!site.has("dist"));
}

#[test]
fn it_follows_content_and_templates_and_keeps_the_last_good_site() {
    let site = Site::with_home("# First");
    let preview = Preview::start(&site, 0);
    site.write("content/pt/index.md", "# Second");
    preview.home_with("Second");
    site.write("templates/parts/footer.html", "<footer>A new folder</footer>");
    preview.home_with("A new folder");
    site.write("templates/parts/footer.html", "<footer>Edited again</footer>");
    preview.home_with("Edited again");
    site.write("content/pt/broken.md", "[a](nowhere.md)");
    assert!(preview.home_with("broken.md:1:1").contains("Second"));
    std::fs::remove_file(site.path("content/pt/broken.md")).unwrap();
    preview.home_with("data-errors=\"\"");
}

#[test]
fn it_starts_on_a_broken_site_and_a_busy_port() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let site = Site::with_home("[a](nowhere.md)");
    let preview = Preview::start(&site, busy.local_addr().unwrap().port());
    assert_ne!(preview.address, busy.local_addr().unwrap().to_string());
    preview.home_with("nowhere.md");
    site.write("content/pt/index.md", "# Fixed");
    preview.home_with("Fixed");
}

#[test]
fn polling_notices_a_save() {
    let site = Site::with_home("# One");
    let preview = Preview::with_options(&site, &["--port", "0", "--poll"]);
    site.write("content/pt/index.md", "# Two");
    assert_eq!(Page::parse(&preview.home_with("Two")).text("h1"), "Two");
}

#[test]
fn every_connection_is_answered_while_others_stay_open() {
    let site = Site::with_home("# A");
    let preview = Preview::start(&site, 0);
    let mut streams: Vec<_> = (0..30).map(|_| TcpStream::connect(&preview.address).unwrap()).collect();
    for stream in &mut streams {
        write!(stream, "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: keep-alive\r\n\r\n").unwrap();
    }
    for stream in streams.iter().rev() {
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        assert_eq!(BufReader::new(stream).lines().next().unwrap().unwrap(), "HTTP/1.1 200 OK");
    }
}

#[test]
fn part_of_a_file_can_be_asked_for() {
    let site = Site::with_home("[A](film.mp4)").with("content/pt/film.mp4", "0123456789");
    let preview = Preview::start(&site, 0);
    let ask = |range: &str| preview.ask("/film.mp4", &format!("localhost\r\nRange: bytes={range}"));
    for (range, told, part) in [("2-4", "2-4", "234"), ("7-", "7-9", "789"), ("-2", "8-9", "89"), ("8-99", "8-9", "89")]
    {
        let (status, answer) = ask(range);
        assert_eq!((status, answer.lines().last().unwrap()), (206, part));
        assert!(answer.contains(&format!("content-range: bytes {told}/10")), "{answer}");
    }
    assert_eq!(ask("10-").0, 416);
}

#[test]
fn an_attachment_is_served_as_it_is_now_while_the_site_is_broken() {
    let site =
        Site::with_home("[A](a.txt) [B](b.txt)").with("content/pt/a.txt", "the first").with("content/pt/b.txt", "b");
    let preview = Preview::start(&site, 0);
    site.write("content/pt/index.md", "[a](nowhere.md)");
    preview.home_with("nowhere.md");
    site.write("content/pt/a.txt", "second");
    std::fs::remove_file(site.path("content/pt/b.txt")).unwrap();
    assert!(preview.get("/a.txt").1.ends_with("second"));
    assert_eq!(preview.get("/b.txt").0, 404);
}

#[cfg(unix)]
#[test]
fn it_follows_a_linked_file() {
    for options in [&["--port", "0"][..], &["--port", "0", "--poll"]] {
        let site = Site::empty().with("content/pt/other.md", "# Other").with("elsewhere/home.md", "# One");
        std::os::unix::fs::symlink("../../elsewhere/home.md", site.path("content/pt/index.md")).unwrap();
        let preview = Preview::with_options(&site, options);
        site.write("elsewhere/home.md", "# Two");
        assert_eq!(Page::parse(&preview.home_with("Two")).text("h1"), "Two");
    }
}
