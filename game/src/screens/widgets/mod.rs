//! What screens are made of, in a page's pixels, and how that is drawn.

mod canvas;
mod fit;
mod fonts;
mod layout;
mod page;
mod paging;
mod painter;
mod pictures;
mod style;

pub use fit::Fit;
pub use layout::Layout;
pub use page::{Mark, Page};
pub use paging::Paging;
pub use painter::Painter;
pub use pictures::{Pictures, Portrait};
pub use style::*;
