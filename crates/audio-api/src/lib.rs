//! The seam between Plinkton and its sound back ends.
