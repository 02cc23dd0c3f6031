//! The words of the screens around play.
