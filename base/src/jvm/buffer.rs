//! What lies behind a `java.nio.Buffer`, found from its fields: a call into Java would cost more than most copies.

use super::{Class, Env, Field, Local, Method, Object, Primitive, Result, Throwable, call};

static BUFFER: Class = Class::new("java/nio/Buffer");
static CAPACITY: Field = Field::new(&BUFFER, "capacity");
static ADDRESS: Field = Field::new(&BUFFER, "address");
static IS_READ_ONLY: Method = Method::new(&BUFFER, c"isReadOnly", c"()Z");

// A buffer over a `MemorySegment` has it in a field. These are as Java 21 and later have them.
static SEGMENT: Field = Field::new(&BUFFER, "segment");
static MEMORY_SEGMENT: Class = Class::new("java/lang/foreign/MemorySegment");
static SCOPE: Class = Class::new("java/lang/foreign/MemorySegment$Scope");
static GET_SCOPE: Method = Method::new(&MEMORY_SEGMENT, c"scope", c"()Ljava/lang/foreign/MemorySegment$Scope;");
static IS_ALIVE: Method = Method::new(&SCOPE, c"isAlive", c"()Z");

/// A subclass of `Buffer`. Each has its backing array in a field of the same name, in every JDK from 8 on.
struct Kind {
    class: &'static Class,
    array: Field,
    array_type: &'static str,
    element: Primitive,
}

macro_rules! kinds {
    ($($element:ident $array_type:literal),+) => {
        [$({
            static CLASS: Class = Class::new(concat!("java/nio/", stringify!($element), "Buffer"));
            let array = Field::new(&CLASS, "hb");
            Kind { class: &CLASS, array, array_type: $array_type, element: Primitive::$element }
        }),+]
    };
}

/// The commonest come first.
static KINDS: [Kind; 7] = kinds!(Int "[I", Float "[F", Byte "[B", Long "[J", Double "[D", Short "[S", Char "[C");

pub enum Backing {
    Heap(HeapArray),
    /// `length` is the capacity in bytes.
    Direct {
        address: usize,
        length: usize,
    },
}

/// A primitive array, seen as bytes.
pub struct HeapArray {
    pub(super) env: Env,
    pub array: Local,
    pub element: Primitive,
    length: usize,
}

impl Env {
    /// The capacity of `buffer` if it is a direct one at `address`. It reads only numbers, which is fast.
    #[inline]
    pub fn capacity_if_at(self, buffer: Object, address: usize) -> Result<Option<usize>> {
        let is_there = address != 0 && self.field(buffer, ADDRESS.get(self, "J")?, Primitive::Long) as usize == address;
        is_there.then(|| self.capacity(buffer)).transpose()
    }

    #[inline]
    fn capacity(self, buffer: Object) -> Result<usize> {
        Ok(self.field(buffer, CAPACITY.get(self, "I")?, Primitive::Int) as usize)
    }

    #[inline]
    pub fn backing(self, buffer: Object) -> Result<Backing> {
        for kind in &KINDS {
            if !self.is_instance(buffer, kind.class)? {
                continue;
            }
            let array = self.object_field(buffer, kind.array.get(self, kind.array_type)?);
            if !array.is_null() {
                return Ok(Backing::Heap(self.heap_array(array, kind.element)));
            }
            let (address, length) = (self.direct_address(buffer), self.capacity(buffer)? * kind.element.size());
            if address != 0 || length == 0 {
                return Ok(Backing::Direct { address, length });
            }
        }
        Err(Throwable::IllegalArgument.with("Buffer may not be null and must have an array or be direct"))
    }

    /// `array` is an array of `element`.
    #[inline]
    pub fn heap_array(self, array: Local, element: Primitive) -> HeapArray {
        HeapArray { env: self, length: self.length(*array), array, element }
    }

    /// Whether a direct buffer's memory has gone with its `Arena`.
    pub fn is_closed(self, buffer: Object) -> Result<bool> {
        let Some(field) = SEGMENT.find(self, || "Ljava/lang/foreign/MemorySegment;")? else { return Ok(false) };
        let segment = self.object_field(buffer, field);
        // The previews in Java 19 and 20 have the field, and other methods.
        if segment.is_null() || GET_SCOPE.prepare(self).inspect_err(|_| self.clear_exception()).is_err() {
            return Ok(false);
        }
        Ok(!self.invoke_boolean(*self.invoke_object(*segment, &GET_SCOPE, &[])?, &IS_ALIVE, &[])?)
    }

