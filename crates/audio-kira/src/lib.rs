//! Plinkton's sound: radius-pitched effects on kira.
