//! Plinkton's screens and flow: input in; frames, cues and requests out.