    pub fn is_read_only(self, buffer: Object) -> Result<bool> {
        self.invoke_boolean(buffer, &IS_READ_ONLY, &[])
    }
}

/// A run of bytes within one element, or of whole elements.
struct Piece {
    first: usize,
    /// The bytes to skip in a partly used element.
    skip: usize,
    /// The bytes of the pieces before.
    done: usize,
    bytes: usize,
}

impl HeapArray {
    /// The JVM cannot stop for a collection while it copies, so it gets no more than this at a time.
    const STEP: usize = 1 << 20;
    /// The JVM copies element by element. From this size on, a loan of the array and `memcpy` are faster.
    const WORTH_A_LOAN: usize = 512;

    /// The size in bytes.
    #[inline]
    pub fn size(&self) -> usize {
        self.length * self.element.size()
    }

    /// Whether both are the same Java array.
    pub fn is(&self, other: &Self) -> bool {
        call!(self.env, IsSameObject, self.array.0, other.array.0)
    }

    #[inline]
    fn pieces(&self, offset: usize, bytes: usize) -> impl Iterator<Item = Piece> {
        assert!(offset.checked_add(bytes).is_some_and(|end| end <= self.size()), "the range was checked");
        let (size, shift) = (self.element.size(), self.element.size().trailing_zeros());
        let mut next = 0;
        std::iter::from_fn(move || {
            let (done, left, skip) = (next, bytes - next, (offset + next) & (size - 1));
            let bytes =
                if skip != 0 || left < size { left.min(size - skip) } else { Self::STEP.min(left >> shift << shift) };
            next += bytes;
            (bytes > 0).then_some(Piece { first: (offset + done) >> shift, skip, done, bytes })
        })
    }

    /// Copies `bytes` out of the array, from byte `offset` on.
    ///
    /// # Safety
    /// `to` has room for them.
    #[inline]
    pub unsafe fn read(&self, offset: usize, bytes: usize, to: *mut u8) {
        let (env, array, kind) = (self.env, *self.array, self.element);
        for Piece { first, skip, done, bytes } in self.pieces(offset, bytes) {
            // SAFETY: `pieces` stays within the array and within the caller's bytes.
            unsafe {
                let copy = |base: *mut u8| to.add(done).copy_from_nonoverlapping(base.add(offset + done), bytes);
                if bytes >= Self::WORTH_A_LOAN && self.lend(copy) {
                    continue;
                }
                if bytes >= kind.size() {
                    env.get_region(array, kind, first, bytes / kind.size(), to.add(done));
                } else {
                    let mut element = [0; 8];
                    env.get_region(array, kind, first, 1, element.as_mut_ptr());
                    to.add(done).copy_from_nonoverlapping(element[skip..].as_ptr(), bytes);
                }
            }
        }
    }

    /// Copies `bytes` into the array, from byte `offset` on.
    ///
    /// # Safety
    /// `from` holds that many.
    #[inline]
    pub unsafe fn write(&self, offset: usize, bytes: usize, from: *const u8) {
        let (env, array, kind) = (self.env, *self.array, self.element);
        for Piece { first, skip, done, bytes } in self.pieces(offset, bytes) {
            // SAFETY: as in `read`.
            unsafe {
                let copy = |base: *mut u8| base.add(offset + done).copy_from_nonoverlapping(from.add(done), bytes);
                if bytes >= Self::WORTH_A_LOAN && self.lend(copy) {
                    continue;
                }
                if bytes >= kind.size() {
                    env.set_region(array, kind, first, bytes / kind.size(), from.add(done));
                } else {
                    let mut element = [0; 8];
                    env.get_region(array, kind, first, 1, element.as_mut_ptr());
                    element[skip..].as_mut_ptr().copy_from_nonoverlapping(from.add(done), bytes);
                    env.set_region(array, kind, first, 1, element.as_ptr());
                }
            }
        }
    }
}
