//! Usage: `bindgen <input.wasm> <output folder>`

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: bindgen <input.wasm> <output folder>".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name("engine")
        .bundler(true)?
        .typescript(true)
        .generate(output)?;
    Ok(())
}
