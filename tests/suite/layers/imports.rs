//! Reads which files of a crate import from which.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// A module or an item, by its segments from the crate's root.
type Name = Vec<String>;

/// The code of each module of a crate, less its comments and its tests.
pub struct Crate(BTreeMap<Name, String>);

/// A path as it is written, and the name that it goes by if it is in a `use`.
struct Mention {
    path: Name,
    alias: String,
}

impl Crate {
    /// Follows the `mod` lines from a crate's root file.
    pub fn at(root: &Path) -> Self {
        let folder = root.parent().unwrap();
        Self::of(&|module| {
            let stem = folder.join(module.join("/"));
            let files = [stem.with_extension("rs"), stem.join("mod.rs")];
            let file = files.iter().find(|file| !module.is_empty() && file.exists());
            fs::read_to_string(file.map_or(root, |file| file)).unwrap()
        })
    }

    pub fn of(text_of: &dyn Fn(&[String]) -> String) -> Self {
        let (mut modules, mut unread) = (BTreeMap::new(), vec![Name::new()]);
        while let Some(module) = unread.pop() {
            let code = without_comments_and_tests(&text_of(&module));
            let children = code.lines().filter_map(|line| {
                let (before, name) = line.strip_suffix(';')?.split_once("mod ")?;
                (before.is_empty() || before.starts_with("pub")).then(|| name.to_owned())
            });
            unread.extend(children.map(|child| [&module[..], &[child]].concat()));
            modules.insert(module, code);
        }
        Self(modules)
    }

    pub fn code(&self) -> impl Iterator<Item = (String, &str)> {
        self.0.iter().map(|(module, code)| (module.join("/"), code.as_str()))
    }

    /// For each module, those that define what it uses. To pass a name on is not to use it.
    pub fn imports(&self) -> BTreeMap<String, BTreeSet<String>> {
        let of_module = |(module, code): (&Name, &String)| {
            let (passed_on, rest): (Vec<_>, Vec<_>) = code.split(';').partition(|it| is_export(it));
            let (passed_on, rest) = (passed_on.join(";"), rest.join(";"));
            let words: BTreeSet<_> = rest.split(|c| !is_in_word(c)).collect();
            let used = mentions(&passed_on).into_iter().filter(|it| words.contains(&*it.alias));
            let homes = used.chain(mentions(&rest)).filter_map(|it| self.home(module, &it.path));
            let others = homes.filter(|home| home != module).map(|home| home.join("/"));
            (module.join("/"), others.collect())
        };
        self.0.iter().map(of_module).collect()
    }

    /// The module that defines what `path` names within `from`; none for another crate's.
    fn home(&self, from: &Name, path: &[String]) -> Option<Name> {
        let mut module = from.clone();
        for (index, segment) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(segment)].concat();
            match segment.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if index == 0 => return None,
                _ => {
                    let uses = self.0[&module].split(';').filter(|it| is_use(it));
                    let Some(used) = uses.flat_map(mentions).find(|it| it.alias == *segment) else {
                        break;
                    };
                    return self.home(&module, &[&used.path, &path[index + 1..]].concat());
                }
            }
        }
        Some(module)
    }
}

fn without_comments_and_tests(text: &str) -> String {
    let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let text = text.replace("#[cfg(test)]\nmod ", "// ").replace("pub(in ", "pub(");
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    // A visibility names a module without using it.
    let code = lines.collect::<Vec<_>>().join("\n");
    let mut parts = code.split("pub(");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |code, part| code + "pub" + part.split_once(')').unwrap().1)
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_export(statement: &str) -> bool {
    statement.lines().any(|line| line.starts_with("pub use "))
}

fn is_use(statement: &str) -> bool {
    is_export(statement) || statement.lines().any(|line| line.starts_with("use "))
}

/// Every path of several segments, with braces spelt out.
fn mentions(code: &str) -> Vec<Mention> {
    let (mut found, mut rest) = (Vec::new(), code);
    while let Some(start) = rest.find(is_in_word) {
        rest = read_tree(&rest[start..], Name::new(), &mut found);
    }
    found.retain(|mention| mention.path.len() > 1);
    found
}

/// Reads `a::b`, `a::b as c` or `a::{b, c::d}`, and returns what follows.
fn read_tree<'a>(text: &'a str, mut path: Name, found: &mut Vec<Mention>) -> &'a str {
    let word = |text: &'a str| text.split_at(text.find(|c| !is_in_word(c)).unwrap_or(text.len()));
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = rest.trim_start_matches([',', ' ', '\n', '*']);
            if !rest.starts_with(is_in_word) {
                return rest.strip_prefix('}').unwrap_or(rest);
            }
            rest = read_tree(rest, path.clone(), found);
        }
    }
    let (segment, rest) = word(text);
    path.push(segment.to_owned());
    if let Some(rest) = rest.strip_prefix("::") {
        return read_tree(rest, path, found);
    }
    let (alias, rest) = rest.strip_prefix(" as ").map_or((segment, rest), word);
    found.push(Mention { path, alias: alias.to_owned() });
    rest
}
