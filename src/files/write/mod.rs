//! Saves pictures, animations, block text and documents.
