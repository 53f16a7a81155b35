//! `lockon watch`, from outside: its ports, its page and its script. `mgba/check` runs that script in mGBA.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Child;
use std::time::Duration;

use serde_json::{Value, json};

use crate::ram::Ram;
use crate::support::{command, printed, run};

/// The command, on ports that the system has picked.
struct Watch {
    child: Child,
    port: u16,
    page_port: u16,
}

impl Watch {
    fn start(name: &str) -> Self {
        let page = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(page.join("assets")).unwrap();
        for (file, text) in [("index.html", "<p>the page"), ("assets/engine.wasm", "engine"), (".hidden", "secret")] {
            fs::write(page.join(file), text).unwrap();
        }
        let options = ["--port", "0", "--page-port", "0", "--policy", "greedy", "--effort", "quick"];
        let mut child =
            command(&[&["watch", "--page", page.to_str().unwrap()], &options[..]].concat()).spawn().unwrap();
        let mut greeting = BufReader::new(child.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
        let mut number_after = |words: &str| {
            let line = greeting.next().unwrap();
            line.split_once(words).unwrap().1.split(['.', '/']).next().unwrap().parse().unwrap()
        };
        let (port, page_port) = (number_after("on port "), number_after("http://127.0.0.1:"));
        Self { child, port, page_port }
    }

    fn get(&self, path: &str, headers: &str) -> TcpStream {
        let host =
            if headers.contains("Host") { String::new() } else { format!("Host: 127.0.0.1:{}\r\n", self.page_port) };
        call(self.page_port, &format!("GET {path} HTTP/1.1\r\n{host}{headers}\r\n"))
    }

    fn play(&self, id: &str) -> TcpStream {
        call(self.port, &line(id))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn line(id: &str) -> String {
    format!("{}\n", json!(lockon::Request::from(Ram::case(id).request())))
}

fn call(port: u16, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(300))).unwrap();
    // lockon may hang up before the end.
    _ = stream.write_all(text.as_bytes());
    stream
}

fn all_of(mut stream: TcpStream) -> String {
    let mut text = String::new();
    _ = stream.read_to_string(&mut text);
    text
}

fn events(feed: TcpStream) -> impl Iterator<Item = Value> {
    BufReader::new(feed)
        .lines()
        .filter_map(|line| line.unwrap().strip_prefix("data: ").map(|data| data.parse().unwrap()))
}

#[test]
#[ignore = "needs the recorded RAM"]
fn the_terminal_and_the_page_follow_the_game() {
    let mut watch = Watch::start("followed");
    let mut feed = events(watch.get("/feed", "Sec-Fetch-Site: same-origin\r\n"));
    let emulator = watch.play("action-1003-4");
    let report = feed.find(|report| report["turn"]["weighed"] == true).unwrap();
    // A page that opens later gets the same at once.
    assert_eq!(events(watch.get("/feed", "")).next().unwrap(), report);
    drop(emulator);
    assert_eq!(feed.next().unwrap()["stage"], "no-emulator");

    let lines = BufReader::new(watch.child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let screen = lines.take_while(|line| !line.contains("KO and Faint")).collect::<Vec<_>>().join("\n");
    let press = report["message"].as_str().unwrap();
    for part in
        ["Planning against the wild Gyarados", "Turn 5, rain", "The foe may", press, "nobody faints", "In danger", "◀"]
    {
        assert!(screen.contains(part), "{part} is not in:\n{screen}");
    }
}

#[test]
#[ignore = "needs the recorded RAM"]
fn another_site_can_neither_read_nor_drive_it() {
    let watch = Watch::start("guarded");
    let page = all_of(watch.get("/", "Sec-Fetch-Site: cross-site\r\n"));
    assert!(
        page.ends_with("<p>the page") && page.contains("X-Frame-Options: DENY") && !page.contains("Access-Control")
    );
    assert!(all_of(watch.get("/assets/engine.wasm?v=1", "")).contains("Content-Type: application/wasm"));
    let rebound = format!("Host: rebound.example:{}\r\n", watch.page_port);
    for headers in [
        &*rebound,
        "Origin: https://other.example\r\n",
        "Origin: http://127.0.0.1:1\r\n",
        "Sec-Fetch-Site: same-site\r\n",
    ] {
        assert!(all_of(watch.get("/feed", headers)).starts_with("HTTP/1.1 403"), "{headers}");
    }
    for path in ["/../followed/index.html", "/.hidden", "/data"] {
        assert!(all_of(watch.get(path, "")).starts_with("HTTP/1.1 404"), "{path}");
    }
    let post =
        |port| call(port, &format!("POST /feed HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n\r\n{}", line("action-117-0")));
    assert_eq!(all_of(post(watch.port)), "");
    drop(post(watch.page_port));

    // Neither post has started a battle.
    let mut feed = events(watch.get("/feed", ""));
    assert_eq!(feed.next().unwrap()["stage"], "no-emulator");
    let _emulator = watch.play("before-1-30");
    assert_eq!(feed.next().unwrap()["stage"], "no-battle");
}

#[test]
#[cfg(target_os = "linux")]
fn it_listens_on_loopback_alone() {
    let watch = Watch::start("bound");
    let sockets = fs::read_to_string("/proc/net/tcp").unwrap();
    for port in [watch.port, watch.page_port] {
        assert!(sockets.contains(&format!(" 0100007F:{port:04X} 00000000:0000 0A")), "{port}");
    }
    let second = run(&["watch", "--port", &watch.port.to_string()], b"");
    assert!(String::from_utf8_lossy(&second.stderr).contains("is in use"));
}

#[test]
fn the_script_only_reads_and_replaces_no_other_file() {
    let script = printed(&["watch", "--script", "--port", "9000"]);
    assert!(script.contains("PORT = 9000") && ["BPRE", "BPGE", "BPEE"].iter().all(|code| script.contains(code)));
    assert!(script.split("emu:").skip(1).all(|call| call.starts_with("read")));
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("precious.sav");
    fs::write(&file, "a save").unwrap();
    assert!(!run(&["watch", "--script", file.to_str().unwrap()], b"").status.success());
    assert_eq!(fs::read(&file).unwrap(), b"a save");
    let no_page = run(&["watch", "--page", "examples"], b"");
    assert!(String::from_utf8_lossy(&no_page.stderr).contains("no index.html"));
}
