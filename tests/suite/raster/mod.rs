//! Faces to pixels, on every filler and instruction set.

mod agreement;
mod color;
mod frames;
mod independence;
mod oracle;
mod seams;
