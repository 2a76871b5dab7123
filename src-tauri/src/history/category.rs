use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// What was played, in its game's own terms. History compares categories, and reads only one
/// shape: `{name: number}` is a level, and `{name: null}` stands for all levels of that name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Category(Arc<Value>);

impl Category {
    pub fn new(category: impl Serialize) -> Self {
        Self(Arc::new(json!(category)))
    }

    pub fn daily() -> Self {
        Self::new("daily")
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Option<T> {
        T::deserialize(&*self.0).ok()
    }

    /// If this is a level, the category of all levels like it.
    pub fn all_levels(&self) -> Option<Self> {
        self.level_name().map(|name| Self::new(json!({ name: null })))
    }

    pub fn includes(&self, other: &Self) -> bool {
        let is_all_levels = |name| self.0.get(name) == Some(&Value::Null);
        self == other || other.level_name().is_some_and(is_all_levels)
    }

    fn level_name(&self) -> Option<&str> {
        let (name, level) = self.0.as_object()?.iter().next()?;
        level.is_number().then_some(name)
    }
}
