//! What can be worked out about boards. Nothing here touches a file or the terminal.

pub mod catalogue;
pub mod cpu;
pub mod edge;
pub mod excerpt;
pub mod facts;
pub mod mistake;
pub mod objects;
pub mod search;
pub mod soup;
