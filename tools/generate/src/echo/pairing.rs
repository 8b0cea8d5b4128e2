//! Which of the header's parameters each of a row's stands for. Names decide, so that a swapped pair shows.

use jcuda_base::declare::{Function, Parameter, Target, Type};

use crate::header::Declared;

/// A row's name and the header's, where two parameters of one type both differ.
const ALIASES: &[(&str, &str)] = &[
    ("dstIndex", "dstOffset"),
    ("srcIndex", "srcOffset"),
    ("c", "sc"),
    ("s", "ss"),
    ("work", "Workspace"),
    ("info", "devInfo"),
    ("ipiv", "devIpiv"),
    ("Aarray", "A"),
    ("Barray", "B"),
];

/// The header of CUDA 12 names its parameters source first. They are the driver's, which has the destination first.
const MISNAMED: &str = "cudaGraphKernelNodeCopyAttributes";

/// Whether it is a set of options, which a composite row turns into C's arrays of keys and values.
pub fn is_translated(parameter: &Parameter) -> bool {
    match parameter.shape.ty {
        Type::Struct(class) => class.c.is_none(),
        Type::Custom { java, .. } => java.ends_with("/JITOptions"),
        _ => false,
    }
}

/// For each parameter of the row, the header's name; nothing where that would be a guess.
pub fn pair<'p>(row: &Function, prototype: &'p Declared) -> Vec<Option<&'p str>> {
    if row.name == MISNAMED {
        return prototype.names.iter().map(|name| Some(name.as_str())).collect();
    }
    let named = |ours: &str| {
        let find = |wanted: &str| prototype.names.iter().find(|theirs| theirs.eq_ignore_ascii_case(wanted));
        let mut aliases = ALIASES.iter().filter(|(jcudas, _)| jcudas.eq_ignore_ascii_case(ours));
        find(ours).or_else(|| aliases.find_map(|(_, theirs)| find(theirs))).map(String::as_str)
    };
    let by_name: Vec<_> = row.parameters.iter().map(|ours| named(ours.name).filter(|_| !is_translated(ours))).collect();
    if row.target == Target::Composite {
        return by_name;
    }
    // A name that the header lacks goes by its place, unless another such could be swapped with it unseen.
    let signature = |index: usize| row.parameters[index].shape.signature();
    let by_place = |index: usize| {
        let alike =
            (0..by_name.len()).filter(|other| by_name[*other].is_none() && signature(*other) == signature(index));
        let theirs = prototype.names.get(index).map(String::as_str);
        theirs.filter(|_| alike.count() == 1 && !by_name.contains(&theirs))
    };
    (0..by_name.len()).map(|index| by_name[index].or_else(|| by_place(index))).collect()
}
