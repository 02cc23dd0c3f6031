//! The seam between Plinkton and its renderers.
