//! Every speed figure, from one run: `./run bench`, or `./run bench bullets` for one section.
//!
//! All of it goes through the real scripts in the real engine. `docs/performance.md` has the method.

mod battle;
mod bullets;
mod frames;
mod lightning;
mod peers;
mod timing;

fn main() {
    fyrox::core::log::Log::set_log_info(false);
    let wanted: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let sections: [(&str, fn()); 5] = [
        ("bullets", bullets::against_peers),
        ("scaling", bullets::scaling),
        ("lightning", lightning::run),
        ("battle", battle::run),
        ("frames", frames::run),
    ];
    for (name, run) in sections {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            run();
        }
    }
}
