//! Every module of the crate, whatever it is built for, with the paths that it uses.

use std::fs;
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

#[derive(Default)]
pub struct Module {
    /// From the crate's root.
    pub path: Vec<String>,
    pub is_folder: bool,
    pub lines: usize,
    /// Also from the root.
    pub imports: Vec<Vec<String>>,
    pub strings: Vec<String>,
}

/// All but the root itself.
pub fn modules() -> Vec<Module> {
    let mut all = Vec::new();
    read(Path::new("src/lib.rs"), Vec::new(), &mut all);
    all.retain(|module| !module.path.is_empty());
    all
}

fn read(file: &Path, path: Vec<String>, all: &mut Vec<Module>) {
    let source = fs::read_to_string(file).unwrap();
    let tree = syn::parse_file(&source).unwrap();
    for item in &tree.items {
        if let Item::Mod(syn::ItemMod { ident, content: None, .. }) = item {
            let plain = file.with_file_name(format!("{ident}.rs"));
            let child =
                if plain.exists() { plain } else { file.with_file_name(format!("{ident}/mod.rs")) };
            read(&child, [&path[..], &[ident.to_string()]].concat(), all);
        }
    }
    let (is_folder, lines) = (file.ends_with("mod.rs"), source.lines().count());
    let mut module = Module { path, is_folder, lines, ..Module::default() };
    module.visit_file(&tree);
    all.push(module);
}

impl Module {
    /// Paths that stay inside the module, or leave the crate, are of no interest.
    fn note(&mut self, names: &[String]) {
        let climbs = names.iter().take_while(|name| *name == "super").count();
        let path = match names.first().map(String::as_str) {
            Some("crate") => names[1..].to_vec(),
            Some("super") => {
                [&self.path[..self.path.len().saturating_sub(climbs)], &names[climbs..]].concat()
            }
            _ => return,
        };
        self.imports.extend((!path.is_empty()).then_some(path));
    }

    fn note_tree(&mut self, before: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.note_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.note(&with(&name.ident)),
            UseTree::Rename(rename) => self.note(&with(&rename.ident)),
            UseTree::Glob(_) => self.note(before),
            UseTree::Group(group) => group.items.iter().for_each(|it| self.note_tree(before, it)),
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&path.segments.iter().map(|it| it.ident.to_string()).collect::<Vec<_>>());
        visit::visit_path(self, path);
    }

    fn visit_lit_str(&mut self, literal: &syn::LitStr) {
        self.strings.push(literal.value());
    }

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
