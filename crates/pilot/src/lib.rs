//! An autopilot that plays Plinkton with only a player's inputs.
