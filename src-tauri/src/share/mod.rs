//! The envelopes in which games leave the app and come back.

pub mod backup;
pub mod code;
