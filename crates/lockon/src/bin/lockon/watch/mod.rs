//! `lockon watch`: advice on the game that is running in mGBA.

mod emulator;
mod files;
mod screen;
mod server;

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::{fs, thread};

use lockon::live::{self, Wishes};
use lockon::{At, Context, Error, Result};
use serde_json::Value;

use self::screen::Screen;
use self::server::Server;
use crate::Failure;
use crate::output::{self, Page};
use crate::wishes::WishArgs;

const USUAL_PORT: u16 = 7363;
const SCRIPT_FILE: &str = "lockon.lua";

/// Advice on the game that is running in mGBA, with no typing
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lockon watch --script lockon.lua\n\n\
    Load that file in mGBA from Tools > Scripting. Then run `lockon watch`, and play. Ctrl-C ends it.")]
pub struct Args {
    /// Write mGBA's script, and stop [default: lockon.lua, or standard output if that is no terminal]
    #[arg(long, value_name = "FILE", conflicts_with = "page")]
    script: Option<Option<PathBuf>>,

    /// Also show the advice in a browser, serving the web page from this folder [default: the page that came with
    /// lockon]
    #[arg(long, value_name = "FOLDER")]
    page: Option<Option<PathBuf>>,

    #[command(flatten)]
    wishes: WishArgs,

    /// The port of this computer that the script calls; give the same to --script
    #[arg(long, default_value_t = USUAL_PORT)]
    port: u16,

    /// The port of this computer that serves the page
    #[arg(long, value_name = "PORT", default_value_t = USUAL_PORT + 1, requires = "page")]
    page_port: u16,
}

impl Args {
    /// Watches under `context`, which has `data` applied, until the program is ended.
    pub(super) fn run(&self, context: &Context, data: Option<&Value>, is_json: bool) -> Result<(), Failure> {
        if let Some(file) = &self.script {
            return self.write_script(file.as_deref());
        }
        output::use_names_of(context);
        let (link, watcher) = live::follow(self.wishes()?, context)?;
        let page = self.page.as_ref().map(|folder| files::of_page(folder.as_deref())).transpose().at("--page")?;
        let (listener, port) = listen(self.port).at("--port")?;
        let mut greeting =
            vec![format!("Listening for mGBA's script on port {port}. `lockon watch --script` writes it.")];
        let mut server = None;
        if let Some(page) = page {
            let (listener, port) = listen(self.page_port).at("--page-port")?;
            server = Some(Server::start(listener, port, page, data));
            greeting.push(format!("The page is at http://127.0.0.1:{port}/#/live"));
        }
        // If standard error is closed, there is nobody left to tell.
        _ = writeln!(io::stderr(), "{}", greeting.join("\n"));
        thread::spawn(move || emulator::serve(&listener, link));

        let mut screen = Screen::default();
        for report in watcher {
            server.iter().for_each(|server| server.publish(report.to_json()));
            if is_json { writeln!(io::stdout(), "{}", report.to_json()) } else { screen.show(&report).print() }?;
        }
        Ok(())
    }

    fn wishes(&self) -> Result<Wishes> {
        let mut wishes = Wishes::default();
        (wishes.fight, wishes.whole_bag) = (self.wishes.request()?, self.wishes.takes_whole_bag());
        Ok(wishes)
    }

    /// It replaces no file but another such script.
    fn write_script(&self, file: Option<&Path>) -> Result<(), Failure> {
        let script = live::script(lockon::check::in_range(self.port, 1..=u16::MAX).at("--port")?);
        let file = file.unwrap_or(Path::new(if io::stdout().is_terminal() { SCRIPT_FILE } else { "-" }));
        if file == "-" {
            return Ok(io::stdout().write_all(script.as_bytes())?);
        }
        let is_ours = || crate::files::read(file, 1 << 10).is_ok_and(|start| live::is_script(&start));
        if file.metadata().is_ok_and(|file| file.len() > 0) && !is_ours() {
            return Err(
                crate::files::about(file, "this file exists and is not lockon's script; choose another name").into()
            );
        }
        fs::write(file, script).map_err(|error| crate::files::about(file, format!("cannot write it: {error}")))?;
        let mut page = Page::default();
        page.line(format!("Wrote {}.", std::path::absolute(file).as_deref().unwrap_or(file).display()));
        page.line("In mGBA, open Tools > Scripting, then File > Load script. Then run `lockon watch`, and play.");
        Ok(page.print()?)
    }
}

/// Listens where only this computer can call, and gives the port. For 0 the system picks one.
fn listen(port: u16) -> Result<(TcpListener, u16)> {
    let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    bound.and_then(|listener| listener.local_addr().map(|address| (listener, address.port()))).map_err(|error| {
        Error::new(match error.kind() {
            io::ErrorKind::AddrInUse => format!("port {port} is in use; end the other `lockon watch`, or give another"),
            _ => format!("cannot listen on port {port}: {error}; give another"),
        })
    })
}
