//! Strings. CUDA gets UTF-8, but for file names.

use std::fs::{self, File};
use std::io::{self, Read};

use super::encoding::{TELLING_BYTES, as_plain_utf8, refuse_misread_utf16};
use super::{Arg, At, Bounded, Count, Datum, Scratch, convert};
use crate::cuda::code;
use crate::declare::{Direction, Form, Shape, Type};
use crate::jvm::{Class, Method, Object, Result};

/// A string that CUDA reads.
pub struct Text(Scratch);

impl Text {
    /// A string that was read from a file may start with that file's byte-order mark, which is no part of the text.
    pub(super) fn encode(at: At, string: Object) -> Result<Scratch> {
        let text = at.env().string(string);
        refuse_misread_utf16(at, text.as_bytes())?;
        Scratch::copy_of(text.strip_prefix('\u{feff}').unwrap_or(&text).as_bytes())
    }
}

// SAFETY: a string is one pointer.
unsafe impl Datum for Text {
    type C = *mut u8;
    const TYPE: &'static Type = &Type::Text;
}

impl Arg for Text {
    type Java = Object;
    type C = *mut u8;
    const SHAPE: Shape = Shape::new(Form::Value, Self::TYPE, Direction::In);

    fn read(at: At, java: Object) -> Result<Self> {
        Self::encode(at, at.non_null(java)?).map(Self)
    }

    fn pass(&mut self) -> *mut u8 {
        self.0.address()
    }
}

/// The name of a file that CUDA opens, in the encoding that the JVM uses for the same files.
pub struct Path {
    pub name: String,
    encoded: Scratch,
}

impl Path {
    /// The code in the file, if CUDA has to be given that in place of the name.
    ///
    /// On Windows the driver opens files by their ANSI names, which cannot spell most letters.
    pub fn code_unless_cuda_can_read_it(&self) -> Option<io::Result<Vec<u8>>> {
        let mut start = [0; TELLING_BYTES];
        let is_encoded = self.is_small_file()
            && File::open(&self.name).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && as_plain_utf8(&start).is_some();
        (is_encoded || (cfg!(windows) && !self.name.is_ascii()))
            .then(|| fs::read(&self.name).map(|code| as_plain_utf8(&code).unwrap_or(code)))
    }

    /// Whether the binding may read the file itself. A pipe can be read only once, and a huge file is left to CUDA.
    fn is_small_file(&self) -> bool {
        fs::metadata(&self.name).is_ok_and(|found| found.is_file() && found.len() <= code::MOST_BYTES as u64)
    }

    /// The file's bytes, if the binding may read it itself.
    pub fn read_if_small(&self) -> Option<Vec<u8>> {
        self.is_small_file().then(|| fs::read(&self.name).ok())?
    }
}

impl Arg for Path {
    type Java = Object;
    type C = *mut u8;
    const SHAPE: Shape = Text::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        static STRING: Class = Class::new("java/lang/String");
        static GET_BYTES: Method = Method::new(&STRING, c"getBytes", c"(Ljava/lang/String;)[B");

        let env = at.env();
        let name = env.string(at.non_null(java)?);
        // In the POSIX locale the JVM claims ASCII, which can spell no such name; the files are then in UTF-8.
        let encoding = if name.is_ascii() { None } else { env.property("sun.jnu.encoding")? };
        let bytes = match encoding.filter(|encoding| !encoding.starts_with("ANSI_X3.4")) {
            Some(encoding) => {
                env.bytes(*env.invoke_object(java, &GET_BYTES, &[(*env.new_string(&encoding)?).into()])?)
            }
            None => name.clone().into_bytes(),
        };
        Ok(Self { name, encoded: Scratch::copy_of(&bytes)? })
    }

    fn pass(&mut self) -> *mut u8 {
        self.encoded.address()
    }
}

/// Text that CUDA writes into a buffer, for element 0 of a `String[]`. The square brackets give the buffer's size.
pub struct OutText {
    java: Object,
    buffer: Option<Scratch>,
}

impl Arg for OutText {
    type Java = Object;
    type C = *mut u8;
    const SHAPE: Shape = Shape::new(Form::Buffer, Text::TYPE, Direction::Out);

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { java: convert::check_holder(at, Text::TYPE, java)?, buffer: None })
    }

    fn pass(&mut self) -> *mut u8 {
        self.buffer.as_ref().map_or(std::ptr::null_mut(), Scratch::address)
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if succeeded { convert::to_holder::<Text>(at, &self.pass(), self.java, 0) } else { Ok(()) }
    }
}

impl<N: Count> Bounded<N> for OutText {
    fn bound(&mut self, at: At, size: N) -> Result<()> {
        let size = size.signed();
        let size = usize::try_from(size).map_err(|_| at.illegal(format_args!("cannot have the length {size}")))?;
        self.buffer = Some(Scratch::zeroed(size)?);
        Ok(())
    }
}
