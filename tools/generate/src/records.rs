//! What the APIs have declared. `inventory` yields it in link order, so it is sorted here.

use std::fs;
use std::path::{Path, PathBuf};

use jcuda_base::declare::{
    Constant, ConstantClass, EntryConstants, Function, HandleClass, Import, Manual, StructClass,
};
pub use jcuda_base::marshal::{Api, Artifact};

fn sorted<T, K: Ord>(items: impl Iterator<Item = T>, key: impl FnMut(&T) -> K) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_by_key(key);
    items
}

/// The API whose entry class has this name.
pub fn api(class: &str) -> &'static Api {
    inventory::iter::<&Api>().find(|api| api.class == class).expect("a table names an API of its own crate")
}

pub fn manual(api: &Api) -> &'static Manual {
    api.manual.expect("the generator's build describes each API")
}

/// A path within the folder of the API's crate.
pub fn path(api: &Api, name: &str) -> PathBuf {
    Path::new(api.folder).join(name)
}

/// A file that an API may have in its folder. A missing one is empty.
pub fn optional_file(api: &Api, name: &str) -> String {
    fs::read_to_string(path(api, name)).unwrap_or_default()
}

pub fn functions(api: &Api) -> Vec<&'static Function> {
    let own = inventory::iter::<Function>().filter(|function| function.api == api.class);
    sorted(own, |function| (function.java_name(), function.name))
}

/// What the binding calls in the API's library for its own ends.
pub fn imports(api: &Api) -> Vec<&'static Import> {
    sorted(inventory::iter::<Import>().filter(|import| import.library == api.binding.library.key), |it| it.symbol)
}

pub fn handle_classes() -> Vec<&'static HandleClass> {
    sorted(inventory::iter::<&HandleClass>().copied(), |class| class.java.name())
}

pub fn struct_classes() -> Vec<&'static StructClass> {
    sorted(inventory::iter::<&StructClass>().copied(), |class| class.java.name())
}

pub fn constant_classes() -> Vec<&'static ConstantClass> {
    sorted(inventory::iter::<ConstantClass>(), |class| class.name)
}

/// The constants that are fields of the entry class.
pub fn entry_constants(api: &Api) -> impl Iterator<Item = &'static Constant> + use<> {
    let tables = inventory::iter::<EntryConstants>().filter(|table| table.api == api.class);
    sorted(tables, |table| table.constants[0].name).into_iter().flat_map(|table| table.constants)
}
