//! `bindgen MODULE FOLDER`: wasm-bindgen, in the version that the lock file gives the game.

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { anyhow::bail!("name a module and a folder") };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("plinkton").web(true)?.typescript(true).generate(folder)
}
