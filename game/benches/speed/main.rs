//! Every speed figure, from one run: `./run bench`, or `./run bench bullets` for one section.
//!
//! All of it goes through the real scripts in the real engine. `docs/performance.md` has the method.

mod battle;
mod bullets;
mod busiest;
mod frames;
mod lightning;
mod patterns;
mod peers;
mod timing;

fn main() {
    fyrox::core::log::Log::set_log_info(false);
    let wanted: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let sections: [(&str, fn()); 7] = [
        ("bullets", bullets::against_peers),
        ("scaling", bullets::scaling),
        ("patterns", patterns::run),
        ("lightning", lightning::run),
        ("battle", battle::run),
        ("frames", frames::run),
        ("busiest", busiest::run),
    ];
    for (name, run) in sections {
        if wanted == [name] {
            println!("\n## {name}\n");
            run();
        } else if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            // A process can open only one event loop.
            let section = std::env::current_exe()
                .and_then(|me| std::process::Command::new(me).arg(name).status());
            assert!(section.is_ok_and(|status| status.success()), "{name} failed");
        }
    }
}
