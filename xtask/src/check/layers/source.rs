//! Reads a crate's modules, and the paths that each one names. Test code is left out.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ImplItem, Item, ItemMod, Lit, UseTree};

/// The segments of a Rust path. A module is known by its path from the crate's root.
pub type Name = Vec<String>;
pub type Modules = BTreeMap<Name, Module>;

#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    /// Every path in its imports and its code, as written.
    pub mentions: Vec<Name>,
    /// What each imported name stands for.
    pub imported: BTreeMap<String, Name>,
}

/// `root` is a `lib.rs` or a `main.rs`.
pub fn read_crate(root: &Path) -> Result<Modules> {
    let mut modules = Modules::new();
    read_file(&mut modules, Name::new(), root, &root.with_file_name(""))?;
    Ok(modules)
}

/// `folder` is where the files of its submodules lie.
fn read_file(modules: &mut Modules, name: Name, file: &Path, folder: &Path) -> Result<()> {
    let failure = || format!("cannot read {}", file.display());
    let text = fs::read_to_string(file).with_context(failure)?;
    let syntax = syn::parse_file(&text).with_context(failure)?;
    read_items(modules, name, file, folder, &syntax.items)
}

fn read_items(
    modules: &mut Modules,
    name: Name,
    file: &Path,
    folder: &Path,
    items: &[Item],
) -> Result<()> {
    // Alternatives for different targets share a name, and count as one module.
    let module = modules.entry(name.clone()).or_default();
    module.file = file.to_owned();
    for item in items {
        module.visit_item(item);
    }
    for item in items {
        let Item::Mod(child) = item else { continue };
        if is_for_tests(&child.attrs) {
            continue;
        }
        let child_name = [name.clone(), vec![child.ident.to_string()]].concat();
        let child_folder = folder.join(child.ident.to_string());
        if let Some((_, items)) = &child.content {
            read_items(modules, child_name, file, &child_folder, items)?;
        } else {
            let child_file = file_of(child, file, &child_folder);
            read_file(modules, child_name, &child_file, &child_folder)?;
        }
    }
    Ok(())
}

fn file_of(module: &ItemMod, parent: &Path, folder: &Path) -> PathBuf {
    for attribute in module.attrs.iter().filter(|attribute| attribute.path().is_ident("path")) {
        if let Ok(setting) = attribute.meta.require_name_value()
            && let Expr::Lit(literal) = &setting.value
            && let Lit::Str(path) = &literal.lit
        {
            return parent.with_file_name(path.value());
        }
    }
    let alone = folder.with_extension("rs");
    if alone.is_file() { alone } else { folder.join("mod.rs") }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    let mut conditions = lists.filter(|list| list.path.is_ident("cfg"));
    conditions.any(|condition| {
        let condition = condition.tokens.to_string().replace(' ', "");
        condition == "test" || condition.starts_with("all(test,")
    })
}

impl Module {
    fn add_import(&mut self, mut path: Name, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.add_import(path, &step.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_import(path.clone(), tree);
                }
            }
            UseTree::Glob(_) => {
                path.push("*".to_owned());
                self.mentions.push(path);
            }
            UseTree::Name(last) => {
                if last.ident != "self" {
                    path.push(last.ident.to_string());
                }
                self.bind(path.last().cloned().unwrap_or_default(), path);
            }
            UseTree::Rename(last) => {
                path.push(last.ident.to_string());
                self.bind(last.rename.to_string(), path);
            }
        }
    }

    fn bind(&mut self, name: String, path: Name) {
        // Following `use anyhow::anyhow` would never end.
        if path.first() != Some(&name) {
            self.imported.insert(name, path.clone());
        }
        self.mentions.push(path);
    }

    /// A single name is local, or else has its own import.
    fn mention(&mut self, path: Name) {
        if path.len() > 1 {
            self.mentions.push(path);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(_) => {}
            Item::Use(import) if is_for_tests(&import.attrs) => {}
            Item::Fn(function) if is_for_tests(&function.attrs) => {}
            Item::Impl(block) if is_for_tests(&block.attrs) => {}
            Item::Use(import) => self.add_import(Name::new(), &import.tree),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !matches!(item, ImplItem::Fn(method) if is_for_tests(&method.attrs)) {
            visit::visit_impl_item(self, item);
        }
    }

    /// `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// The arguments of a macro have no grammar, so any names joined by `::` count as a path.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let mut path = Name::new();
        let mut follows_colons = false;
        for token in tokens.clone() {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    follows_colons |= mark.spacing() == Spacing::Joint;
                    continue;
                }
                TokenTree::Ident(name) if follows_colons => path.push(name.to_string()),
                TokenTree::Ident(name) => {
                    self.mention(std::mem::replace(&mut path, vec![name.to_string()]));
                }
                TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {
                    self.mention(std::mem::take(&mut path));
                }
            }
            follows_colons = false;
        }
        self.mention(path);
    }
}
