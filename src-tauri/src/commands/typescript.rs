//! Collects the TypeScript declarations of commands, and of every type that they reach.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

pub struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    types: BTreeMap<String, String>,
    commands: String,
}

impl Declarations {
    pub fn new() -> Self {
        let config = Config::new().with_large_int("number");
        Self { config, seen: HashSet::new(), types: BTreeMap::new(), commands: String::new() }
    }

    pub fn argument<T: TS + 'static>(&mut self, name: &str) -> String {
        assert!(!name.contains('_'), "`{name}` would not be in camel case on the wire");
        self.visit::<T>();
        let optional = if T::IS_OPTION { "?" } else { "" };
        format!("{name}{optional}: {}", T::name(&self.config))
    }

    pub fn command<Reply: TS + 'static>(&mut self, name: &str, args: &[String]) {
        self.visit::<Reply>();
        let args = match args {
            [] => "Record<string, never>".into(),
            args => format!("{{ {} }}", args.join(", ")),
        };
        let reply = Reply::name(&self.config);
        self.commands += &format!("  {name}: {{ args: {args}, reply: {reply} }};\n");
    }

    pub fn text(&self) -> String {
        let mut text = format!("\nexport interface Commands {{\n{}}}\n", self.commands);
        for declaration in self.types.values() {
            text += &format!("\nexport {declaration}\n").replace(" \n", "\n");
        }
        text
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let (name, declaration) = (T::ident(&self.config), T::decl(&self.config));
            let known = self.types.entry(name.clone()).or_insert(declaration.clone());
            assert!(*known == declaration, "two types are called {name}");
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}
