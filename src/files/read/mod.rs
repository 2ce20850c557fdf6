//! Opens mazes, documents, masks and colour schemes.
