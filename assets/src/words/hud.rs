//! The words shown in play.
