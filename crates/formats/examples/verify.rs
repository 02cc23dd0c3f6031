//! Plays a replay through with nothing but the simulation, and prints the hash that it ends with.
//!
//! `cargo run -p plinkton-formats --example verify -- FILE`

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args_os().nth(1).ok_or("name a replay")?;
    println!("{:016x}", plinkton_formats::Replay::open(file)?.verify()?.hash());
    Ok(())
}
