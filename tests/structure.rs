//! Holds the app's modules to their layers, by reading their source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the top. A module may import only from its own layer's folder and from those below it.
const LAYERS: [&str; 11] = [
    "commands", "platform", "games", "share", "session", "history", "storage", "notices", "log",
    "error", "date",
];
const GAME_NEUTRAL: [&str; 4] = ["share", "session", "history", "storage"];
const GAME_WORDS: [&str; 4] = ["candy", "mines", "classic", "journey"];

/// A module's path, such as `["session", "clock"]`.
type Module = Vec<String>;
type Sources = BTreeMap<Module, String>;

fn module(path: &str) -> Module {
    path.split("::").map(String::from).collect()
}

/// Every module below the crate's root, but for those that hold only tests.
fn sources() -> Sources {
    let mut sources = Sources::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src-tauri/src"), &[], &mut sources);
    assert!(sources.contains_key(&module("session::clock")));
    sources
}

fn read_folder(folder: &Path, parent: &[String], sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let child = [parent, std::slice::from_ref(&name)].concat();
        if path.is_dir() {
            read_folder(&path, &child, sources);
        } else if !["lib", "main", "testing"].contains(&&*name) && !name.ends_with("tests") {
            let text = fs::read_to_string(&path).unwrap();
            let without_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let module = if name == "mod" { parent.to_vec() } else { child };
            sources.insert(module, without_tests.into());
        }
    }
}

/// Every path in `text` that starts with `crate`, `super` or `self`, with its braces expanded.
fn paths_in(text: &str) -> Vec<Module> {
    let code: Vec<_> = text.lines().map(|line| line.split("//").next().unwrap()).collect();
    let code = code.join(" ");
    let mut paths = Vec::new();
    for root in ["crate::", "super::", "self::"] {
        for (at, _) in code.match_indices(root).filter(|&(at, _)| !code[..at].ends_with("::")) {
            read_path(&code[at..], Vec::new(), &mut paths);
        }
    }
    paths
}

/// Returns the text after the path.
fn read_path<'a>(text: &'a str, mut path: Module, paths: &mut Vec<Module>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = read_path(rest, path.clone(), paths);
            rest = &rest[rest.find([',', '}']).unwrap()..];
            match rest.split_at(1) {
                ("}", after) => return after,
                (_, after) => rest = after,
            }
        }
    }
    let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let (name, rest) = text.split_at(end.unwrap_or(text.len()));
    path.push(name.into());
    if let Some(rest) = rest.strip_prefix("::") {
        return read_path(rest, path, paths);
    }
    paths.push(path);
    rest
}

/// The modules that one imports. A parent imports its children. An empty path is the crate's root.
fn imports(of: &Module, sources: &Sources) -> BTreeSet<Module> {
    let children = sources.keys().filter(|other| other[..other.len() - 1] == of[..]);
    let mut imports: BTreeSet<_> = children.cloned().collect();
    for path in paths_in(&sources[of]) {
        let mut target = of.clone();
        for name in path {
            match &*name {
                "crate" => target.clear(),
                "super" => target.truncate(target.len() - 1),
                "self" => {}
                _ => target.push(name),
            }
        }
        while !target.is_empty() && !sources.contains_key(&target) {
            target.pop();
        }
        imports.insert(target);
    }
    imports.remove(of);
    imports
}

/// The modules that lie on a circle, or between two.
fn in_circles(sources: &Sources) -> Vec<String> {
    let mut left: BTreeMap<_, _> = sources.keys().map(|it| (it, imports(it, sources))).collect();
    loop {
        let is_imported = |module| left.values().any(|imports| imports.contains(module));
        let imports_any = |module| left[module].iter().any(|other| left.contains_key(other));
        match left.keys().copied().find(|&module| !is_imported(module) || !imports_any(module)) {
            Some(module) => left.remove(module),
            None => return left.keys().map(|module| module.join("::")).collect(),
        };
    }
}

/// The crate's root has none, and so sorts above them all.
fn layer(module: &Module) -> Option<usize> {
    let folder = module.first()?;
    LAYERS.iter().position(|layer| layer == folder)
}

fn game(of: &Module) -> Option<&str> {
    ["games::candy", "games::mines"].into_iter().find(|game| of.starts_with(&module(game)))
}

fn wrong_imports(sources: &Sources) -> Vec<String> {
    let mut wrong = Vec::new();
    for from in sources.keys() {
        assert!(layer(from).is_some(), "{} is in no layer", from[0]);
        for to in imports(from, sources) {
            let crosses_games = game(from).zip(game(&to)).is_some_and(|(one, other)| one != other);
            if layer(&to) < layer(from) || crosses_games {
                wrong.push(format!("{} imports crate::{}", from.join("::"), to.join("::")));
            }
        }
    }
    wrong
}

/// Comments count too.
fn game_words(sources: &Sources) -> Vec<String> {
    let mut found = Vec::new();
    for (module, text) in sources.iter().filter(|(module, _)| GAME_NEUTRAL.contains(&&*module[0])) {
        for word in GAME_WORDS.into_iter().filter(|word| text.to_lowercase().contains(word)) {
            found.push(format!("{} says {word}", module.join("::")));
        }
    }
    found
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    assert_eq!(in_circles(&sources()), [""; 0]);
}

#[test]
fn no_module_imports_from_a_higher_layer_or_from_the_other_game() {
    assert_eq!(wrong_imports(&sources()), [""; 0]);
}

#[test]
fn the_layers_below_the_games_name_no_game() {
    assert_eq!(game_words(&sources()), [""; 0]);
}

#[test]
fn each_check_finds_a_fault_that_is_put_in() {
    let with = |path, line| {
        let mut sources = sources();
        sources.get_mut(&module(path)).unwrap().push_str(line);
        sources
    };
    let circle = with("session::notation", "use super::{clock::Clock, rules::{self, Rules}};");
    assert_eq!(in_circles(&circle), ["session::notation", "session::rules"]);
    let upward = with("log", "let now = crate::session::now();");
    assert_eq!(wrong_imports(&upward), ["log imports crate::session"]);
    let to_the_root = with("platform", "crate::save(&app);");
    assert_eq!(wrong_imports(&to_the_root), ["platform imports crate::"]);
    let across = with("games::candy::map", "use super::super::mines::Mines;");
    assert_eq!(wrong_imports(&across), ["games::candy::map imports crate::games::mines"]);
    let named = with("storage::profile", r#"key.starts_with("mines.")"#);
    assert_eq!(game_words(&named), ["storage::profile says mines"]);
}
