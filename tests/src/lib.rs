//! End-to-end tests of Plinkton.
