//! Reading and writing fields, and calling methods.

use jni::sys::jvalue;

use super::{Env, Field, FieldId, Local, Method, Object, Primitive, Result, call};

/// An argument of a Java method.
#[repr(transparent)]
pub struct Argument(jvalue);

impl From<Object> for Argument {
    fn from(object: Object) -> Self {
        Self(jvalue { l: object.0 })
    }
}

impl From<i32> for Argument {
    fn from(i: i32) -> Self {
        Self(jvalue { i })
    }
}

impl From<f32> for Argument {
    fn from(f: f32) -> Self {
        Self(jvalue { f })
    }
}

impl From<bool> for Argument {
    fn from(z: bool) -> Self {
        Self(jvalue { z })
    }
}

/// Defines a function that calls a method with this result type. A static method ignores `this`.
macro_rules! invokers {
    ($($name:ident -> $result:ty = $instance:ident | $static:ident, $wrap:expr;)+) => {$(
        pub fn $name(self, this: Object, method: &Method, arguments: &[Argument]) -> Result<$result> {
            let (id, class, arguments) = (method.id(self)?, method.class.get(self)?, arguments.as_ptr().cast());
            let result = match method.is_static {
                true => call!(self, $static, class.0, id, arguments),
                false => call!(self, $instance, this.0, id, arguments),
            };
            self.check()?;
            Ok($wrap(self, result))
        }
    )+};
}

impl Env {
    invokers! {
        invoke -> () = CallVoidMethodA | CallStaticVoidMethodA, |_, ()| ();
        invoke_boolean -> bool = CallBooleanMethodA | CallStaticBooleanMethodA, |_, result| result;
        invoke_int -> i32 = CallIntMethodA | CallStaticIntMethodA, |_, result| result;
        invoke_long -> i64 = CallLongMethodA | CallStaticLongMethodA, |_, result| result;
        invoke_object -> Local = CallObjectMethodA | CallStaticObjectMethodA, Env::own;
    }

    pub fn construct(self, constructor: &Method, arguments: &[Argument]) -> Result<Local> {
        let (class, id, arguments) = (constructor.class.get(self)?, constructor.id(self)?, arguments.as_ptr().cast());
        self.own_new(call!(self, NewObjectA, class.0, id, arguments))
    }

    pub fn object_field(self, object: Object, field: FieldId) -> Local {
        self.own(call!(self, GetObjectField, object.0, field.0))
    }

    pub fn set_object_field(self, object: Object, field: FieldId, value: Object) {
        call!(self, SetObjectField, object.0, field.0, value.0);
    }

    /// The bits of a primitive field, extended with zeros.
    #[inline(always)]
    pub fn field(self, object: Object, field: FieldId, kind: Primitive) -> u64 {
        let (object, field) = (object.0, field.0);
        match kind {
            Primitive::Byte => call!(self, GetByteField, object, field).cast_unsigned().into(),
            Primitive::Char => call!(self, GetCharField, object, field).into(),
            Primitive::Short => call!(self, GetShortField, object, field).cast_unsigned().into(),
            Primitive::Int => call!(self, GetIntField, object, field).cast_unsigned().into(),
            Primitive::Long => call!(self, GetLongField, object, field).cast_unsigned(),
            Primitive::Float => call!(self, GetFloatField, object, field).to_bits().into(),
            Primitive::Double => call!(self, GetDoubleField, object, field).to_bits(),
        }
    }

    /// As `field`, if an earlier call has found the field.
    #[inline(always)]
    pub fn known_field(self, object: Object, field: &Field, kind: Primitive) -> Option<u64> {
        Some(self.field(object, field.known()?, kind))
    }

    /// Sets a primitive field from the low bits of `bits`.
    #[inline]
    pub fn set_field(self, object: Object, field: FieldId, kind: Primitive, bits: u64) {
        let (object, field) = (object.0, field.0);
        match kind {
            Primitive::Byte => call!(self, SetByteField, object, field, bits as i8),
            Primitive::Char => call!(self, SetCharField, object, field, bits as u16),
            Primitive::Short => call!(self, SetShortField, object, field, bits as i16),
            Primitive::Int => call!(self, SetIntField, object, field, bits as i32),
            Primitive::Long => call!(self, SetLongField, object, field, bits as i64),
            Primitive::Float => call!(self, SetFloatField, object, field, f32::from_bits(bits as u32)),
            Primitive::Double => call!(self, SetDoubleField, object, field, f64::from_bits(bits)),
        }
    }
}
