//! Textures and surfaces. The expected samples were read from an H200.

use jcuda_ptx::{AddressMode, ChannelKind, Fault, Filter, Format, Image, Program, Texture};

use crate::{Host, assert_contains, kernel};

const FLOATS: Format = Format { kind: ChannelKind::Float, channel_bytes: 4, channels: 1 };

/// Runs a statement in one thread, with handle 0 for a filtered, clamped texture that `adjust` may change.
fn run_on(words: &[u32], format: Format, size: [u32; 3], adjust: fn(&mut Texture), body: &str) -> Result<f32, Fault> {
    let mut host = Host::new();
    let row_pitch = u64::from(size[0]) * u64::from(format.channel_bytes);
    let slice_pitch = row_pitch * u64::from(size[1]);
    let mut texture = Texture {
        image: Image { address: host.upload(words), format, size, row_pitch, slice_pitch },
        is_buffer: false,
        address_modes: [AddressMode::Clamp; 3],
        filter: Filter::Linear,
        normalized_coordinates: false,
        read_as_integer: false,
        srgb: false,
        border_color: [16.0; 4],
    };
    adjust(&mut texture);
    host.textures.push(texture);
    let (module, out) = (host.load(Program::parse(kernel("", body).as_bytes()).unwrap()), host.allocate(4));
    host.launch(&module, 1, 1, &[out]).map(|()| f32::from_bits(host.download(out)[0]))
}

fn fetch(geometry: &str, position: &str) -> String {
    format!("tex.{geometry}.v4.f32.f32 {{r, _, _, _}}, [0, {{{position}}}];")
}

/// Samples the texels 1, 2, 3 and so on.
fn sample_ramp(width: u32, adjust: fn(&mut Texture), x: &str) -> f32 {
    let ramp: Vec<_> = (1..=width).map(|value| (value as f32).to_bits()).collect();
    run_on(&ramp, FLOATS, [width, 1, 1], adjust, &fetch("1d", x)).unwrap()
}

fn repeat(texture: &mut Texture) {
    (texture.normalized_coordinates, texture.address_modes) = (true, [AddressMode::Wrap; 3]);
}

#[test]
fn weights_are_rounded_to_256ths() {
    let weights = |position| {
        [0, 1, 2, 3, 4, 5, 6, 7].map(|corner| {
            let mut texels = [0; 8];
            texels[corner] = 256f32.to_bits();
            run_on(&texels, FLOATS, [2; 3], |_| {}, &fetch("3d", position)).unwrap()
        })
    };
    assert_eq!(weights("1.4453125, 0.73046875, 0.98828125"), [5.0, 95.0, 2.0, 29.0, 5.0, 91.0, 2.0, 27.0]);
    assert_eq!(weights("0.65625, 1.078125, 1.30078125"), [18.0, 3.0, 25.0, 5.0, 73.0, 13.0, 100.0, 19.0]);
}

#[test]
fn normalised_coordinates_lose_their_low_bits() {
    let nearest = |texture: &mut Texture| {
        repeat(texture);
        texture.filter = Filter::Point;
    };
    assert_eq!(sample_ramp(7, nearest, "0.7142857313156128"), 5.0);
    assert_eq!(sample_ramp(1000, repeat, "0.6181272268295288"), 618.625);
    let stripes: Vec<_> = (0..9000).map(|index| ((index % 2) as f32).to_bits()).collect();
    assert_eq!(run_on(&stripes, FLOATS, [9000, 1, 1], repeat, &fetch("1d", "0.8238328695297241")), Ok(0.00390625));
}

#[test]
fn a_border_on_the_second_axis_mixes_into_one_dimension() {
    assert_eq!(sample_ramp(8, |texture| texture.address_modes = [AddressMode::Border; 3], "0.005859375"), 12.191406);
}

#[test]
fn integers_are_filtered_in_16_bits() {
    for (kind, channel_bytes, texels, x, expected) in [
        (ChannelKind::Unsigned, 1, 34 << 8 | 66, "1.16015625", 0.1759823),
        (ChannelKind::Signed, 2, 31316 << 16 | 34281, "1.47265625", 0.9035005),
    ] {
        let format = Format { kind, channel_bytes, channels: 1 };
        assert_eq!(run_on(&[texels], format, [2, 1, 1], |_| {}, &fetch("1d", x)), Ok(expected));
    }
}

#[test]
fn only_the_first_mipmap_level_is_sampled() {
    let at_level = |level| {
        let body = format!("tex.level.2d.v4.f32.f32 {{r, _, _, _}}, [0, {{0.5, 0.5}}], {level};");
        run_on(&[3f32.to_bits()], FLOATS, [1; 3], |_| {}, &body)
    };
    assert_eq!((at_level("0.0"), at_level("-1.0")), (Ok(3.0), Ok(3.0)));
    assert_contains(&at_level("0.5").unwrap_err().message, "does not support sampling mipmap levels");
}

#[test]
fn a_surface_traps_outside_when_asked_to() {
    for (position, code) in [("{16, 0}", 700), ("{0, 2}", 700), ("{-4, 0}", 700), ("{2, 0}", 716)] {
        let body = format!("sust.b.2d.b32.trap [0, {position}], {{t}};");
        let fault = run_on(&[0; 8], FLOATS, [4, 2, 1], |_| {}, &body).unwrap_err();
        assert_eq!(fault.code(), code);
        assert_contains(&fault.message, "of a surface of 4 x 2 x 1 texels of 4 bytes");
    }
}
