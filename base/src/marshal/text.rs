//! Strings. CUDA gets UTF-8, but for file names.

use super::{Arg, At, Bounded, Count, Datum, Scratch, convert};
use crate::declare::{Direction, Form, Shape, Type};
use crate::jvm::{Class, Method, Object, Result};

/// A string that CUDA reads.
pub struct Text(Scratch);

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
        Scratch::copy_of(at.env().string(at.non_null(java)?).as_bytes()).map(Self)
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
    /// On Windows the driver opens files by their ANSI names, which cannot spell most letters.
    pub fn can_be_opened_by_cuda(&self) -> bool {
        !cfg!(windows) || self.name.is_ascii()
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
