//! Links every API that Cargo.toml lists. Each registers itself, and `jcuda_base::marshal::Api::all` finds it.

include!(concat!(env!("OUT_DIR"), "/apis.rs"));
