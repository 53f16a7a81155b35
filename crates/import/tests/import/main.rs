//! Reading saves and pastes.

mod cartridge;
mod containers;
mod pastes;
mod saves;
mod showdown;

use lockon_dex::Dex;
use lockon_import::{Team, read_team};

fn read(bytes: impl AsRef<[u8]>) -> Team {
    read_team(Dex::firered(), bytes.as_ref()).unwrap()
}

#[track_caller]
fn assert_declined(bytes: impl AsRef<[u8]>, part: &str) {
    let message = read_team(Dex::firered(), bytes.as_ref()).unwrap_err().to_string();
    assert!(message.contains(part), "{message:?} lacks {part:?}");
}
