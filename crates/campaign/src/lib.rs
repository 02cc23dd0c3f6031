//! The built-in levels, and the waves of Endless and Daily.
