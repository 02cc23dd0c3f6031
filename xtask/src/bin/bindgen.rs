//! `bindgen BUILT SITE`: makes the browser's two modules fit to serve, with the wasm-bindgen of the lock file.

use std::fs;
use std::path::PathBuf;

use brotli::enc::BrotliEncoderParams;

fn main() -> anyhow::Result<()> {
    let folders: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [built, site] = &folders[..] else { anyhow::bail!("name two folders") };
    for (module, name) in [("plinkton_web.wasm", "plinkton"), ("plinkton_web_unpack.wasm", "unpack")] {
        let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
        bindgen.remove_name_section(true).remove_producers_section(true).typescript(true);
        bindgen.input_path(built.join(module)).out_name(name).web(true)?.generate(site)?;
        fs::remove_file(site.join(format!("{name}_bg.wasm.d.ts")))?;
    }
    let game = site.join("plinkton_bg.wasm");
    let mut packed = Vec::new();
    let settings = BrotliEncoderParams { quality: 10, lgwin: 24, ..Default::default() };
    brotli::BrotliCompress(&mut &fs::read(&game)?[..], &mut packed, &settings)?;
    // A server would take `.br` for an encoding, and have the browser unpack it first.
    fs::write(site.join("plinkton.packed"), packed)?;
    Ok(fs::remove_file(game)?)
}
