//! Events in, effects out: commands, gestures, modes, undo and the HUD.
