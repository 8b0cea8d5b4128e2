//! One definition for all the symbols of a routine.

/// Defines routines, and exports each under the names in its `#[c(scheme: names)]`.
///
/// A name is a word, or a list of the words for the precisions S, D, C, Z and perhaps half and bfloat16, with `_` for
/// those that do not exist. The schemes below add the library's prefix, and say which twins each name has. The types of
/// the parameters are those of `parameter.rs`: each gives the C type in every form, and the value that the body gets.
macro_rules! routines {
    ($(
        $(#[doc = $doc:literal])* $(#[c($scheme:ident: $($names:tt),+)])+
        fn $name:ident $parameters:tt -> $returned:ty $body:block
    )*) => {$(
        routines!(@define [$($doc)*] $name $parameters $returned $body);
        const _: () = {
            routines!(@enter $name $parameters);
            $($(routines!(@precisions $names $scheme ($parameters $returned));)+)+
        };
    )*};
    (@define [$($doc:literal)*] $name:ident ($($parameter:ident: $type:ty),* $(,)?) $returned:ty $body:block) => {
        $(#[doc = $doc])*
        #[allow(clippy::too_many_arguments, reason = "NVIDIA decides the parameters")]
        pub fn $name($($parameter: <$type as Parameter>::Value),*) -> $returned $body
    };
    (@enter $name:ident ($($parameter:ident: $type:ty),* $(,)?)) => {
        fn enter(_arguments: &mut $crate::libraries::boundary::Arguments) -> Result<$crate::libraries::form::Word> {
            Outcome::into_word(self::$name($(<$type as Parameter>::accept(_arguments, stringify!($parameter))?),*))
        }
    };

    (@precisions [$s:tt, $d:tt, $c:tt, $z:tt $(, $half:tt $(, $bfloat:tt)?)?] $scheme:ident $signature:tt) => {
        routines!(@scheme $scheme $s S $signature);
        routines!(@scheme $scheme $d D $signature);
        routines!(@scheme $scheme $c C $signature);
        routines!(@scheme $scheme $z Z $signature);
        $(
            routines!(@scheme $scheme $half H $signature);
            $(routines!(@scheme $scheme $bfloat B $signature);)?
        )?
    };
    (@precisions $word:ident $scheme:ident $signature:tt) => { routines!(@scheme $scheme $word S $signature); };

    (@scheme $scheme:ident _ $($rest:tt)*) => {};
    // Both APIs of cuBLAS.
    (@scheme blas $($rest:tt)*) => {
        routines!(@scheme blas_v2 $($rest)*);
        routines!(@scheme blas_legacy $($rest)*);
    };
    (@scheme blas_v2 $($rest:tt)*) => {
        routines!(@symbol Narrow "cublas" "_v2" $($rest)*);
        routines!(@symbol Wide "cublas" "_v2_64" $($rest)*);
    };
    // The legacy API has the same parameters, less the handle.
    (@scheme blas_legacy $word:tt $precision:ident (($handle:ident: $session:ty, $($rest:tt)*) $returned:ty)) => {
        routines!(@symbol Legacy "cublas" "" $word $precision (($($rest)*) $returned));
    };
    // Extensions of BLAS have a 64-bit twin, and no suffix otherwise.
    (@scheme blas_extension $($rest:tt)*) => {
        routines!(@symbol Narrow "cublas" "" $($rest)*);
        routines!(@symbol Wide "cublas" "_64" $($rest)*);
    };
    // In these parts of cuSOLVER, sizes have 64 bits.
    (@scheme cusolverDn_wide $($rest:tt)*) => { routines!(@symbol Wide "cusolverDn" "" $($rest)*); };
    (@scheme cufft_twins $($rest:tt)*) => {
        routines!(@symbol Narrow "cufft" "" $($rest)*);
        routines!(@symbol Wide "cufft" "64" $($rest)*);
    };
    // In cuSPARSE they have 64 bits, but for its older functions.
    (@scheme cusparse $($rest:tt)*) => { routines!(@symbol Wide "cusparse" "" $($rest)*); };
    (@scheme cusparse_narrow $($rest:tt)*) => { routines!(@symbol Narrow "cusparse" "" $($rest)*); };
    // Any other scheme is just a prefix.
    (@scheme $prefix:ident $($rest:tt)*) => { routines!(@symbol Narrow (stringify!($prefix)) "" $($rest)*); };

    (
        @symbol $form:ident $prefix:tt $suffix:literal $word:tt $precision:ident
        (($($parameter:ident: $type:ty),* $(,)?) $returned:ty)
    ) => {
        routines!(@export concat!(routines!(@text $prefix), stringify!($word), $suffix),
            $crate::libraries::form::$form<$crate::libraries::form::$precision>, ($($parameter: $type),*) $returned);
    };
    (@text ($text:expr)) => { $text };
    (@text $text:literal) => { $text };
    (@export $symbol:expr, $form:ty, ($($parameter:ident: $type:ty),*) $returned:ty) => {
        const _: () = {
            use $crate::libraries::{boundary::Symbol, form::CType};

            static SYMBOL: Symbol = Symbol::new::<$form>($symbol, enter);

            #[unsafe(export_name = $symbol)]
            extern "C" fn export($($parameter: <$type as Parameter>::C<$form>),*) -> <$returned as Outcome>::C<$form> {
                CType::from_word(SYMBOL.call(&[$(CType::into_word($parameter)),*]))
            }

            #[cfg(test)]
            inventory::submit!($crate::libraries::header_check::Prototype($symbol, &[
                <<$returned as Outcome>::C<$form> as $crate::abi::header_check::Shape>::shape,
                $(<<$type as Parameter>::C<$form> as $crate::abi::header_check::Shape>::shape),*
            ]));
        };
    };
}
