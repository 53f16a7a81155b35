//! Does the work of the `wasm-bindgen` command, so that nobody has to install a matching version of it.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: lockon-wasm-glue WASM FOLDER".into());
    };
    let mut glue = Bindgen::new();
    glue.input_path(wasm).out_name("lockon").web(true)?.typescript(true).remove_name_section(true);
    Ok(glue.generate(folder)?)
}
