//! The short way through a row, which `marshal::glance` describes.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

use super::parse::{Parameter, Row};

impl Row {
    /// What the export does, unless the row has work of its own. Its types then decide whether there is a short way.
    pub(super) fn glance(&self, api: &impl ToTokens) -> Option<TokenStream> {
        let can_refuse = |it: &Parameter| it.bound.to_token_stream().to_string().contains('?');
        let is_bare = self.body.is_none() && self.unsupported.is_none() && self.result.is_none();
        if !is_bare || self.parameters.iter().any(can_refuse) {
            return None;
        }
        let (names, types) = self.names_and_types();
        let are_bounded = self.parameters.iter().map(|parameter| parameter.bound.is_some());
        let numbered = |stem: &str| (0..names.len()).map(|index| format_ident!("{stem}{index}_")).collect::<Vec<_>>();
        let (rooms, values, sized) = (numbered("room"), numbered("value"), self.sized_parameters().count());
        let element_sizes = types.iter().enumerate().map(|(index, ty)| match index < sized {
            true => quote!(row_.element_sizes[#index]),
            false => quote!(<#ty as jcuda_base::marshal::Arg>::ELEMENT_SIZE),
        });
        Some(quote! {
            #[inline(never)]
            extern "system" fn glance_(
                env: jcuda_base::jvm::Env,
                row_: &'static jcuda_base::marshal::Row,
                #(#names: <#types as jcuda_base::marshal::Arg>::Java),*
            ) -> i32 {
                type Prototype = unsafe extern "system" fn(#(<#types as jcuda_base::marshal::Arg>::C),*) -> i32;
                #(let mut #rooms = jcuda_base::marshal::Room::new(#element_sizes);)*
                if let Some(symbol_) = row_.symbol_at_a_glance()
                    #(&& let Some(#values) = <#types as jcuda_base::marshal::Arg>::glance(env, #names, &mut #rooms))*
                {
                    // SAFETY: as in the ordinary way, which would pass the same values.
                    let status = unsafe {
                        std::mem::transmute::<std::ptr::NonNull<std::ffi::c_void>, Prototype>(symbol_)(#(#values),*)
                    };
                    return if status == 0 { 0 } else { row_.failed(status) };
                }
                work_(env, row_, #(#names),*)
            }
            if const {
                matches!(#api::ARTIFACT, jcuda_base::marshal::Artifact::Libraries)
                    #(&& <#types as jcuda_base::marshal::Arg>::GLANCE.serves(#are_bounded))*
            } {
                glance_(env, ROW.opaque(), #(#names),*)
            } else {
                work_(env, ROW.opaque(), #(#names),*)
            }
        })
    }
}
