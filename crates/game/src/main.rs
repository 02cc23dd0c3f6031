//! Plinkton: eat what is round, and play billiards with what is pointed.
fn main() {}
