//! The declarations from which both the C side and its check against NVIDIA's headers follow.

/// Defines functions, and exports each under the C names in its `#[c(...)]`. Names that start with `cuda` belong to the
/// runtime API.
macro_rules! export {
    ($(
        $(#[doc = $doc:literal])* #[c($($symbol:ident),+)] fn $name:ident $parameters:tt -> $returned:ty $body:block
    )*) => {$(
        $(#[doc = $doc])*
        #[allow(clippy::too_many_arguments, reason = "CUDA decides the parameters")]
        pub fn $name $parameters -> $returned $body

        $(export!(@symbol $symbol, $name, $parameters, $returned);)+
    )*};
    (@symbol $symbol:ident, $name:ident, ($($parameter:ident: $type:ty),* $(,)?), $returned:ty) => {
        /// # Safety
        ///
        /// Pointers are null, or else valid as CUDA's reference demands of this function.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $symbol($($parameter: $type),*) -> <$returned as $crate::abi::Returned>::C {
            const API: $crate::abi::Api = $crate::abi::Api::of(stringify!($symbol));
            $crate::abi::Returned::call(API, || self::$name($($parameter),*))
        }

        #[cfg(test)]
        inventory::submit!($crate::abi::header_check::Claim(|| $crate::abi::header_check::prototype(
            stringify!($symbol),
            &[
                <<$returned as $crate::abi::Returned>::C as $crate::abi::header_check::Shape>::shape(),
                $(<$type as $crate::abi::header_check::Shape>::shape()),*
            ],
        )));
    };
}

/// Defines C structs under NVIDIA's names; `as` names the runtime's struct of the same size, whose fields lie alike.
/// A field that C lacks under that name starts with `_`. `Default` is zero, but for the fields with a value.
macro_rules! c_structs {
    ($(
        $(#[doc = $doc:literal])* $name:ident $(as $twin:ident)? { $($field:ident: $type:ty $(= $value:expr)?,)* }
    )*) => {$(
        $(#[doc = $doc])*
        #[repr(C)]
        #[derive(Clone, Copy, Debug)]
        #[allow(non_camel_case_types, non_snake_case)]
        pub struct $name { $(pub $field: $type,)* }

        impl Default for $name {
            fn default() -> Self {
                // SAFETY: the fields are numbers, handles and raw pointers, for which zero is a value.
                #[allow(unused_mut)]
                let mut zeroed: Self = unsafe { std::mem::zeroed() };
                $($(zeroed.$field = $value;)?)*
                zeroed
            }
        }

        #[cfg(test)]
        impl $crate::abi::header_check::Shape for $name {}

        #[cfg(test)]
        inventory::submit!($crate::abi::header_check::Claim(|| $crate::abi::header_check::layout(
            &[stringify!($name) $(, stringify!($twin))?],
            size_of::<$name>(),
            &[$((stringify!($field), std::mem::offset_of!($name, $field), size_of::<$type>())),*],
        )));
    )*};
}

/// Defines a module of constants for each prefix of NVIDIA's names.
macro_rules! c_constants {
    ($($module:ident = $prefix:ident: $type:ty { $($name:ident = $value:expr,)* })*) => {$(
        pub mod $module {
            $(pub const $name: $type = $value;)*

            #[cfg(test)]
            inventory::submit!($crate::abi::header_check::Claim(|| $crate::abi::header_check::constants(
                stringify!($prefix),
                &[$((stringify!($name), $name as i64)),*],
            )));
        }
    )*};
}
