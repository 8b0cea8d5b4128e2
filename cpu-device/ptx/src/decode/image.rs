//! Texture and surface instructions.

use super::function::Decoder;
use super::operand::{color, exactly};
use crate::LoadError;
use crate::code::{Fetch, ImageAccess, ImageAction, Op, Outside, Source, SurfaceAccess};
use crate::error::{Loaded, invalid};
use crate::modifiers::Modifiers;
use crate::read::syntax::Operand;
use crate::types::Type;

#[derive(Clone, Copy)]
struct Geometry {
    axes: usize,
    is_layered: bool,
}

const GEOMETRIES: [(&str, Geometry); 5] = [
    ("1d", Geometry { axes: 1, is_layered: false }),
    ("2d", Geometry { axes: 2, is_layered: false }),
    ("3d", Geometry { axes: 3, is_layered: false }),
    ("a1d", Geometry { axes: 1, is_layered: true }),
    ("a2d", Geometry { axes: 2, is_layered: true }),
];

impl<'a> Decoder<'a> {
    pub fn texture(&mut self, name: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        let geometry = modifiers.require(&GEOMETRIES)?;
        modifiers.require(&[("v4", ())])?;
        let (channel, coordinate) = (modifiers.data_type()?, modifiers.data_type()?);
        let fetch = match (name, coordinate) {
            ("tex", Type::S32) => Fetch::Texel,
            ("tex", Type::F32) => Fetch::Sample,
            (_, Type::F32) => Fetch::Gather(modifiers.take_with(color).ok_or_else(|| modifiers.refusal())?),
            _ => return Err(modifiers.refusal()),
        };
        let has_level = modifiers.one_of(&["level", "base"]) == Some("level");
        modifiers.finish()?;
        if channel.bits() != 32 || matches!(channel, Type::FloatPair(_)) {
            return Err(modifiers.refusal());
        }
        if operands.len() > 2 + usize::from(has_level) || matches!(operands, [Operand::Pair(..), ..]) {
            return Err(LoadError::unsupported("texture fetches with offsets, depth comparison or residency"));
        }
        let [results, address, ..] = operands else { return Err(invalid!("expected a result and a texture")) };
        let results = self.results(results, 4, channel)?;
        let level = operands.get(2).map_or(Ok(Source::ZERO), |level| self.source(level, coordinate))?;
        self.image_access(address, geometry, coordinate, ImageAction::Fetch { fetch, level, results })
    }

    pub fn surface(&mut self, name: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        modifiers.require(&[("b", ())])?;
        modifiers.one_of(&["ca", "cg", "cs", "cv", "wb", "wt"]);
        let (geometry, length) = (modifiers.require(&GEOMETRIES)?, modifiers.vector_length());
        let element = modifiers.data_type()?;
        let outside =
            modifiers.require(&[("trap", Outside::Trap), ("clamp", Outside::Clamp), ("zero", Outside::Zero)])?;
        let surface = SurfaceAccess { element_bytes: element.bytes(), outside };
        let [first, second] = exactly(operands)?;
        let (address, action) = match name {
            "suld" => (second, ImageAction::Read { surface, results: self.results(first, length, element)? }),
            _ => (first, ImageAction::Write { surface, values: self.sources(second, length, element)? }),
        };
        self.image_access(address, geometry, Type::S32, action)
    }

    fn image_access(
        &mut self,
        address: &Operand<'a>,
        geometry: Geometry,
        wanted: Type,
        action: ImageAction,
    ) -> Loaded<()> {
        let malformed = || invalid!("expected `[handle, {{coordinates}}]`");
        let Operand::Brackets(inner) = address else { return Err(malformed()) };
        let [handle, position] = &inner[..] else { return Err(malformed()) };
        let handle = self.source(handle, Type::U64)?;
        let position = self.split(position);
        let (layer, axes) = position.split_at_checked(geometry.is_layered.into()).ok_or_else(malformed)?;
        let layer = layer.first().map(|layer| self.source(layer, Type::U32)).transpose()?;
        let coordinates = axes.get(..geometry.axes).ok_or_else(malformed)?.iter();
        let coordinates = coordinates.map(|coordinate| self.source(coordinate, wanted)).collect::<Loaded<_>>()?;
        self.emit(Op::Image(Box::new(ImageAccess { handle, layer, coordinates, action })))
    }
}
