//! The driver's texture and surface objects.

use crate::abi::structs::{CUDA_RESOURCE_DESC, CUDA_RESOURCE_VIEW_DESC, CUDA_TEXTURE_DESC, cudaResourceViewDesc};
use crate::abi::{In, Out};
use crate::error::Result;
use crate::handle::{Handle, Object};
use crate::state::context::Context;
use crate::state::texture::{Resource, Surface, Texture};

pub fn create<T: Object>(out: Out<Handle<T>>, make: impl FnOnce() -> Result<T>) -> Result {
    let context = Context::current()?;
    out.set_with(|| Ok(Handle::new(context.owner(), make()?)))
}

/// CUDA does not wait here, yet programs destroy an object right after the launch that uses it. A GPU gets away with
/// that; we look the object up when the kernel runs, and so have to wait.
fn destroy<T: Object>(object: Handle<T>) -> Result {
    let context = Context::current()?;
    if object.is_null() {
        return Ok(());
    }
    object.get()?;
    context.drain();
    object.remove().map(drop)
}

pub fn view_of(texture: Handle<Texture>) -> Result<cudaResourceViewDesc> {
    Ok(texture.get()?.view.unwrap_or_default())
}

export!(
    #[c(cuTexObjectCreate)]
    fn create_texture(
        out: Out<Handle<Texture>>,
        resource: In<CUDA_RESOURCE_DESC>,
        sampling: In<CUDA_TEXTURE_DESC>,
        view: In<CUDA_RESOURCE_VIEW_DESC>,
    ) -> Result {
        let view = view.optional().map(|padded| padded._view);
        create(out, || Texture::new(Resource::from_descriptor(resource.get()?)?, sampling.get()?, view))
    }

    #[c(cuTexObjectDestroy, cudaDestroyTextureObject)]
    fn destroy_texture(texture: Handle<Texture>) -> Result {
        destroy(texture)
    }

    #[c(cuTexObjectGetResourceDesc)]
    fn texture_resource(out: Out<CUDA_RESOURCE_DESC>, texture: Handle<Texture>) -> Result {
        out.set(texture.get()?.resource.descriptor())
    }

    #[c(cuTexObjectGetTextureDesc)]
    fn sampling(out: Out<CUDA_TEXTURE_DESC>, texture: Handle<Texture>) -> Result {
        out.set(texture.get()?.sampling)
    }

    #[c(cuTexObjectGetResourceViewDesc)]
    fn view(out: Out<CUDA_RESOURCE_VIEW_DESC>, texture: Handle<Texture>) -> Result {
        out.set(CUDA_RESOURCE_VIEW_DESC { _view: view_of(texture)?, ..Default::default() })
    }

    #[c(cuSurfObjectCreate)]
    fn create_surface(out: Out<Handle<Surface>>, resource: In<CUDA_RESOURCE_DESC>) -> Result {
        create(out, || Surface::new(Resource::from_descriptor(resource.get()?)?))
    }

    #[c(cuSurfObjectDestroy, cudaDestroySurfaceObject)]
    fn destroy_surface(surface: Handle<Surface>) -> Result {
        destroy(surface)
    }

    #[c(cuSurfObjectGetResourceDesc)]
    fn surface_resource(out: Out<CUDA_RESOURCE_DESC>, surface: Handle<Surface>) -> Result {
        out.set(surface.get()?.0.descriptor())
    }
);
