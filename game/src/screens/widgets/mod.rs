//! What screens are made of, in pixels of the 1280 × 720 field, and how that is drawn.

mod canvas;
mod fit;
mod fonts;
mod page;
mod paging;
mod painter;
mod style;

pub use fit::Fit;
pub use page::{Mark, Page};
pub use paging::Paging;
pub use painter::Painter;
pub use style::*;
