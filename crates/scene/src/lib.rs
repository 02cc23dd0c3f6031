//! How a run of Plinkton looks and sounds: simulation state in, sprites and cues out.
