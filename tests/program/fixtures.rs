//! Files of format version 1, which every later release must open as they were saved.
