//! Cubins and fat binaries. NVIDIA publishes neither layout, so only the versions that were examined are read.

use std::borrow::Cow;

use elf::ElfBytes;
use elf::endian::LittleEndian;

use super::{Counts, MOST_BYTES};

const CUBIN: &[u8] = b"\x7fELF";
const FAT: &[u8] = &[0x50, 0xed, 0x55, 0xba];

/// A little-endian number of `size` bytes.
fn number(bytes: &[u8], offset: usize, size: usize) -> Option<usize> {
    let bytes = bytes.get(offset..offset.checked_add(size)?)?;
    Some(bytes.iter().rev().fold(0, |number, byte| number << 8 | usize::from(*byte)))
}

/// How many bytes [`stated_length`] needs. Nothing for text.
pub fn header_length(image: &[u8]) -> Option<usize> {
    [(CUBIN, 64), (FAT, 16)].into_iter().find(|(magic, _)| image.starts_with(magic)).map(|(_, length)| length)
}

/// The length that a binary's header speaks of, which is the largest number if that is cut short. Nothing for text.
pub fn stated_length(image: &[u8]) -> Option<usize> {
    header_length(image)?;
    let number = |offset, size| number(image, offset, size);
    let table_end = |start, entry, count| number(start, 8)?.checked_add(number(entry, 2)? * number(count, 2)?);
    let end = if image.starts_with(CUBIN) {
        // The section headers and the program headers come after all that they describe.
        table_end(0x28, 0x3a, 0x3c).zip(table_end(0x20, 0x36, 0x38)).map(|(a, b)| a.max(b))
    } else {
        number(6, 2).zip(number(8, 8)).and_then(|(header, body)| body.checked_add(header))
    };
    Some(end.unwrap_or(usize::MAX))
}

/// PTX or a cubin, as an image holds it.
pub struct Unit<'i> {
    pub bytes: Cow<'i, [u8]>,
    packing: Packing,
}

/// The numbers are unpacked lengths.
#[derive(Clone, Copy)]
enum Packing {
    Plain,
    Lz4(usize),
    Zstandard(usize),
}

impl<'i> Unit<'i> {
    /// Of a fat binary it is the first, since CUDA C++ requires a kernel's parameters to be the same in all.
    pub fn of(image: &'i [u8]) -> Option<Self> {
        const PTX_OR_CUBIN: [usize; 2] = [1, 2];
        const PACKINGS: usize = 0xf000;
        if !image.starts_with(FAT) {
            return Some(Self { bytes: image.into(), packing: Packing::Plain });
        }
        let mut entry = image.get(number(image, 6, 2)?..)?;
        loop {
            let field = |offset, size| number(entry, offset, size);
            let (header, length) = (field(4, 4).filter(|header| *header >= 64)?, field(8, 8)?);
            let (payload, rest) = entry.get(header..)?.split_at_checked(length)?;
            if PTX_OR_CUBIN.contains(&field(0, 2)?) {
                let (packed, unpacked) = (payload.get(..field(16, 4)?), field(56, 8).filter(|it| *it <= MOST_BYTES));
                let (bytes, packing) = match field(40, 8)? & PACKINGS {
                    0 => (payload, Packing::Plain),
                    0x2000 => (packed?, Packing::Lz4(unpacked?)),
                    0x8000 => (packed?, Packing::Zstandard(unpacked?)),
                    _ => return None,
                };
                return Some(Self { bytes: bytes.into(), packing });
            }
            entry = rest;
        }
    }

    pub fn into_owned(self) -> Unit<'static> {
        Unit { bytes: self.bytes.into_owned().into(), packing: self.packing }
    }

    pub fn unpack(self) -> Option<Vec<u8>> {
        match self.packing {
            Packing::Plain => Some(self.bytes.into_owned()),
            Packing::Lz4(length) => lz4_flex::block::decompress(&self.bytes, length).ok(),
            Packing::Zstandard(length) => {
                let mut code = Vec::with_capacity(length);
                ruzstd::decoding::FrameDecoder::new().decode_all_to_vec(&self.bytes, &mut code).ok().map(|()| code)
            }
        }
    }
}

