//! Generates the page's types from Rust's, and fails while `types/wire.d.ts` is out of date.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::commands::Loaded;
use crate::error::Refusal;
use crate::history::{Calendar, GameKind, GamePage, ShelfCount, Stats};
use crate::session::candy::{CandyHint, CandyMode, CandyReply, CandySetup, CandySwaps};
use crate::session::journey::CandyMap;
use crate::session::mines::{MinesReply, MinesReview, MinesSetup};
use crate::session::{Exported, Imported, Opened, Replay};

/// Everything that crosses the wire is reachable from these.
fn visit_wire(types: &mut Declarations) {
    types.visit::<Loaded>();
    types.visit::<Refusal>();
    types.visit::<GameKind>();
    types.visit::<CandySetup>();
    types.visit::<bonbomb_candy::Action>();
    types.visit::<CandyReply>();
    types.visit::<CandyMode>();
    types.visit::<CandyMap>();
    types.visit::<CandyHint>();
    types.visit::<bonbomb_candy::Review>();
    types.visit::<MinesSetup>();
    types.visit::<bonbomb_mines::Action>();
    types.visit::<MinesReply>();
    types.visit::<bonbomb_mines::Hint>();
    types.visit::<bonbomb_mines::Odds>();
    types.visit::<MinesReview>();
    types.visit::<CandySwaps>();
    types.visit::<Calendar>();
    types.visit::<ShelfCount>();
    types.visit::<Stats>();
    types.visit::<GamePage>();
    types.visit::<Replay>();
    types.visit::<Opened>();
    types.visit::<Exported>();
    types.visit::<Imported>();
}

struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && self.seen.insert(TypeId::of::<T>()) {
            let name = T::ident(&self.config);
            let twin = self.by_name.insert(name.clone(), T::decl(&self.config));
            assert!(twin.is_none(), "two types are called {name}");
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_page_has_the_types_of_the_wire() {
    let config = Config::new().with_large_int("number");
    let mut types = Declarations { config, seen: HashSet::new(), by_name: BTreeMap::new() };
    visit_wire(&mut types);
    let mut text = String::from("// Generated from Rust by `UPDATE_TYPES=1 cargo test --lib`.\n");
    for declaration in types.by_name.values() {
        text += &format!("\nexport {declaration}\n").replace(" \n", "\n");
    }

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/types/wire.d.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    let current = std::fs::read_to_string(path).is_ok_and(|stored| stored == text);
    assert!(current, "types/wire.d.ts is out of date: run `UPDATE_TYPES=1 cargo test --lib`");
}
