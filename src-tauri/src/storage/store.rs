//! What storage is handed from outside, so that it works with Tauri and without.

use std::io;
use std::sync::Arc;

use serde_json::Value;

use super::folder::Folder;
use super::format::Document;
use crate::error::StartError;
use crate::notices::Notices;

/// Values in memory that can be written to one file. In the app, this is the store plugin's.
pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Option<Value>;
    fn set(&self, key: &str, value: Value);
    fn document(&self) -> Document;
    /// Overwrites the store's file in place.
    fn save(&self) -> io::Result<()>;
}

type OpenStore = dyn Fn(&str, Document) -> Result<Arc<dyn Store>, StartError>;

pub struct Storage {
    pub folder: Arc<Folder>,
    pub notices: Arc<Notices>,
    /// Makes a store that holds a document, and saves it to the named file in `folder`.
    pub open_store: Box<OpenStore>,
}
