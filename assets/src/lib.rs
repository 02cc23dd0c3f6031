//! Plinkton's levels, pictures and typeface, embedded.
