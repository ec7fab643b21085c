//! Follows each path to the module that defines it, through any re-exports.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::source::{Modules, Name};

/// For each module, what it uses.
#[derive(Default)]
pub struct Imports {
    /// Modules of the same crate.
    pub own: BTreeMap<Name, BTreeSet<Name>>,
    /// Full paths that lead out of the crate.
    pub foreign: BTreeMap<Name, BTreeSet<Name>>,
}

enum Origin {
    Own(Name),
    Foreign(Name),
}

impl Imports {
    pub fn of(modules: &Modules) -> Imports {
        let mut imports = Imports::default();
        for (name, module) in modules {
            let own = imports.own.entry(name.clone()).or_default();
            let foreign = imports.foreign.entry(name.clone()).or_default();
            for path in &module.mentions {
                match origin(modules, name, path) {
                    Origin::Own(definer) => own.insert(definer),
                    Origin::Foreign(path) => foreign.insert(path),
                };
            }
        }
        imports
    }

    /// The shortest circle through each import that lies on one, each once. A circle
    /// is allowed if it passes through a module that contains all its other members.
    pub fn circles(&self) -> BTreeSet<Vec<&Name>> {
        let mut circles = BTreeSet::new();
        for (user, used_modules) in &self.own {
            for used in used_modules {
                let shared = user.iter().zip(used).take_while(|(one, other)| one == other).count();
                if shared == user.len() || shared == used.len() {
                    continue;
                }
                if let Some(mut circle) = self.shortest_way(used, user, &user[..shared]) {
                    let first = (0..circle.len()).min_by_key(|&index| circle[index]);
                    circle.rotate_left(first.unwrap_or(0));
                    circles.insert(circle);
                }
            }
        }
        circles
    }

    /// A breadth-first search among the submodules of `parent`.
    fn shortest_way<'a>(
        &'a self,
        from: &'a Name,
        to: &Name,
        parent: &[String],
    ) -> Option<Vec<&'a Name>> {
        let mut seen = BTreeSet::from([from]);
        let mut ways = VecDeque::from([vec![from]]);
        while let Some(way) = ways.pop_front() {
            let end = way[way.len() - 1];
            if end == to {
                return Some(way);
            }
            for next in &self.own[end] {
                if next.len() > parent.len() && next.starts_with(parent) && seen.insert(next) {
                    ways.push_back([way.as_slice(), &[next]].concat());
                }
            }
        }
        None
    }
}

fn origin(modules: &Modules, user: &Name, path: &[String]) -> Origin {
    let mut here = user.clone();
    for (index, segment) in path.iter().enumerate() {
        let child = [here.as_slice(), &path[index..=index]].concat();
        if segment == "crate" {
            here.clear();
        } else if segment == "super" {
            here.pop();
        } else if segment == "self" {
            continue;
        } else if modules.contains_key(&child) {
            here = child;
        } else if let Some(imported) = modules[&here].imported.get(segment) {
            return origin(modules, &here, &[imported, &path[index + 1..]].concat());
        } else if index == 0 {
            return Origin::Foreign(path.to_vec());
        } else {
            break;
        }
    }
    Origin::Own(here)
}
