//! A Tauri window with next to nothing in it: the peer that Bonbomb's speed is measured beside.

// It draws as Bonbomb does, so that the ratio shows the page alone.
#[cfg(target_os = "linux")]
#[path = "../../src-tauri/src/platform/graphics.rs"]
mod graphics;

use std::borrow::Cow;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Builder, Wry};

const PAGE: &[u8] = br#"<!doctype html><body class="home" bgcolor="teal">Empty"#;

struct OnePage;

impl Assets<Wry> for OnePage {
    fn get(&self, _: &AssetKey) -> Option<Cow<'_, [u8]>> {
        Some(PAGE.into())
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(std::iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}

fn main() -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    graphics::choose();
    let mut context = bonbomb_app::context();
    context.set_assets(Box::new(OnePage));
    Builder::default().run(context)
}
