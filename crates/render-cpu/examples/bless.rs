//! Redraws the conformance kit's golden pictures. `cargo xtask bless` runs it.

use render_api::conformance::Kit;
use render_api::{Backend, Font};
use render_cpu::CpuBackend;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let kit = Kit::new(Font::new(plinkton_assets::FONT)?);
    for path in kit.bless(CpuBackend::new().offscreen()?.as_mut())? {
        println!("{}", path.display());
    }
    Ok(())
}