/// Each function of a cubin has a section of attributes that bears its name.
pub fn counts_in(cubin: &[u8]) -> Option<Counts> {
    /// Those of CUDA 12 and 13.
    const ABI_VERSIONS: [u8; 2] = [7, 8];
    let file = ElfBytes::<LittleEndian>::minimal_parse(cubin).ok()?;
    let (sections, names) = file.section_headers_with_strtab().ok()?;
    let (sections, names) = sections.zip(names).filter(|_| ABI_VERSIONS.contains(&file.ehdr.abiversion))?;
    let count = |section: elf::section::SectionHeader| {
        let symbol = names.get_raw(section.sh_name as usize).ok()?.strip_prefix(b".nv.info.")?;
        Some((symbol.into(), count_among(file.section_data(&section).ok()?.0)?))
    };
    Some(sections.iter().filter_map(count).collect())
}

/// An attribute has a format, a kind and a number, which in one format is the length of what follows.
fn count_among(mut attributes: &[u8]) -> Option<usize> {
    const WITH_LENGTH: u8 = 4;
    const TOTAL_BYTES: u8 = 0x19;
    /// The second is for kernels with more than 4 KiB of parameters.
    const PARAMETER: [u8; 2] = [0x17, 0x45];
    let (mut count, mut has_bytes) = (0, false);
    while let Some((&[format, kind, low, high], rest)) = attributes.split_first_chunk() {
        let value = usize::from(u16::from_le_bytes([low, high]));
        attributes = rest.get(if format == WITH_LENGTH { value } else { 0 }..)?;
        count += usize::from(PARAMETER.contains(&kind));
        has_bytes |= kind == TOTAL_BYTES && value > 0;
    }
    // Otherwise the parameters are described in a way that is not known here.
    (has_bytes == (count > 0)).then_some(count)
}

#[cfg(test)]
mod tests {
    use ruzstd::encoding::{CompressionLevel, compress_to_vec};

    use super::*;

    const CODE: &[u8] = b".entry k(.param .u32 a) { ret; ret; ret; ret; ret; ret; }";

    fn entry(kind: u8, flags: u16, payload: &[u8]) -> Vec<u8> {
        let mut entry = vec![0; 64];
        let padded = payload.len().next_multiple_of(8);
        (entry[0], entry[4], entry[8], entry[16], entry[56]) =
            (kind, 64, padded as u8, payload.len() as u8, CODE.len() as u8);
        entry[40..42].copy_from_slice(&(flags | 0x11).to_le_bytes());
        entry.extend(payload);
        entry.resize(64 + padded, 0);
        entry
    }

    fn fat(body: &[u8]) -> Vec<u8> {
        [FAT, &[1, 0, 16, 0], &body.len().to_le_bytes(), body].concat()
    }

    #[test]
    fn text_states_no_length() {
        assert_eq!([&b""[..], b".version 7.0"].map(stated_length), [None, None]);
    }

    #[test]
    fn a_fat_binary_states_its_header_and_its_body() {
        let image = fat(&[0; 8]);
        assert_eq!([6, 16].map(|length| stated_length(&image[..length])), [Some(usize::MAX), Some(24)]);
    }

    #[test]
    fn a_cubin_ends_with_its_section_headers() {
        let mut image = CUBIN.to_vec();
        image.resize(64, 0);
        (image[0x28], image[0x3a], image[0x3c]) = (64, 64, 2);
        assert_eq!([40, 64].map(|length| stated_length(&image[..length])), [Some(usize::MAX), Some(192)]);
    }

    #[test]
    fn the_first_code_of_a_fat_binary_is_unpacked_and_no_part_of_it_is_taken_for_that() {
        let (lz4, zstandard) = (lz4_flex::block::compress(CODE), compress_to_vec(CODE, CompressionLevel::Fastest));
        for (flags, payload) in [(0, CODE), (0x2000, &lz4), (0x8000, &zstandard)] {
            let image = fat(&[entry(8, 0, b"for the linker"), entry(1, flags, payload)].concat());
            assert!(Unit::of(&image).and_then(Unit::unpack).unwrap().starts_with(CODE));
            assert!((FAT.len()..image.len()).all(|length| Unit::of(&image[..length]).is_none()));
        }
        assert!(Unit::of(&fat(&entry(1, 0x1000, CODE))).is_none());
    }

    #[test]
    fn attributes_give_a_count_only_if_they_agree() {
        let (parameter, total, other) = ([4, 0x17, 4, 0, 4, 0x17, 0, 0], [3, 0x19, 8, 0], [3, 0x1b, 255, 0]);
        assert_eq!(count_among(&[&parameter[..], &other, &parameter, &total].concat()), Some(2));
        assert_eq!(count_among(&other), Some(0));
        assert_eq!([&total[..], &parameter, &parameter[..6]].map(count_among), [None; 3]);
    }
}
