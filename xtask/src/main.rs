//! Plinkton's development commands.
fn main() {}
