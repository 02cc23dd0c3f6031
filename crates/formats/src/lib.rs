//! Plinkton's level, replay and save files.
