//! Serves the web page, and feeds it each report as a server-sent event. It takes nothing from the browser.
//!
//! Another site in the same browser can make it call here, so:
//! - a request must be for this host by its own name, which defeats a name that was rebound to 127.0.0.1;
//! - the feed and the data go only to the page itself, as `Origin` and `Sec-Fetch-Site` tell;
//! - no answer may be shared with, embedded in or framed by another origin.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::files::{Files, media_type};

/// The longest head of a request. Browsers send every cookie of any program on this host.
const HEAD_BYTES: usize = 32 << 10;
const MOST_HEADERS: usize = 64;
const MOST_CALLERS: usize = 64;
/// How long a caller may take to ask, or to read; and how often a quiet feed checks that its page is still open.
const PATIENCE: Duration = Duration::from_secs(10);

/// The page's threads need the first two.
const HEADERS: &str = "Cross-Origin-Opener-Policy: same-origin\r\nCross-Origin-Embedder-Policy: require-corp\r\n\
                       Cross-Origin-Resource-Policy: same-origin\r\nX-Frame-Options: DENY\r\n\
                       X-Content-Type-Options: nosniff\r\nCache-Control: no-store\r\nConnection: close\r\n";

pub struct Server {
    /// The values of `Host` that mean this server.
    hosts: [String; 2],
    files: Files,
    data: Option<String>,
    /// How many reports there have been, and the last.
    latest: Mutex<(u64, Arc<str>)>,
    bell: Condvar,
}

/// What a request is to get.
enum Reply<'a> {
    File(&'static str, &'a [u8]),
    Feed,
    Refusal(&'static str),
}

impl Server {
    /// Starts serving, on threads of its own.
    pub fn start(listener: TcpListener, port: u16, files: Files, data: Option<&Value>) -> Arc<Self> {
        let hosts = ["127.0.0.1", "localhost"].map(|name| format!("{name}:{port}"));
        let (data, latest) = (data.map(Value::to_string), Mutex::new((0, "".into())));
        let server = Arc::new(Self { hosts, files, data, latest, bell: Condvar::new() });
        let shared = Arc::clone(&server);
        thread::spawn(move || {
            for stream in listener.incoming().flatten().filter(|_| Arc::strong_count(&shared) <= MOST_CALLERS) {
                let server = Arc::clone(&shared);
                // A caller that goes away is no fault.
                _ = thread::Builder::new().spawn(move || server.serve(stream));
            }
        });
        server
    }

    /// Sends one line of JSON to every open page, and keeps it for the next that opens.
    pub fn publish(&self, report: String) {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        *latest = (latest.0 + 1, report.into());
        self.bell.notify_all();
    }

    fn serve(&self, mut stream: TcpStream) -> io::Result<()> {
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        let (status, media_type, body) = match self.hear(&mut stream)? {
            Reply::Feed => return self.feed(stream),
            Reply::File(media_type, body) => ("200 OK", media_type, body),
            Reply::Refusal(status) => (status, "text/plain", status.as_bytes()),
        };
        let head = format!(
            "HTTP/1.1 {status}\r\n{HEADERS}Content-Type: {media_type}\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        stream.write_all(&[head.as_bytes(), body].concat())
    }

    fn hear(&self, stream: &mut TcpStream) -> io::Result<Reply<'_>> {
        let (mut head, mut length, began) = (vec![0; HEAD_BYTES], 0, Instant::now());
        while length < HEAD_BYTES && began.elapsed() < PATIENCE {
            match stream.read(&mut head[length..])? {
                0 => break,
                more => length += more,
            }
            let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
            let mut request = httparse::Request::new(&mut headers);
            match request.parse(&head[..length]) {
                Ok(httparse::Status::Complete(_)) => return Ok(self.reply(&request)),
                Ok(httparse::Status::Partial) => {}
                Err(_) => break,
            }
        }
        Ok(Reply::Refusal("400 Bad Request"))
    }

    fn reply(&self, request: &httparse::Request) -> Reply<'_> {
        let header = |name: &str| {
            let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
            found.map(|header| String::from_utf8_lossy(header.value))
        };
        let Some(host) = header("host").filter(|host| self.hosts.iter().any(|own| own == host)) else {
            return Reply::Refusal("403 Forbidden");
        };
        let is_own = header("origin").is_none_or(|origin| origin == format!("http://{host}"))
            && header("sec-fetch-site").is_none_or(|site| site == "same-origin" || site == "none");
        let file = |path: &str| self.files.get(path).map(|body| Reply::File(media_type(path), body));
        let found = match request.path.and_then(|target| target.split('?').next()).unwrap_or_default() {
            _ if request.method != Some("GET") => Some(Reply::Refusal("405 Method Not Allowed")),
            // A link from elsewhere may open the page.
            "/" => file("/index.html"),
            _ if !is_own => Some(Reply::Refusal("403 Forbidden")),
            "/feed" => Some(Reply::Feed),
            "/data" => self.data.as_ref().map(|data| Reply::File("application/json", data.as_bytes())),
            path => file(path),
        };
        found.unwrap_or(Reply::Refusal("404 Not Found"))
    }

    /// A page that is slow skips to the latest report.
    fn feed(&self, mut stream: TcpStream) -> io::Result<()> {
        stream.write_all(
            format!("HTTP/1.1 200 OK\r\n{HEADERS}Content-Type: text/event-stream\r\n\r\nretry: 1000\n\n").as_bytes(),
        )?;
        let mut sent = 0;
        loop {
            let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
            let waited = self.bell.wait_timeout_while(latest, PATIENCE, |latest| latest.0 == sent);
            let (count, report) = waited.unwrap_or_else(PoisonError::into_inner).0.clone();
            let event = if count == sent { ":\n\n".into() } else { format!("data: {report}\n\n") };
            stream.write_all(event.as_bytes())?;
            sent = count;
        }
    }
}
