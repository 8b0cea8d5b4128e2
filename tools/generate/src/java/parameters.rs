//! The Javadoc of a parameter: from its own doc comment, or else from the glossary, or else from its type.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use jcuda_base::declare::{Direction, Form, Function, Parameter, Type};

use super::javadoc::to_html;
use super::type_name;
use crate::Result;
use crate::records::{self, Api};

/// For each entry class, the shared glossary under that of its own folder.
static GLOSSARIES: LazyLock<HashMap<&str, HashMap<String, String>>> = LazyLock::new(|| {
    let text_for = |api| format!("{}{}", include_str!("glossary.txt"), records::optional_file(api, "glossary.txt"));
    Api::all().into_iter().map(|api| (api.class, glossary(&text_for(api)))).collect()
});

/// Each line has parameter names, a colon, and what they mean.
fn glossary(text: &str) -> HashMap<String, String> {
    let entries = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(": "));
    entries.flat_map(|(names, meaning)| names.split(' ').map(|name| (name.to_owned(), meaning.to_owned()))).collect()
}

/// Fails for numbers, strings and pointers that nothing describes.
pub fn check_glossaries() -> Result<()> {
    for api in Api::all() {
        let parameters = records::functions(api).into_iter().flat_map(|function| function.parameters);
        let unknown: BTreeSet<_> = parameters.filter(|it| meaning(api.class, it).is_none()).map(|it| it.name).collect();
        if !unknown.is_empty() {
            let (class, names) = (api.class, Vec::from_iter(unknown).join(" "));
            return Err(
                format!("Give these parameters of {class} a doc comment, or a line in glossary.txt: {names}").into()
            );
        }
    }
    Ok(())
}

/// A noun phrase, in HTML.
fn meaning(api: &str, Parameter { name, doc, shape, .. }: &Parameter) -> Option<String> {
    if !doc.is_empty() {
        let (first, rest) = doc.trim_end_matches('.').split_at(1);
        return Some(to_html(&(first.to_lowercase() + rest)));
    }
    let role = [("src", "source"), ("hSrc", "source"), ("dst", "destination")]
        .into_iter()
        .find(|(prefix, _)| name.starts_with(prefix));
    let role = role.map_or(String::new(), |(_, role)| format!("{role}'s "));
    let link = || format!("{{@link {}}}", type_name(&shape.ty.signature()));
    match shape.ty {
        Type::Constant { class, flags: true } => Some(format!("any of {{@link {}}}", class.name)),
        Type::Constant { class, .. } if shape.form == Form::List => {
            Some(format!("constants of {{@link {}}}", class.name))
        }
        Type::Constant { class, .. } => Some(format!("one of {{@link {}}}", class.name)),
        // A complex number is described as any number is.
        Type::Struct(class) if class.is_written => GLOSSARIES[api].get(*name).map(|meaning| to_html(meaning)),
        Type::Handle(_) | Type::Struct(_) if shape.form == Form::List => Some(format!("the {} objects", link())),
        Type::Handle(_) | Type::Struct(_) => Some(format!("the {role}{}", link())),
        Type::Pointer(_) if !role.is_empty() => Some(format!("the {role}address")),
        _ => GLOSSARIES[api].get(*name).map(|meaning| to_html(meaning)),
    }
}

pub fn tag(api: &str, parameter: &Parameter) -> String {
    let (name, shape) = (parameter.name, parameter.shape);
    let in_array = matches!(shape.form, Form::Reference | Form::Buffer) && shape.signature().starts_with('[');
    let verb = match (shape.direction, shape.form, in_array) {
        (Direction::In, ..) | (_, Form::Memory, _) => "",
        (Direction::Out, _, true) => "element 0 receives ",
        (Direction::Out, _, false) => "receives ",
        (Direction::InOut, _, true) => "element 0 gives, and then receives, ",
        (Direction::InOut, _, false) => "gives, and then receives, ",
    };
    let null = match (shape.nullable && !shape.note.starts_with("Null"), shape.direction) {
        (false, _) => "",
        (true, Direction::Out) => "Null means that it is not wanted.",
        (true, _) => "Null means none.",
    };
    let text =
        format!("@param {name} {verb}{}. {} {null}", meaning(api, parameter).unwrap_or_default(), to_html(shape.note));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn null_tag(function: &Function) -> Option<String> {
    let is_required = |parameter: &&Parameter| !parameter.shape.nullable && parameter.shape.signature().len() > 1;
    let names: Vec<_> = function
        .parameters
        .iter()
        .filter(is_required)
        .map(|parameter| format!("{{@code {}}}", parameter.name))
        .collect();
    (!names.is_empty()).then(|| format!("@throws NullPointerException if {} is null", names.join(" or ")))
}

/// A sentence that names the constants of a field, if it has any.
pub fn constants_hint(ty: &Type) -> String {
    match ty {
        Type::Constant { class, flags } => {
            format!("{} of {{@link {}}}.", if *flags { "Any" } else { "One" }, class.name)
        }
        Type::Array(element, _) | Type::List(element) => constants_hint(element).replace("One of", "Each is one of"),
        _ => String::new(),
    }
}
