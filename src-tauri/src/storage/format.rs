//! The shape of a save: `{"version": 1, section: {key: entry}}`.
//!
//! Each entry is checked by itself, so that one bad part does not cost the others.

use serde_json::{Map, Value};

pub type Document = Map<String, Value>;

/// Stored counters and times stay below this, well inside what JavaScript holds exactly.
pub const LARGEST_NUMBER: u64 = 1 << 48;

/// For fields that are left out of a file while they have their default.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub struct Format {
    pub name: &'static str,
    pub version: u64,
    pub sections: Vec<Section>,
}

pub struct Section {
    name: &'static str,
    accepts: Box<Accepts>,
}

type Accepts = dyn Fn(&str, &Value) -> bool + Send + Sync;

impl Section {
    /// `accepts` tells whether a key's entry is a possible one.
    pub fn new(
        name: &'static str,
        accepts: impl Fn(&str, &Value) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self { name, accepts: Box::new(accepts) }
    }
}

impl Format {
    pub fn file(&self) -> String {
        format!("{}.json", self.name)
    }

    /// The last good copy.
    pub fn copy_file(&self) -> String {
        format!("{}.copy.json", self.name)
    }

    /// The only file that the store plugin knows, since it overwrites its file in place.
    pub fn staging_file(&self) -> String {
        format!("{}.staging.json", self.name)
    }

    pub fn empty(&self) -> Document {
        let sections = self.sections.iter().map(|section| (section.name.into(), Map::new().into()));
        sections.chain([("version".into(), self.version.into())]).collect()
    }

    pub fn is_newer(&self, document: &Document) -> bool {
        document.get("version").and_then(Value::as_u64) > Some(self.version)
    }

    /// Replaces each impossible part of `document` with its counterpart in `good`, or drops it.
    /// Tells whether there was any.
    pub fn mend(&self, document: &mut Document, good: &Document) -> bool {
        let version = Value::from(self.version);
        let mut mended = document.get("version") != Some(&version);
        document.insert("version".into(), version);
        for section in &self.sections {
            let good = &good[section.name];
            let Some(Value::Object(entries)) = document.get_mut(section.name) else {
                document.insert(section.name.into(), good.clone());
                mended = true;
                continue;
            };
            entries.retain(|key, entry| {
                if good.get(key) == Some(entry) || (section.accepts)(key, entry) {
                    return true;
                }
                mended = true;
                let Some(good_entry) = good.get(key) else { return false };
                entry.clone_from(good_entry);
                true
            });
        }
        mended
    }

    /// Adds the entries of `good` that a mended `document` lacks.
    pub fn complete(&self, document: &mut Document, good: &Document) {
        for Section { name, .. } in &self.sections {
            if let (Value::Object(entries), Value::Object(good)) =
                (&mut document[*name], &good[*name])
            {
                for (key, entry) in good {
                    entries.entry(key).or_insert_with(|| entry.clone());
                }
            }
        }
    }
}
