//! The script's connection: one request to the op `memory` on each line. Nothing is ever sent back.

use std::io::{self, BufRead, BufReader, Read};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use lockon::Request;
use lockon::limits::REQUEST_BYTES;
use lockon::live::Link;

use crate::output;

/// The script speaks as soon as it has connected. A caller that does not must not keep it waiting.
const FIRST_WORD: Duration = Duration::from_secs(2);

/// Takes one emulator at a time, for ever.
pub fn serve(listener: &TcpListener, mut link: Link) {
    let mut warned = false;
    for stream in listener.incoming() {
        let Ok(stream) = stream else {
            std::thread::sleep(FIRST_WORD);
            continue;
        };
        let outcome = hear(&stream, &mut link);
        if outcome.is_err_and(|error| error.kind() == io::ErrorKind::InvalidData)
            && !std::mem::replace(&mut warned, true)
        {
            output::warn("hung up on a caller that sent something other than a game's memory");
        }
        link.lose_emulator();
    }
}

/// Reads to the end, or to the first line that is no such request. So a web page that posts to this port is cut off at
/// the line that its browser puts first.
fn hear(stream: &TcpStream, link: &mut Link) -> io::Result<()> {
    stream.set_read_timeout(Some(FIRST_WORD))?;
    let (mut reader, mut line) = (BufReader::new(stream), String::new());
    loop {
        line.clear();
        reader.by_ref().take(REQUEST_BYTES as u64).read_line(&mut line)?;
        if !line.ends_with('\n') && line.len() < REQUEST_BYTES {
            return Ok(());
        }
        let Ok(Request::Memory(request)) = line.parse() else { return Err(io::ErrorKind::InvalidData.into()) };
        // The watcher tells the player what is wrong with it, and the next may be of another game.
        _ = link.see(&request);
        stream.set_read_timeout(None)?;
    }
}
