//! Reads and writes of surfaces.

use super::memory::Checked;
use super::{Trapped, trap};
use crate::code::{Outside, SurfaceAccess};
use crate::{FaultKind, Image};

/// Finds `elements` at a position whose first coordinate is in bytes. `None` is an access outside that is ignored.
pub fn locate(
    image: &Image,
    access: SurfaceAccess,
    elements: usize,
    position: [i64; 3],
    lane: usize,
) -> Trapped<Option<Checked>> {
    let bytes = i64::from(access.element_bytes) * elements as i64;
    let [x, y, z] = position;
    let refuse = |kind, problem| {
        let [width, height, depth] = image.size;
        let surface = format!("a surface of {width} x {height} x {depth} texels of {} bytes", image.texel_bytes());
        trap(kind, lane, format_args!("{problem} access of {bytes} bytes at byte {x}, row {y}, slice {z} of {surface}"))
    };
    if x % bytes != 0 {
        return Err(refuse(FaultKind::MisalignedAddress, "misaligned"));
    }
    let last =
        [(image.row_bytes() as i64 / bytes - 1) * bytes, i64::from(image.size[1]) - 1, i64::from(image.size[2]) - 1];
    let position = std::array::from_fn(|axis| match access.outside {
        Outside::Clamp => position[axis].min(last[axis]).max(0) as u64,
        Outside::Trap | Outside::Zero => position[axis] as u64,
    });
    match Checked::in_image(image, position, bytes as u64, access.element_bytes.into()) {
        None if access.outside == Outside::Trap => Err(refuse(FaultKind::IllegalAddress, "invalid")),
        found => Ok(found),
    }
}
