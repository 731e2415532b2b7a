//! Shaders that do not compile. The engine would try each again for every sprite of every frame,
//! log each failure, and draw nothing.

use crate::{files::DataFolder, job::wait_for};
use fyrox::{
    asset::manager::ResourceManager,
    core::log::Log,
    graphics::server::GraphicsServer,
    material::shader::{Shader, ShaderResource, ShaderResourceExtension},
    renderer::cache::shader::RenderPassContainer,
};
use std::path::PathBuf;
use xxhash_rust::xxh3::xxh3_64;

/// The data folder's shaders, and a hash of each one's source as it was last tried.
#[derive(Default)]
pub struct Shaders(Option<Vec<(PathBuf, ShaderResource, u64)>>);

fn hash(shader: &Shader) -> u64 {
    let sources = shader
        .definition
        .passes
        .iter()
        .flat_map(|pass| [&pass.vertex_shader, &pass.fragment_shader]);
    sources.fold(1, |hash, source| hash ^ xxh3_64(source.as_bytes()).rotate_left(hash as u32))
}

impl Shaders {
    /// Compiles each that is new or changed. One that fails gives a message, and the engine's own
    /// 2D shader stands in for it.
    pub fn try_out(
        &mut self,
        server: &dyn GraphicsServer,
        resources: &ResourceManager,
    ) -> Option<String> {
        let shaders = self.0.get_or_insert_with(|| {
            let data = DataFolder::of(resources);
            let files = data
                .files_in(&data.path(""))
                .into_iter()
                .filter(|file| file.extension().is_some_and(|kind| kind == "shader"));
            // They are waited for, so that none is drawn with before it has been tried.
            let load = |file: PathBuf| {
                let shader: ShaderResource = resources.request(&file);
                wait_for(shader.clone());
                (data.origin(&file), shader, 0)
            };
            files.map(load).collect()
        });
        shaders.iter_mut().find_map(|(file, shader, tried)| {
            let mut state = shader.state();
            let shader = state.data().filter(|shader| hash(shader) != *tried)?;
            let was_logging = Log::is_logging_error();
            Log::set_log_error(false);
            let error = RenderPassContainer::new(server, shader).err();
            Log::set_log_error(was_logging);
            if error.is_some() {
                shader.definition = ShaderResource::standard_2d().data_ref().definition.clone();
            }
            *tried = hash(shader);
            let log = error?.to_string();
            let driver = log.rsplit("has failed: ").next().unwrap_or(&log);
            let cause = driver.lines().next().unwrap_or(driver);
            Some(format!(
                "{}: it does not compile, so a plain shader stands in. {}",
                file.display(),
                cause.trim()
            ))
        })
    }
}
