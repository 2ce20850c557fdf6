//! Watching a maze being carved and solved.
