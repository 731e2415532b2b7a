//! The packed site in Chromium. `./run test-web` builds what these need.

mod devices;
mod driver;
mod loading;
mod play;
mod rig;
mod site;
